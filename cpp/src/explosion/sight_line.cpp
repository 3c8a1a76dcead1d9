#include "explosion/sight_line.hpp"

#include <algorithm>

#include "math/stretch.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"

namespace hitlab {
namespace {

bool isHidden(const SightLine& line, const SceneObject& object, double offset) {
  const Vec3 sight = line.distance * line.ahead + offset * line.across;
  return blocks(object, line.blast, directionOr(sight, line.ahead), length(sight));
}

/// Every offset at which the object's shadow could begin or end: its edges, and where the line enters it.
std::vector<double> shadowEdges(const SightLine& line, const SceneObject& object) {
  const auto [blast, ahead, across, distance, half] = line;
  std::vector<double> edges{-half, half};
  const auto add = [&](double offset) {
    if (std::abs(offset) < line.half) edges.insert(std::ranges::upper_bound(edges, offset), offset);
  };
  for (const Vec3 sight : outlineInPlane(object, blast, cross(ahead, across)))
    add(distance * dot(sight, across) / dot(sight, ahead));
  for (const double side : {-1.0, 1.0}) {
    if (const auto entry = rayEntry(object, blast + distance * ahead + side * half * across, -side * across))
      add(side * (half - entry->at));
  }
  return edges;
}

} // namespace

double SightLine::exposure(std::span<const SceneObject> objects) const {
  if (distance == 0) return 1;
  if (half == 0)
    return std::ranges::any_of(objects, [&](const SceneObject& object) { return isHidden(*this, object, 0); })
               ? 0
               : 1;
  std::vector<Stretch> shadows;
  for (const SceneObject& object : objects) {
    const std::vector<double> edges = shadowEdges(*this, object);
    for (std::size_t i = 1; i < edges.size(); ++i) {
      if (edges[i - 1] == edges[i] || !isHidden(*this, object, (edges[i - 1] + edges[i]) / 2)) continue;
      if (edges.size() == 2) return 0;
      shadows.insert(std::ranges::upper_bound(shadows, edges[i - 1], {}, &Stretch::from),
                     {edges[i - 1], edges[i]});
    }
  }
  double lit = 0;
  double shadedTo = -half;
  for (const auto [from, to] : shadows) {
    lit += std::max(0.0, from - shadedTo);
    shadedTo = std::max(shadedTo, to);
  }
  // Next to a very thin shadow, the rounded pieces can add up to more than the whole.
  return std::min(1.0, (lit + (half - shadedTo)) / (2 * half));
}

} // namespace hitlab
