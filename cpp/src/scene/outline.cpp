#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"

namespace hitlab {

std::vector<Vec3> outlineInPlane(const SceneObject& object, Vec3 eye, Vec3 normal) {
  std::vector<Vec3> outline;
  if (object.shape == Shape::Sphere) {
    const Vec3 toCenter = flatten(object.center - eye, normal);
    const double radiusSquared = square(object.radius) - square(dot(object.center - eye, normal));
    const double distanceSquared = dot(toCenter, toCenter);
    if (radiusSquared < 0 || distanceSquared < kSmallest * radiusSquared || distanceSquared == 0)
      return outline;
    const double tangent = std::sqrt(std::max(0.0, distanceSquared - radiusSquared));
    for (const double side : {-1.0, 1.0}) {
      const Vec3 sight = tangent * toCenter + side * std::sqrt(radiusSquared) * cross(normal, toCenter);
      // An eye on the surface has tangents of no length, which still have a direction.
      outline.push_back(std::max(tangent, kSmallest) * directionOr(sight, {}));
    }
    return outline;
  }
  const Bounds box = boundsOf(object);
  for (unsigned index = 0; index < 8; ++index) {
    const Vec3 from = cornerOf(box, index) - eye;
    const double height = dot(from, normal);
    if (height == 0) outline.push_back(from);
    for (const unsigned axis : {1U, 2U, 4U}) {
      const Vec3 to = cornerOf(box, index | axis) - eye;
      if (oppositeSigns(height, dot(to, normal)))
        outline.push_back(from + (height / (height - dot(to, normal))) * (to - from));
    }
  }
  return outline;
}

} // namespace hitlab
