#include "weapon/distribution.hpp"

#include "damage/breakpoints.hpp"
#include "math/rounding.hpp"
#include "validation/message.hpp"
#include "weapon/spread.hpp"
#include "weapon/survival.hpp"

namespace hitlab {
namespace {

/// This much work takes a few hundredths of a second. Without spread or splash, `kMostChancyShots` is the
/// only limit needed.
constexpr double kMostWork = 3e7;

/// Past this many degrees, it is the bloom that draws a fight out.
constexpr double kHopelessSpread = 45;

Error tooManyStates(double health) {
  return unreachable("health", {"With this spread or splash, a health of ", health,
                                " takes too many hits to work out their chances."});
}

std::optional<Error> refusalOf(const Survival& survival, const Weapon& weapon, const Enemy& enemy,
                               const Fight& fight) {
  const bool bySpread = scatters(weapon) && fight.accuracy > 0;
  if (survival.meanDamage() * kMostCountedHits < enemy.health) {
    if (bySpread) return unreachable("spread", {"With this spread and aim, it never kills."});
    return unreachable(fight.accuracy == 0 ? "accuracy" : "headshotShare",
                       {"At this accuracy and headshot share, it never kills."});
  }
  if (survival.sureShots()) return std::nullopt;
  if (survival.meanDamage() * kMostChancyShots < enemy.health) {
    return unreachable(bySpread ? "spread" : "accuracy",
                       {bySpread ? "With this spread" : "With misses and headshots", " it takes over ",
                        double{kMostChancyShots}, " shots, which is too many to work out their chances."});
  }
  if (survival.states() > kMostHitStates) return tooManyStates(enemy.health);
  return std::nullopt;
}

} // namespace

Result<ShotDistribution> shotDistribution(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  Survival survival(weapon, enemy, fight);
  if (auto error = refusalOf(survival, weapon, enemy, fight)) return *error;
  if (const auto shots = survival.sureShots()) return ShotDistribution{*shots, {0}};
  const bool isLimited = scatters(weapon) || weapon.blast;
  ShotDistribution distribution;
  while (!isLimited || survival.work() < kMostWork) {
    if (distribution.alive.emplace_back(survival.shoot()) == 0) return distribution;
  }
  if (survival.spread() <= std::max(weapon.spread, kHopelessSpread)) return tooManyStates(enemy.health);
  return unreachable("maxSpread", {"Bloom widens the spread to ", roundDigits(survival.spread(), 3),
                                   "°, where almost nothing hits. Lower Max Spread, or raise Recovery."});
}

void KillTimes::add(double shots, double time, double alive) {
  expectedTime += (alive_ - alive) * time;
  expectedShots += (alive_ - alive) * shots;
  if (!time90 && alive * kForgiven <= 0.1) time90 = time;
  alive_ = alive;
}

} // namespace hitlab
