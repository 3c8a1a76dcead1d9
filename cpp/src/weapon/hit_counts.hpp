#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "weapon/silhouette.hpp"

// Two ways to follow a fight from shot to shot. Each keeps the chances of the counts of hits that the enemy
// lives through, and only the window of counts whose chance matters.

namespace hitlab {

/// One way that a shot can be aimed, and where each of its pellets then lands.
struct AimedShot {
  double chance = 0;
  ByPlace landing;
};

/// The chances of a shot that is aimed at the body and at the head. With the remaining chance, all pellets
/// miss.
using ShotChances = std::array<AimedShot, 2>;

/// The chances of a count that grows by a random amount at each step.
class Tally {
public:
  /// `growth` holds the chance of growing by 0, by 1 and so on.
  void step(std::span<const double> growth);

  [[nodiscard]] std::size_t fewest() const { return fewest_; }
  /// From `fewest` on.
  [[nodiscard]] std::span<const double> chances() const { return chances_; }

  /// Forgets this count and all higher ones.
  void dropFrom(std::size_t count);

private:
  std::size_t fewest_ = 0;
  std::vector<double> chances_{1};
  std::vector<double> scratch_;
};

/// For a fight in which all shots are alike, a miss does nothing, and every hit has the same chance of being
/// a headshot. The hits after n shots and the headshots among k hits can then be counted apart, which is
/// fast.
class HitTally {
public:
  /// `hitsPerShot` holds the chance of no hit, one hit and so on.
  HitTally(std::vector<double> hitsPerShot, double headShare, const ByPlace& damage, double health);

  /// Gives the chance that the enemy still lives.
  double shoot();

  /// The chances that have been updated so far.
  [[nodiscard]] double work() const { return work_; }

private:
  void addHit();

  std::vector<double> hitsPerShot_;
  std::array<double, 2> headsPerHit_;
  ByPlace damage_;
  double health_;
  Tally hits_;
  Tally heads_;
  /// The chance of living through no hit, one hit and so on, as far as it has been needed.
  std::vector<double> afterHits_{1};
  double work_ = 0;
};

/// For any fight: the chance of each pair of body hits and head hits, followed pellet by pellet.
class HitGrid {
public:
  HitGrid(int pellets, const ByPlace& damage, double health);

  /// Gives the chance that the enemy still lives.
  double shoot(const ShotChances& shot);

  [[nodiscard]] double work() const { return work_; }

private:
  /// The counts from `first` up to, but without, `end`.
  struct Window {
    std::size_t first = 0;
    std::size_t end = 1;

    [[nodiscard]] std::size_t size() const { return end - first; }
  };

  void makeRoom(const ShotChances& shot);
  void addPellet(const ByPlace& landing);
  double removeKills();
  void trim();
  [[nodiscard]] std::size_t placeOf(std::size_t bodyHits, std::size_t headHits) const;

  int pellets_;
  ByPlace damage_;
  double health_;
  double fired_ = 0;
  Window body_;
  Window head_;
  /// One row for each count of head hits. A first row and column of zeros spare the inner loop its edge
  /// cases.
  std::vector<double> chances_{0, 0, 0, 1};
  std::size_t stride_ = 2;
  std::size_t firstColumn_ = 0;
  std::size_t firstRow_ = 0;
  std::vector<double> before_;
  std::vector<double> aimed_;
  std::vector<double> scratch_;
  double work_ = 0;
};

} // namespace hitlab
