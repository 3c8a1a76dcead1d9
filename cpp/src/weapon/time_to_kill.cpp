#include <cmath>

#include "hitlab/weapon_goals.hpp"
#include "math/rounding.hpp"
#include "validation/message.hpp"
#include "weapon/cadence.hpp"
#include "weapon/damage.hpp"
#include "weapon/distribution.hpp"
#include "weapon/spread.hpp"

namespace hitlab {
namespace {

constexpr std::size_t kMostChancePoints = 200;

std::vector<Warning> weaponWarnings(const Weapon& weapon) {
  std::vector<Warning> warnings;
  const auto warnIf = [&](bool holds, std::string_view code, std::string_view message) {
    if (holds) warnings.push_back(warning(code, {message}));
  };
  const bool isLinear = weapon.falloff == Falloff::Linear;
  const bool hasFormula = isLinear || weapon.falloff == Falloff::Exponential;
  const bool falls = isLinear ? weapon.falloffEnd.has_value() : weapon.rangeModifier < 1;
  const bool seemsToFall =
      weapon.falloffStart > 0 || (weapon.minDamage > 0 && weapon.minDamage != weapon.damage);
  warnIf(hasFormula && !falls && seemsToFall, "no-falloff",
         isLinear ? "Without a Falloff End, damage doesn't fall."
                  : "With a Range Modifier of 1, damage doesn't fall.");
  warnIf(hasFormula && falls && weapon.minDamage > weapon.damage, "damage-rises",
         "Min Damage is above Damage, so damage grows with distance.");
  warnIf(weapon.burst == 1 && weapon.burstDelay > 0, "burst-ignored",
         "Burst Delay is not used, because a burst has only one shot.");
  warnIf(!weapon.magazine && weapon.reloadTime > 0, "reload-ignored",
         "Without a Magazine, it never reloads.");
  warnIf(weapon.bloom > 0 && weapon.maxSpread <= weapon.spread, "bloom-ignored",
         "Bloom is not used, because Max Spread is not above Spread.");
  warnIf(weapon.bloom == 0 && (weapon.recovery > 0 || weapon.maxSpread < kWidestSpread), "no-bloom",
         "Without Bloom, Max Spread and Recovery are not used.");
  return warnings;
}

Error whyNoKill(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  if (weapon.maxRange && fight.distance > *weapon.maxRange) {
    return unreachable("distance",
                       {"The enemy is past its max range of ", *weapon.maxRange, " ",
                        profileOf(fight.engine).unit.symbol, "."},
                       weapon.maxRange);
  }
  if (shotsAt(weapon, {.health = enemy.health}, fight.distance))
    return unreachable(enemy.armor == 1 ? "armor" : "flatArmor",
                       {"Armour stops all of its damage at this distance."});
  return unreachable("damage", {"It does too little damage at this distance ever to kill."});
}

Warning flipWarning(double share, double shots) {
  const double percent = roundDigits(100 * std::abs(share), 2);
  if (share <= 0 && percent < 1e-6)
    return warning("near-breakpoint",
                   {"It kills in exactly ", shots, ": any less damage takes ", shots + 1, "."});
  // A smaller figure would be printed with an exponent, and no designer tunes that finely.
  constexpr double kLeastPercent = 0.01;
  return warning("near-breakpoint",
                 {percent < kLeastPercent ? "Under " : "", std::max(percent, kLeastPercent),
                  share > 0 ? "% more" : "% less", " damage would kill in ",
                  share > 0 ? shots - 1 : shots + 1, ", not ", shots, "."});
}

} // namespace

Result<TimeToKill> timeToKill(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  if (auto error = validateFight(weapon, enemy, fight)) return *error;
  const std::optional<double> shots = shotsAt(weapon, enemy, fight.distance);
  if (!shots) return whyNoKill(weapon, enemy, fight);
  const Cadence cadence(weapon, fight);
  TimeToKill kill;
  kill.damagePerShot = shotDamage(weapon, enemy, fight.distance);
  kill.shots = *shots;
  kill.time = cadence.timeOf(*shots, fight.distance);
  kill.sustainedDps = kill.damagePerShot * cadence.shotsPerSecond();
  kill.realFireRate = cadence.fireRate();
  kill.warnings = weaponWarnings(weapon);
  const Silhouette silhouette = silhouetteOf(enemy, fight.engine);
  if (silhouette.headSize > 0)
    kill.headshots = shotsFor(enemy, shotDamage(weapon, enemy, fight.distance, weapon.headshotMultiplier));
  else if (fight.headshotShare > 0)
    kill.warnings.push_back(
        warning("no-head", {"The enemy has no head, so every shot is aimed at its body."}));
  kill.hitChance =
      1 -
      Scatter(weapon.spreadPattern, weapon.spread, fight.distance).chances(silhouette, AimPoint::Body).miss;
  if (const auto share = nearFlip(enemy.health, kill.damagePerShot))
    kill.warnings.push_back(flipWarning(*share, *shots));

  const Result<ShotDistribution> distribution = shotDistribution(weapon, enemy, fight);
  if (!distribution.ok()) {
    kill.warnings.push_back({"no-distribution", distribution.error().message});
    return kill;
  }
  KillTimes times;
  double count = distribution->first;
  for (const double alive : distribution->alive) {
    times.add(count, cadence.timeOf(count, fight.distance), alive);
    ++count;
  }
  kill.expectedTime = times.expectedTime;
  kill.expectedShots = times.expectedShots;
  kill.time90 = times.time90;
  return kill;
}

Result<KillChances> killChances(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  if (auto error = validateFight(weapon, enemy, fight)) return *error;
  if (!shotsAt(weapon, enemy, fight.distance)) return whyNoKill(weapon, enemy, fight);
  const Result<ShotDistribution> distribution = shotDistribution(weapon, enemy, fight);
  if (!distribution.ok()) return distribution.error();
  const std::vector<double>& alive = distribution->alive;
  const auto firstBelow = [&](double chance) {
    return static_cast<std::size_t>(std::ranges::lower_bound(alive, chance, std::greater{}) - alive.begin());
  };
  const std::size_t first = firstBelow(1 - 1e-6);
  const std::size_t last = firstBelow(1e-3);
  const std::size_t count = std::min(last - first + 1, kMostChancePoints);
  const Cadence cadence(weapon, fight);
  KillChances result;
  for (std::size_t point = 0; point < count; ++point) {
    const std::size_t index = first + point * (last - first) / std::max<std::size_t>(count - 1, 1);
    const double shots = distribution->first + static_cast<double>(index);
    result.points.push_back({shots, cadence.timeOf(shots, fight.distance), 1 - alive[index]});
  }
  return result;
}

Result<KillRanges> killRanges(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  if (auto error = validateFight(weapon, enemy, fight)) return *error;
  const Cadence cadence(weapon, fight);
  const auto [bands, isCut] = shotBands(curveOf(weapon, enemy, kLargestCoordinate), enemy.health);
  KillRanges result{.warnings = weaponWarnings(weapon)};
  for (const auto [hits, from, to] : bands)
    result.ranges.push_back({static_cast<double>(hits), from, to, cadence.timeOf(hits, from)});
  if (isCut)
    result.warnings.push_back(warning("ranges-cut", {"It also kills with more shots than are listed."}));
  return result;
}

} // namespace hitlab
