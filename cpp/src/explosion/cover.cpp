#include <algorithm>

#include "explosion/damage.hpp"
#include "explosion/obstacles.hpp"
#include "hitlab/explosion_in_scene.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// A target as the blast sees it: a level line across the line of sight, from -half to +half.
struct Silhouette {
  Vec3 blast;
  Vec3 up;
  Vec3 ahead;
  Vec3 across;
  double distance;
  double half;

  [[nodiscard]] bool isHidden(const SceneObject& object, double offset) const {
    const Vec3 sight = distance * ahead + offset * across;
    return blocks(object, blast, directionOr(sight, ahead), length(sight));
  }

  /// Every offset at which the object's shadow could begin or end: its edges, and where the line enters it.
  [[nodiscard]] std::vector<double> shadowEdges(const SceneObject& object) const {
    std::vector<double> edges{-half, half};
    const auto add = [&](double offset) {
      if (std::abs(offset) < half) edges.insert(std::ranges::upper_bound(edges, offset), offset);
    };
    const auto addSightLine = [&](Vec3 sight) { add(distance * dot(sight, across) / dot(sight, ahead)); };
    const Vec3 toCenter = flatten(object.center - blast, up);
    if (object.shape == Shape::Box) {
      for (const Vec3 signs : {Vec3{1, 1, 1}, Vec3{1, -1, -1}, Vec3{-1, 1, 1}, Vec3{-1, -1, -1}}) {
        addSightLine(toCenter +
                     Vec3{signs.x * object.size.x, signs.y * object.size.y, signs.z * object.size.z} / 2);
      }
    } else {
      const double radius =
          std::sqrt(std::max(0.0, square(object.radius) - square(dot(object.center - blast, up))));
      const double tangent = std::sqrt(std::max(0.0, dot(toCenter, toCenter) - square(radius)));
      for (const double side : {-radius, radius})
        addSightLine(tangent * toCenter + side * cross(up, toCenter));
    }
    for (const double side : {-1.0, 1.0}) {
      if (const auto entry =
              rayEntry(object, blast + distance * ahead + side * half * across, -side * across))
        add(side * (half - entry->at));
    }
    return edges;
  }
};

double exposureOf(const Silhouette& target, const Scene& scene) {
  if (target.distance == 0) return 1;
  if (target.half == 0) return isShadowed(scene, target.blast, target.ahead, target.distance) ? 0 : 1;
  std::vector<Stretch> shadows;
  for (const SceneObject& object : scene.objects) {
    const std::vector<double> edges = target.shadowEdges(object);
    for (std::size_t i = 1; i < edges.size(); ++i) {
      if (edges[i - 1] == edges[i] || !target.isHidden(object, (edges[i - 1] + edges[i]) / 2)) continue;
      shadows.insert(std::ranges::upper_bound(shadows, edges[i - 1], {}, &Stretch::from),
                     {edges[i - 1], edges[i]});
    }
  }
  double lit = 0;
  double shadedTo = -target.half;
  for (const auto [from, to] : shadows) {
    lit += std::max(0.0, from - shadedTo);
    shadedTo = std::max(shadedTo, to);
  }
  // Around a hair of shadow, the rounded pieces can add up to more than the whole.
  return std::min(1.0, (lit + (target.half - shadedTo)) / (2 * target.half));
}

} // namespace

Result<BlastDamage> blastDamage(const ExplosionInput& input, const Scene& scene, const BlastLayout& layout) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(scene, layout)) return *error;
  const Vec3 up = upVector(scene.up.value_or(UpAxis::Y));
  const Scene obstacles = obstaclesTo(layout.blast, scene);
  BlastDamage result;
  for (const auto& [position, width] : layout.targets) {
    const Vec3 offset = flatten(position - layout.blast, up);
    const Vec3 ahead = directionOr(offset, {1, 0, 0});
    const double distance = length(offset);
    const double exposure =
        exposureOf({layout.blast, up, ahead, cross(up, ahead), distance, width / 2}, obstacles);
    result.targets.push_back({distance, exposure, exposure * damageAt(input, distance)});
  }
  return result;
}

} // namespace hitlab
