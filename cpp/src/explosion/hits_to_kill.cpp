#include <algorithm>
#include <cmath>

#include "explosion/damage.hpp"
#include "explosion/shown_goals.hpp"
#include "math/rounding.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

constexpr double kMostCountedHits = 1e15;
constexpr double kMostBandedHits = 1e9;

double hitsFor(double health, double damage) {
  return std::max(1.0, std::ceil(kForgiven * health / damage));
}

int decimalsKeepingHits(double health, double damage) {
  int decimals = 2;
  for (double scale = 100; decimals < 15; scale *= 10, ++decimals) {
    if (hitsFor(health, std::round(damage * scale) / scale) == hitsFor(health, damage)) break;
  }
  return decimals;
}

std::vector<KillBand> killBands(const ExplosionInput& input, const KillOptions& options, int fewest = 1) {
  std::vector<KillBand> bands;
  const auto add = [&](int hits, double from, double to) {
    const KillBand band{hits, from, to < kEndless ? std::optional(to) : std::nullopt};
    bands.insert(std::ranges::upper_bound(bands, from, {}, &KillBand::from), band);
  };
  // Each count's stretches hold those of the count before; its bands are what they leave uncovered.
  std::vector<Stretch> fewer;
  for (int hits = fewest; hits < fewest + options.mostHits; ++hits) {
    std::vector<Stretch> enough = stretchesWithDamage(input, kForgiven * options.health / hits);
    for (const auto [from, to] : enough) {
      double uncovered = from;
      bool split = false;
      for (const Stretch inner : fewer) {
        if (inner.from > to || inner.to < from) continue;
        if (inner.from > uncovered) add(hits, uncovered, inner.from);
        uncovered = inner.to;
        split = true;
      }
      if (uncovered < to || !split) add(hits, uncovered, to);
    }
    fewer = std::move(enough);
  }
  return bands;
}

} // namespace

Result<HitsToKill> hitsToKill(const ExplosionInput& input, const KillOptions& options) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(options)) return *error;
  HitsToKill result{.bands = killBands(input, options)};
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
  double most = 0;
  for (const double distance : turningDistances(input))
    most = std::max(most, damageAt(input, distance));
  if (most * kMostBandedHits < options.health) return usual;
  HitsToKill result = *usual;
  result.bands = killBands(input, options, static_cast<int>(hitsFor(options.health, most)));
  return result;
}

} // namespace hitlab
