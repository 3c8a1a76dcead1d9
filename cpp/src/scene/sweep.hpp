#pragma once

#include <optional>

#include "hitlab/scene.hpp"

namespace hitlab {

/// From a solid's surface to a point.
struct Clearance {
  /// Negative inside.
  double distance = 0;
  /// Outwards, at the nearest point of the surface.
  Vec3 normal;
};

Clearance clearanceOf(const SceneObject& object, Vec3 point);

/// A gap that rounding can't close, for a point near a solid.
double skinAt(const SceneObject& object, Vec3 point);

struct Touch {
  /// The share of the move that is made before the hit.
  double share = 0;
  Vec3 normal;
  std::optional<int> object = std::nullopt;
};

/// The first surface that a ball on a straight move runs into, in a scene whose `up` is set. A ball passes
/// out of whatever holds its centre, and meets what it only overlaps as soon as it moves further in.
std::optional<Touch> sweepBall(const Scene& scene, Vec3 from, Vec3 move, double radius);

} // namespace hitlab
