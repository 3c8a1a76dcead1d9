#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "math/rounding.hpp"
#include "weapon/expected_time.hpp"
#include "weapon/rules.hpp"

// What the search for a rank and the search for any other measure have in common.

namespace hitlab {

struct Measured {
  double value = 0;
  bool isLowerBound = false;
};

/// Collects the cases of a rule and keeps the worst one. Of equal cases, it keeps the first.
class Judge {
public:
  explicit Judge(const WeaponRule& rule) : rule_(rule) {}

  [[nodiscard]] Verdict verdictOn(Measured measured) const;
  [[nodiscard]] double excessOf(double value) const;
  /// Whether this value is worse than all so far, by more than rounding.
  [[nodiscard]] bool isWorse(double value) const;

  void see(std::size_t weapon, std::size_t enemy, double distance, Measured measured);
  /// Merges the result of another judge of the same rule.
  void see(const Judge& other);

  /// At least one case must have been seen.
  [[nodiscard]] WorstCase worst() const;

private:
  void keepIfWorse(const WorstCase& found);

  const WeaponRule& rule_;
  WorstCase worst_;
  bool hasSeen_ = false;
  std::vector<int> brokenWeapons_;
};

/// The place that a rule names, or all `count` of them.
std::vector<std::size_t> placesOf(std::optional<int> named, std::size_t count);

/// The rule's ends, `steps` equal steps between them, and those of `turns` that lie between them.
std::vector<double> distancesFor(const WeaponRule& rule, int steps, std::span<const double> turns);

/// A chart gives up on a long fight sooner than `timeToKill` does. This class finishes a limited number of
/// those fights.
class LongFights {
public:
  explicit LongFights(const Fight& fight) : fight_(fight) {}

  /// The expected time. A fight that is sure to take longer than `ceiling` may be left unfinished.
  Measured timeAt(const ExpectedTimes& duel, double distance, double ceiling = kNever);

private:
  /// Each takes up to a few hundredths of a second.
  static constexpr int kMostFinished = 64;

  const Fight& fight_;
  int finished_ = 0;
};

/// A distance of few digits near the worst case's at which the value is the same, so that it can be typed.
template <class Measure>
double roundedDistance(const WorstCase& worst, const WeaponRule& rule, const Measure& valueAt) {
  if (roundDigits(worst.distance, 6) == worst.distance) return worst.distance;
  for (int digits = 3; digits <= 12; ++digits) {
    for (const double steps : {0.0, 1.0, -1.0}) {
      const double distance = roundDigits(worst.distance, digits, steps);
      if (distance < rule.from || distance > rule.to) continue;
      const double value = valueAt(distance);
      if (!isLess(value, worst.value) && !isLess(worst.value, value)) return distance;
    }
  }
  return worst.distance;
}

WorstCase worstRank(const Lineup& lineup, const Fight& fight, const WeaponRule& rule);

} // namespace hitlab
