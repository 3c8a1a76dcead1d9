#pragma once

#include <map>
#include <optional>
#include <variant>

#include "weapon/cadence.hpp"
#include "weapon/hit_counts.hpp"

namespace hitlab {

/// Whether misses, spread or headshots can change the time to kill.
bool involvesChance(const Weapon& weapon, const Fight& fight);

/// Follows a valid fight shot by shot, and gives the chance that the enemy still lives. It refers to the
/// weapon.
class Survival {
public:
  Survival(const Weapon& weapon, const Enemy& enemy, const Fight& fight);

  /// Of the first shot, with no hit counted for more than the enemy's health.
  [[nodiscard]] double meanDamage() const { return meanDamage_; }

  /// The shots that it takes, if nothing is left to chance.
  [[nodiscard]] std::optional<double> sureShots() const { return sureShots_; }

  /// How many pairs of body and head hits may have to be followed. It is 0 if they are counted apart.
  [[nodiscard]] double states() const { return states_; }

  /// The chance of living through one more shot. It becomes 0 once it is negligible.
  double shoot();

  /// Of the next shot, in degrees.
  [[nodiscard]] double spread() const { return spread_; }

  /// A measure of the time that has been spent, in updates of one chance.
  [[nodiscard]] double work() const;

private:
  [[nodiscard]] ShotChances chancesAt(double spread) const;
  [[nodiscard]] double meanDamageOf(const ShotChances& shot, double health) const;
  void chooseCounts(const ShotChances& first, double health);

  const Weapon& weapon_;
  Fight fight_;
  Cadence cadence_;
  Silhouette silhouette_;
  ByPlace damage_;
  double spread_;
  double meanDamage_ = 0;
  double states_ = 0;
  std::optional<double> sureShots_;
  std::variant<std::monostate, HitTally, HitGrid> counts_;
  /// By spread, which soon settles or repeats with each magazine.
  std::map<double, ShotChances> known_;
  int shots_ = 0;
  double alive_ = 1;
};

} // namespace hitlab
