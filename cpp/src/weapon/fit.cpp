#include <algorithm>
#include <cmath>

#include "hitlab/weapon_goals.hpp"
#include "math/rounding.hpp"
#include "math/search.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"
#include "weapon/cadence.hpp"
#include "weapon/damage.hpp"
#include "weapon/tuning.hpp"

namespace hitlab {
namespace {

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
  const auto with = [&](double value) { return withSetting(weapon, goal.solveFor, value); };
  const auto meetsGoal = [&](double value) {
    const Weapon changed = with(value);
    const std::optional<double> shots = shotsAt(changed, enemy, fight.distance);
    return shots && *shots <= mostShots &&
           (!goal.wantedTime ||
            kForgiven * Cadence(changed, fight).timeOf(*shots, fight.distance) <= *goal.wantedTime);
  };
  const Limits limits = limitsOf(goal.solveFor);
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
