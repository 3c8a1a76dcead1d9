#pragma once

#include <algorithm>
#include <cmath>

#include "hitlab/hitlab.hpp"

namespace hitlab::test {

/// Negative inside the object.
inline double distanceTo(const SceneObject& object, Vec3 point) {
  const Vec3 offset = point - object.center;
  if (object.shape == Shape::Sphere) return length(offset) - object.radius;
  const Vec3 past = Vec3{std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)} - object.size / 2;
  const Vec3 outside{std::max(past.x, 0.0), std::max(past.y, 0.0), std::max(past.z, 0.0)};
  return outside == Vec3{} ? std::max({past.x, past.y, past.z}) : length(outside);
}

} // namespace hitlab::test
