#include <algorithm>
#include <cmath>

#include "damage/blast.hpp"
#include "hitlab/explosion.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

double edgeOf(const ExplosionInput& input) {
  return std::max(kSmallest, maxDistanceOf(input)) + input.targetRadius;
}

/// Far enough to see the tail fall to 1%, though a slow tail may not crowd out the blast.
double blastExtent(const ExplosionInput& input) {
  const std::vector<Stretch> visible =
      stretchesWithDamage(curveOf(input), std::max(kSmallest, 0.01 * maxDamageOf(input)));
  const double tailEnd = visible.empty() ? 0 : visible.back().to;
  return std::clamp(1.03 * tailEnd, 1.2 * edgeOf(input), 4 * edgeOf(input));
}

/// Adds a point in order unless its distance is there already, and returns its index.
int addPoint(std::vector<DamagePoint>& points, const ExplosionInput& input, double distance) {
  auto place = std::ranges::lower_bound(points, distance, {}, &DamagePoint::distance);
  if (place == points.end() || place->distance != distance)
    place = points.insert(place, {distance, damageAt(input, distance)});
  return static_cast<int>(place - points.begin());
}

} // namespace

Result<ExplosionCurve> explosionCurve(const ExplosionInput& input) {
  if (auto error = validateExplosion(input)) return *error;
  constexpr int kSteps = 160;
  const double blast = blastExtent(input);
  const double step = roundStep(blast / 16);
  double extent = step * std::ceil(blast / step);
  // Doubling keeps a chart's axis still for most of a drag of the distance.
  while (extent < input.distance)
    extent *= 2;

  ExplosionCurve curve{.edge = edgeOf(input)};
  const auto add = [&](double distance) {
    if (distance >= 0 && distance <= extent) addPoint(curve.points, input, distance);
  };
  for (int i = 0; i <= kSteps; ++i)
    add(blast * i / kSteps);
  for (int i = 1; i <= kSteps / 4; ++i)
    add(extent - (extent - blast) * (1 - 4.0 * i / kSteps));
  add(input.distance);
  for (const double distance : turningDistances(input))
    add(distance);
  // A narrow bell would fall between the even samples.
  if (input.model == ExplosionModel::Gaussian && input.sigma < blast / 20) {
    for (int i = -16; i <= 16; ++i)
      add(input.targetRadius + input.mu + input.sigma * i / 4);
  }
  const std::vector<Stretch> damaging =
      stretchesWithDamage(curveOf(input), std::nextafter(input.cutoff, kEndless));
  for (const auto [from, to] : damaging) {
    for (const double distance : {std::nextafter(from, 0.0), from, to, std::nextafter(to, kEndless)})
      add(distance);
  }
  // Without a cutoff a fading tail ends only where doubles run out, which is no fact about the blast.
  const bool fadesForever =
      input.model == ExplosionModel::Gaussian && input.tail != Tail::Cut && input.cutoff == 0;
  if (!fadesForever && !damaging.empty() && damaging.back().to < kEndless) curve.reach = damaging.back().to;
  return curve;
}

Result<ExplosionTable> explosionTable(const ExplosionInput& input) {
  if (auto error = validateExplosion(input)) return *error;
  const double extent = blastExtent(input);
  const double step = roundStep(extent / 16);
  const double stepsPerUnit = std::round(1 / step);
  ExplosionTable table;
  for (int i = 0; i * step <= extent; ++i) {
    // 3 / 10 is the double that "0.3" reads as, and 3 * 0.1 is not.
    addPoint(table.rows, input, step < 1 ? i / stepsPerUnit : i * step);
  }
  addPoint(table.rows, input, edgeOf(input));
  table.currentRow = addPoint(table.rows, input, input.distance);
  return table;
}

} // namespace hitlab
