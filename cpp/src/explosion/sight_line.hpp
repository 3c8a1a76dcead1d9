#pragma once

#include <span>

#include "hitlab/scene.hpp"

namespace hitlab {

/// A line across the blast's line of sight to its middle, from -half to +half.
struct SightLine {
  Vec3 blast;
  /// Unit vectors, at right angles.
  Vec3 ahead;
  Vec3 across;
  double distance = 0;
  double half = 0;

  /// The exact share of it that no object hides.
  [[nodiscard]] double exposure(std::span<const SceneObject> objects) const;
};

} // namespace hitlab
