#pragma once

#include <algorithm>
#include <cmath>

#include "../cpp/distance.hpp"
#include "checks.hpp"

namespace hitlab::test {

/// For a `RayHit` or a `PathHit`, whose path was worked out from terms of this size. A ball's centre stops a
/// radius off, or nearer if it overlapped that surface at its `start`.
template <class Hit>
void requireOnSurface(const Hit& hit, const Scene& scene, Vec3 up, double size, double radius = 0,
                      Vec3 start = {}) {
  requireAtMost(std::abs(length(hit.normal) - 1), 1e-12, "a normal has a length of 1");
  require(hit.object || scene.ground, "a hit is on an object or the ground");
  const SceneObject* object = hit.object ? &scene.objects.at(static_cast<std::size_t>(*hit.object)) : nullptr;
  const auto gapAt = [&](Vec3 point) {
    return object ? distanceTo(*object, point) : dot(point, up) - *scene.ground;
  };
  if (object)
    size += length(object->center) + (object->shape == Shape::Box ? length(object->size) : object->radius);
  const double margin = 1e-12 * (1 + size);
  const bool overlapped = radius > 0 && gapAt(start) < radius * (1 + 1e-8);
  requireAtMost(gapAt(hit.point) - radius, margin, "a hit is at its surface");
  requireAtMost((overlapped ? 0 : radius) - gapAt(hit.point), margin, "a hit is not past its surface");
}

} // namespace hitlab::test
