#pragma once

#include <limits>
#include <vector>

#include "weapon/cadence.hpp"
#include "weapon/comparison.hpp"
#include "weapon/damage.hpp"

namespace hitlab {

/// The time, the shots or the cost of a weapon that can't kill.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

inline double shownValue(double value) {
  return value < kNever ? value : kNoKill;
}

/// Two costs that differ only by rounding are a tie.
inline bool isLess(double a, double b) {
  return a + 1e-9 * std::abs(a) < b;
}

/// A weapon in a comparison, with everything about it that doesn't depend on the enemy.
struct Contender {
  Contender(const Weapon& given, const Fight& fight, double range)
      : weapon(given), cadence(given, fight), turns(curveOf(given, Enemy{}, range).turns) {}

  const Weapon& weapon;
  Cadence cadence;
  /// From 0 to the chart's range. Between neighbours, its damage only rises or only falls.
  std::vector<double> turns;
};

/// One weapon against one enemy, by one measure. The chart, the table and the winners all read this.
struct Duel {
  const Contender& contender;
  const Enemy& enemy;
  WeaponMeasure measure;

  /// Whether the measure moves in steps, one for each shot that a kill takes.
  [[nodiscard]] bool countsShots() const {
    return measure == WeaponMeasure::Time || measure == WeaponMeasure::Shots;
  }

  [[nodiscard]] double damageAt(double distance) const {
    return shotDamage(contender.weapon, enemy, distance);
  }

  /// The measure of shots that each do `damage` and travel `distance`.
  [[nodiscard]] double valueOf(double damage, double distance) const {
    if (!countsShots())
      return damage * (measure == WeaponMeasure::Dps ? contender.cadence.shotsPerSecond() : 1);
    const std::optional<double> shots = shotsFor(enemy, damage);
    if (!shots) return kNever;
    return measure == WeaponMeasure::Time ? contender.cadence.timeOf(*shots, distance) : *shots;
  }

  [[nodiscard]] double valueAt(double distance) const { return valueOf(damageAt(distance), distance); }

  /// The value, signed so that lower is better.
  [[nodiscard]] double costOf(double damage, double distance) const {
    if (countsShots()) return valueOf(damage, distance);
    return damage > 0 ? -valueOf(damage, distance) : kNever;
  }

  [[nodiscard]] double costAt(double distance) const { return costOf(damageAt(distance), distance); }
};

} // namespace hitlab
