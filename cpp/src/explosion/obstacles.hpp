#pragma once

#include "math/vector_math.hpp"
#include "scene/solids.hpp"

namespace hitlab {

/// The scene without its floors: whatever lies under the blast's plane and at most touches it. A wall that
/// stands on the plane stays, and so does a flat shape drawn in it.
inline Scene obstaclesTo(Vec3 blast, const Scene& scene) {
  const Vec3 up = upVector(scene.up.value_or(UpAxis::Y));
  Scene obstacles = scene;
  std::erase_if(obstacles.objects, [&](const SceneObject& object) {
    const auto [low, high] = boundsOf(object);
    const double height = std::abs(dot(high - low, up));
    const double rounding = 1e-12 * (height + std::abs(dot(blast, up)));
    return height > rounding && dot(object.center - blast, up) + height / 2 <= rounding / 2;
  });
  return obstacles;
}

} // namespace hitlab
