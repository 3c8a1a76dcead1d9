#include "weapon/damage.hpp"

#include <algorithm>
#include <cmath>

#include "damage/blast.hpp"
#include "damage/drawn_curve.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"
#include "weapon/silhouette.hpp"

namespace hitlab {
namespace {

constexpr double kFlipShare = 0.02;
constexpr double kMostShotsToFlip = 20;
constexpr std::size_t kMostBands = 500;

double afterFalloff(const Weapon& weapon, double distance) {
  const double past = distance - weapon.falloffStart;
  switch (weapon.falloff) {
  case Falloff::Linear:
    if (!weapon.falloffEnd || past <= 0) return weapon.damage;
    if (distance >= *weapon.falloffEnd) return weapon.minDamage;
    return std::lerp(weapon.damage, weapon.minDamage, past / (*weapon.falloffEnd - weapon.falloffStart));
  case Falloff::Exponential:
    if (past <= 0) return weapon.damage;
    return std::max(weapon.minDamage,
                    weapon.damage * std::pow(weapon.rangeModifier, past / weapon.rangeStep));
  case Falloff::Curve:
    return isDrawn(weapon) ? Neighbours(weapon.points, distance).damageAt(distance) : weapon.damage;
  case Falloff::Steps: {
    // A step starts at its own distance.
    const Neighbours steps(weapon.points, std::nextafter(distance, kEndless));
    if (steps.before != nullptr) return steps.before->damage;
    return steps.after != nullptr ? steps.after->damage : weapon.damage;
  }
  }
  return 0;
}

bool reaches(const Weapon& weapon, double distance) {
  return !weapon.maxRange || distance <= *weapon.maxRange;
}

double afterArmor(double damage, const Weapon& weapon, const Enemy& enemy) {
  const double kept = 1 - weapon.armorPenetration;
  const double left = damage * (1 - enemy.armor * kept);
  const double flatArmor = enemy.flatArmor * kept;
  // Damage that flat armour cancels to within rounding counts as 0.
  return left * (1 - 1e-14) > flatArmor ? left - flatArmor : 0;
}

double hitDamage(const Weapon& weapon, const Enemy& enemy, double distance, double multiplier) {
  if (!reaches(weapon, distance)) return 0;
  const double direct = afterArmor(multiplier * afterFalloff(weapon, distance), weapon, enemy);
  return weapon.blast ? direct + afterArmor(damageAt(*weapon.blast, 0), weapon, enemy) : direct;
}

double missDamage(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  if (!weapon.blast || !fight.missDistance || !reaches(weapon, fight.distance)) return 0;
  // A blast that names no engine is in the fight's units.
  const Engine engine = weapon.blast->engine == Engine::Ideal ? fight.engine : weapon.blast->engine;
  const double distance =
      *fight.missDistance * (profileOf(fight.engine).unit.metres / profileOf(engine).unit.metres);
  return afterArmor(damageAt(*weapon.blast, distance), weapon, enemy);
}

} // namespace

std::optional<Error> validateFight(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  if (auto error = validate(weapon, enemy, fight)) return error;
  if (auto error = validateSilhouette(enemy, fight.engine)) return error;
  if (auto error = weapon.blast ? validateExplosion(*weapon.blast) : std::nullopt) {
    nameInnerField({.key = "blast"}, std::nullopt, *error);
    return error;
  }
  if (weapon.falloff != Falloff::Linear || weapon.falloffEnd.value_or(kLargest) >= weapon.falloffStart)
    return std::nullopt;
  return invalidInput("falloffEnd",
                      {"Falloff End must be at least Falloff Start, which is ", weapon.falloffStart, "."});
}

bool isDrawn(const Weapon& weapon) {
  return (weapon.falloff == Falloff::Curve || weapon.falloff == Falloff::Steps) && !weapon.points.empty();
}

double shotDamage(const Weapon& weapon, const Enemy& enemy, double distance, double multiplier) {
  return weapon.pellets * hitDamage(weapon, enemy, distance, multiplier);
}

ByPlace pelletDamages(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  return {.body = hitDamage(weapon, enemy, fight.distance, 1),
          .head = hitDamage(weapon, enemy, fight.distance, weapon.headshotMultiplier),
          .miss = missDamage(weapon, enemy, fight)};
}

double blastDamageTo(const Enemy& enemy, const ExplosionInput& blast, double distance) {
  return afterArmor(damageAt(blast, distance), Weapon{}, enemy);
}

std::optional<double> shotsFor(const Enemy& enemy, double damage) {
  return damage * kMostCountedHits >= enemy.health ? std::optional(hitsFor(enemy.health, damage))
                                                   : std::nullopt;
}

std::optional<double> shotsAt(const Weapon& weapon, const Enemy& enemy, double distance) {
  return shotsFor(enemy, shotDamage(weapon, enemy, distance));
}

std::vector<double> falloffDistances(const Weapon& weapon) {
  std::vector<double> distances{0};
  if (isDrawn(weapon)) {
    for (const DamagePoint& point : weapon.points)
      addDistance(distances, point.distance);
  } else {
    addDistance(distances, weapon.falloffStart);
    if (weapon.falloff == Falloff::Linear) addDistance(distances, weapon.falloffEnd.value_or(0));
  }
  addDistance(distances, weapon.maxRange.value_or(0));
  return distances;
}

DamageCurve curveOf(const Weapon& weapon, const Enemy& enemy, double end, double multiplier) {
  DamageCurve curve{[&weapon, &enemy, multiplier](double distance) {
                      return shotDamage(weapon, enemy, distance, multiplier);
                    },
                    {0}};
  addDistance(curve.turns, end);
  for (const double distance : falloffDistances(weapon)) {
    if (distance > end) break;
    addDistance(curve.turns, distance);
    // A jump needs the distance on each side of it.
    const double damage = curve.damageAt(distance);
    for (const double beside : {std::nextafter(distance, 0.0), std::nextafter(distance, end)}) {
      if (std::abs(curve.damageAt(beside) - damage) > 1e-9 * damage) addDistance(curve.turns, beside);
    }
  }
  return curve;
}

ShotBands shotBands(const DamageCurve& curve, double health) {
  const double most = mostDamageOf(curve);
  if (most * kMostBandedHits < health) return {.isCut = most > 0};
  double least = most;
  for (const double distance : curve.turns)
    least = std::min(least, curve.damageAt(distance));
  const double fewest = hitsFor(health, most);
  const double listed = std::min(std::max(10 * fewest, 50.0), fewest + double{kMostBands} - 1);
  const double last = least * listed >= health ? hitsFor(health, least) : listed;
  ShotBands result{killBands(curve, health, static_cast<int>(fewest), static_cast<int>(last - fewest) + 1)};
  // A curve that rises and falls has several bands for one count of shots. The highest counts are dropped
  // first.
  if (result.bands.size() > kMostBands) {
    std::vector<KillBand> byCount = result.bands;
    std::ranges::sort(byCount, {}, &KillBand::hits);
    std::erase_if(result.bands, [&](const KillBand& band) { return band.hits >= byCount[kMostBands].hits; });
    result.isCut = true;
    return result;
  }
  if (last < listed) return result;
  // Just outside the last count's stretches, it either takes more shots or does no damage at all.
  const auto takesMore = [&](double distance) {
    const double damage = curve.damageAt(distance);
    return damage > 0 && hitsFor(health, damage) > last;
  };
  result.isCut = std::ranges::any_of(curve.turns, takesMore) ||
                 std::ranges::any_of(result.bands, [&](const KillBand& band) {
                   return takesMore(std::nextafter(band.from, 0.0)) ||
                          (band.to && takesMore(std::nextafter(*band.to, kEndless)));
                 });
  return result;
}

std::optional<double> nearFlip(double health, double damage) {
  if (damage * kMostShotsToFlip < health) return std::nullopt;
  const double shots = hitsFor(health, damage);
  const double spare = std::max(0.0, 1 - health / (shots * damage));
  if (spare < kFlipShare) return -spare;
  if (shots > 1 && health < (1 + kFlipShare) * (shots - 1) * damage)
    return health / ((shots - 1) * damage) - 1;
  return std::nullopt;
}

} // namespace hitlab
