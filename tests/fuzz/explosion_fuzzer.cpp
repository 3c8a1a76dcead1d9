#include "bytes.hpp"
#include "checks.hpp"

namespace hitlab::test {
namespace {

double damageAt(ExplosionInput input, double distance) {
  input.distance = distance;
  const Result<Explosion> result = checked(explosion, input);
  require(result.ok(), "an input made of answers is valid");
  return result->damage;
}

void checkSamples(const ExplosionInput& input) {
  const auto curve = checked(explosionCurve, input);
  const auto table = checked(explosionTable, input);
  if (!curve.ok()) return;
  require(std::ranges::is_sorted(curve->points, {}, &DamagePoint::distance), "a curve is sorted");
  double most = std::max(input.maxDamage, input.minDamage);
  for (const DamagePoint& point : input.points)
    most = std::max(most, point.damage);
  for (const DamagePoint& point : curve->points)
    require(point.damage >= 0 && point.damage <= most * (1 + 1e-12), "damage is from 0 to the most");
  const double damage = damageAt(input, input.distance);
  require(table->rows.at(static_cast<std::size_t>(table->currentRow)).damage == damage,
          "a table marks the current row");
  const double batched = checked(explosionEach, input, std::vector{input.distance})->damage.at(0);
  const double margin = 1e-12 * std::max(batched, damage) + 1e-290;
  if (std::max(batched, damage) > input.cutoff + margin)
    requireAtMost(std::abs(batched - damage), margin, "a batch agrees with a single call");
}

void checkBands(const ExplosionInput& input, const KillOptions& options) {
  const auto kill = checked(hitsToKill, input, options);
  for (const KillBand& band : kill->bands) {
    const double to = band.to.value_or(std::max(band.from, kLargest));
    require(band.from >= 0 && band.from <= to, "a band runs outwards");
    for (const double distance : {band.from, (band.from + to) / 2, to}) {
      if (distance <= kLargest)
        requireAtMost(options.health, damageAt(input, distance) * band.hits * (1 + 2e-12),
                      "a band's hits kill");
    }
  }
}

void checkFit(ExplosionInput input, const DamageGoal& goal) {
  const auto fit = checked(fitExplosion, input, goal);
  if (!fit.ok()) return;
  input.cutoff = 0;
  const auto damageWith = [&](double value) {
    if (fit->field == "sigma") input.sigma = std::clamp(value, kSmallest, kLargest);
    if (fit->field == "exponent") input.exponent = std::min(value, kLargest);
    if (fit->field == "innerRadius") input.innerRadius = std::min(value, input.maxDistance);
    return damageAt(input, goal.wantedDistance);
  };
  // A steep curve magnifies the last digits of its shape.
  const auto [low, high] =
      std::minmax({damageWith(fit->value * (1 - 1e-12)), damageWith(fit->value * (1 + 1e-12))});
  const double margin = 1e-9 * goal.wantedDamage + 1e-15 * input.minDamage + 1e-290;
  requireAtMost(std::max(low - goal.wantedDamage, goal.wantedDamage - high), margin, "a fit meets its goal");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes bytes(data, size);
  const int call = bytes.byte() % 3;
  const auto input = bytes.input<ExplosionInput>();
  if (call == 0) checkSamples(input);
  if (call == 1) checkBands(input, bytes.input<KillOptions>());
  if (call == 2) checkFit(input, bytes.input<DamageGoal>());
  return 0;
}

} // namespace hitlab::test
