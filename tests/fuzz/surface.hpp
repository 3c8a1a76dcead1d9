#pragma once

#include <algorithm>
#include <cmath>

#include "checks.hpp"

namespace hitlab::test {

/// Negative inside the object.
inline double distanceTo(const SceneObject& object, Vec3 point) {
  const Vec3 offset = point - object.center;
  if (object.shape == Shape::Sphere) return length(offset) - object.radius;
  const Vec3 past = Vec3{std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)} - object.size / 2;
  const Vec3 outside{std::max(past.x, 0.0), std::max(past.y, 0.0), std::max(past.z, 0.0)};
  return outside == Vec3{} ? std::max({past.x, past.y, past.z}) : length(outside);
}

/// For a `RayHit` or a `PathHit`, whose path was worked out from terms of this size. A ball's centre stops a
/// radius off.
template <class Hit>
void requireOnSurface(const Hit& hit, const Scene& scene, Vec3 up, double size, double radius = 0) {
  requireAtMost(std::abs(length(hit.normal) - 1), 1e-12, "a normal has a length of 1");
  if (!hit.object) {
    require(scene.ground.has_value(), "a hit is on an object or the ground");
    requireAtMost(std::abs(dot(hit.point, up) - *scene.ground - radius), 1e-12 * (1 + size),
                  "a hit is on the ground");
    return;
  }
  const SceneObject& object = scene.objects.at(static_cast<std::size_t>(*hit.object));
  const double extent =
      length(object.center) + (object.shape == Shape::Box ? length(object.size) : object.radius);
  requireAtMost(std::abs(distanceTo(object, hit.point) - radius), 1e-12 * (1 + size + extent),
                "a hit is on its object");
}

} // namespace hitlab::test
