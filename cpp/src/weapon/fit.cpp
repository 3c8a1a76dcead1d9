#include <algorithm>
#include <cmath>

#include "hitlab/weapon_goals.hpp"
#include "math/rounding.hpp"
#include "math/search.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"
#include "weapon/cadence.hpp"
#include "weapon/damage.hpp"

namespace hitlab {
namespace {

constexpr Limits kFireRates = std::get<1>(Parameters<Weapon>::rows).info.limits;

/// The whole curve is scaled, so that it keeps its shape.
Weapon withDamage(Weapon weapon, double damage) {
  const bool drawn = isDrawn(weapon);
  const double old = drawn ? std::ranges::max(weapon.points, {}, &DamagePoint::damage).damage : weapon.damage;
  const auto scale = [&](double& value) {
    value = old > kSmallest ? std::min(kLargestCoordinate, roundDigits(damage * (value / old), 13)) : damage;
  };
  if (drawn) {
    for (DamagePoint& point : weapon.points)
      scale(point.damage);
  } else {
    weapon.damage = damage;
    scale(weapon.minDamage);
  }
  return weapon;
}

/// Multiplying alone would give 0.30000000000000004 for three steps of 0.1.
double inSteps(double count, double step) {
  return roundDigits(count * step, 15);
}

/// Scaling leaves the rest of a curve with many digits. Rounding them up can only help the goal.
Weapon withRoundedCurve(Weapon weapon, double step) {
  const auto roundUp = [&](double& damage) {
    damage = std::min(kLargestCoordinate, inSteps(std::ceil(kForgiven * damage / step), step));
  };
  if (!isDrawn(weapon)) {
    roundUp(weapon.minDamage);
    return weapon;
  }
  for (DamagePoint& point : weapon.points)
    roundUp(point.damage);
  return weapon;
}

/// The value nearest to `edge` at which a test holds, in whole steps or else in six digits. The test holds on
/// the side of `edge` that `direction`, 1 or -1, points to.
template <class Test>
double roundedEdge(double edge, double direction, std::optional<double> step, const Test& test) {
  if (!step) return roundToMeet(edge, test);
  const double count = std::round(edge / *step);
  const double nearest = inSteps(count, *step);
  return test(nearest) ? nearest : inSteps(count + direction, *step);
}

double mostShotsFor(const KillGoal& goal, std::optional<double> shotsNow) {
  if (goal.wantedShots) return *goal.wantedShots;
  return goal.wantedTime ? kMostCountedHits : shotsNow.value_or(1);
}

/// Why even the largest value doesn't meet the goal.
Error unmetGoal(const KillGoal& goal, bool canKill) {
  const bool byDamage = goal.solveFor == WeaponSetting::Damage;
  const std::string_view field = goal.wantedTime ? "wantedTime" : "wantedShots";
  if (!canKill)
    return unreachable(
        field, {"Nothing gets through at this distance, whatever its ", byDamage ? "damage." : "fire rate."});
  return unreachable(
      field,
      {byDamage ? "No damage is enough: the shot's travel takes too long, or too little of it arrives."
                : "No fire rate is enough: it needs too many shots, or reloads, bursts, ticks and travel "
                  "take too long."});
}

} // namespace

Result<WeaponFit> fitWeapon(const Weapon& weapon, const Enemy& enemy, const Fight& fight,
                            const KillGoal& goal) {
  if (auto error = validateFight(weapon, enemy, fight)) return *error;
  if (auto error = validate(goal)) return *error;
  const bool byDamage = goal.solveFor == WeaponSetting::Damage;
  const std::optional<double> shotsNow = shotsAt(weapon, enemy, fight.distance);
  if (!byDamage && (!goal.wantedTime || shotsNow == 1))
    return unreachable("solveFor", {goal.wantedTime ? "Its first shot kills, so the fire rate doesn't matter."
                                                    : "A fire rate needs a wanted time."});
  const double mostShots = mostShotsFor(goal, shotsNow);
  const auto with = [&](double value) {
    Weapon changed = byDamage ? withDamage(weapon, value) : weapon;
    if (!byDamage) changed.fireRate = value;
    return changed;
  };
  const auto meetsGoal = [&](double value) {
    const Weapon changed = with(value);
    const std::optional<double> shots = shotsAt(changed, enemy, fight.distance);
    return shots && *shots <= mostShots &&
           (!goal.wantedTime ||
            kForgiven * Cadence(changed, fight).timeOf(*shots, fight.distance) <= *goal.wantedTime);
  };
  const Limits limits = byDamage ? Limits{0, kLargestCoordinate} : kFireRates;
  if (!meetsGoal(limits.max))
    return unmetGoal(goal, shotsAt(with(limits.max), enemy, fight.distance).has_value());
  const double least = meetsGoal(limits.min) ? limits.min : findBoundary(limits.max, limits.min, meetsGoal);
  const auto isValid = [&](double value) { return value >= limits.min && meetsGoal(value); };
  const double value = std::clamp(roundedEdge(least, 1, goal.step, isValid), limits.min, limits.max);

  WeaponFit fit{value, with(value)};
  const auto outcomeOf = [&](const Weapon& changed) {
    const double shots = shotsAt(changed, enemy, fight.distance).value_or(0);
    return std::pair(shots, Cadence(changed, fight).timeOf(shots, fight.distance));
  };
  const auto outcome = outcomeOf(fit.weapon);
  const auto keepsOutcome = [&](double other) { return outcomeOf(with(other)) == outcome; };
  if (!keepsOutcome(limits.max))
    fit.upTo = roundedEdge(findBoundary(value, limits.max, keepsOutcome), -1, goal.step, keepsOutcome);
  if (byDamage && goal.step) {
    const Weapon rounded = withRoundedCurve(fit.weapon, *goal.step / 10);
    if (outcomeOf(rounded) == outcome) fit.weapon = rounded;
  }
  return fit;
}

} // namespace hitlab
