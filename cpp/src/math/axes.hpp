#pragma once

#include <array>

#include "hitlab/engine.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab {

inline constexpr std::array kParts{&Vec3::x, &Vec3::y, &Vec3::z};

constexpr Vec3 upVector(UpAxis axis) {
  if (axis == UpAxis::Z) return {0, 0, 1};
  return {0, axis == UpAxis::Y ? 1.0 : -1.0, 0};
}

/// Maps an engine's axes to the view's: x right, y up and z towards the viewer.
class Axes {
public:
  // Swapping y with z, or negating y, already changes the handedness once.
  Axes(UpAxis up, bool leftHanded) : up_(up), depthSign_(leftHanded == (up == UpAxis::Y) ? -1 : 1) {}

  [[nodiscard]] Vec3 toView(Vec3 v) const {
    if (up_ == UpAxis::Z) return {v.x, v.z, depthSign_ * v.y};
    return {v.x, up_ == UpAxis::Y ? v.y : -v.y, depthSign_ * v.z};
  }

  [[nodiscard]] Vec3 fromView(Vec3 v) const {
    if (up_ == UpAxis::Z) return {v.x, depthSign_ * v.z, v.y};
    return toView(v);
  }

  /// The level direction to the right of someone who looks along a level one.
  [[nodiscard]] Vec3 rightOf(Vec3 heading) const { return fromView(cross(toView(heading), {0, 1, 0})); }

private:
  UpAxis up_;
  double depthSign_;
};

} // namespace hitlab
