#include <algorithm>
#include <cmath>

#include "damage/blast.hpp"
#include "explosion/shown_goals.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

int decimalsKeepingHits(double health, double damage) {
  int decimals = 2;
  for (double scale = 100; decimals < 15; scale *= 10, ++decimals) {
    if (hitsFor(health, std::round(damage * scale) / scale) == hitsFor(health, damage)) break;
  }
  return decimals;
}

} // namespace

Result<HitsToKill> hitsToKill(const ExplosionInput& input, const KillOptions& options) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(options)) return *error;
  HitsToKill result{.bands = killBands(curveOf(input), options.health, 1, options.mostHits)};
  for (const KillBand& band : result.bands) {
    if (band.hits == 1) result.lethalRadius = band.to;
  }
  const double damage = damageAt(input, input.distance);
  if (damage * kMostCountedHits >= options.health) {
    result.hits = hitsFor(options.health, damage);
    result.damageDecimals = decimalsKeepingHits(options.health, damage);
  }
  return result;
}

Result<HitsToKill> fewestHitsToKill(const ExplosionInput& input, const KillOptions& options) {
  Result<HitsToKill> usual = hitsToKill(input, options);
  if (!usual.ok() || !usual->bands.empty()) return usual;
  const DamageCurve curve = curveOf(input);
  const double most = mostDamageOf(curve);
  if (most * kMostBandedHits < options.health) return usual;
  HitsToKill result = *usual;
  result.bands =
      killBands(curve, options.health, static_cast<int>(hitsFor(options.health, most)), options.mostHits);
  return result;
}

} // namespace hitlab
