#include "damage/blast.hpp"
#include "explosion/obstacles.hpp"
#include "hitlab/explosion_in_scene.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// The x offsets from the blast at which an object may shade a row of cells. `row` gives their y and z
/// offsets.
std::optional<Stretch> possibleShade(const SceneObject& object, Vec3 blast, Vec3 row) {
  // The margin leaves grazing rays to the exact test.
  const Bounds bounds = boundsOf(object);
  const Vec3 margin = 1e-9 *
                      (largestPart(bounds.low) + largestPart(bounds.high) + largestPart(blast) + kSmallest) *
                      Vec3{1, 1, 1};
  const Vec3 low = bounds.low - blast - margin;
  const Vec3 high = bounds.high - blast + margin;
  // Every ray to the row is level with the bounds between the same two shares of its length.
  double first = std::numeric_limits<double>::min();
  double last = 1;
  for (const auto part : {&Vec3::y, &Vec3::z}) {
    if (row.*part == 0) {
      if (low.*part > 0 || high.*part < 0) return std::nullopt;
      continue;
    }
    first = std::max(first, std::min(low.*part / row.*part, high.*part / row.*part));
    last = std::min(last, std::max(low.*part / row.*part, high.*part / row.*part));
  }
  if (first > last) return std::nullopt;
  return Stretch{std::min(low.x / first, low.x / last), std::max(high.x / first, high.x / last)};
}

} // namespace

Result<DamageMap> damageMap(const ExplosionInput& input, const Scene& scene, const MapArea& area) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(scene, area)) return *error;
  const Vec3 up = upVector(scene.up.value_or(UpAxis::Y));
  const Scene obstacles = obstaclesTo(area.blast, scene);
  const Vec3 span = flatten(area.to - area.from, up);
  const double perColumn = span.x / area.columns;
  const Vec3 perRow = Vec3{0, span.y, span.z} / area.rows;
  const Vec3 corner = flatten(area.from - area.blast, up);

  DamageMap map{
      std::vector<float>(static_cast<std::size_t>(area.columns) * static_cast<std::size_t>(area.rows))};
  std::vector<double> damages(static_cast<std::size_t>(area.columns));
  float* cell = map.damage.data();
  for (int row = 0; row < area.rows; ++row) {
    const Vec3 start = corner + (row + 0.5) * perRow;
    const auto offset = [&](std::size_t column) {
      return Vec3{start.x + (static_cast<double>(column) + 0.5) * perColumn, start.y, start.z};
    };
    for (std::size_t column = 0; column < damages.size(); ++column)
      damages[column] = length(offset(column));
    distancesToDamages(input, damages);
    for (const SceneObject& object : obstacles.objects) {
      const std::optional<Stretch> shade = possibleShade(object, area.blast, start);
      if (!shade) continue;
      for (std::size_t column = 0; column < damages.size(); ++column) {
        const Vec3 way = offset(column);
        if (damages[column] == 0 || way.x < shade->from || way.x > shade->to) continue;
        const double distance = length(way);
        if (distance > 0 && blocks(object, area.blast, way / distance, distance)) damages[column] = 0;
      }
    }
    for (const double damage : damages)
      *cell++ = static_cast<float>(damage);
  }
  return map;
}

} // namespace hitlab
