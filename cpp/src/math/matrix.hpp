#pragma once

#include <array>

#include "hitlab/vec3.hpp"

namespace hitlab {

struct Matrix {
  std::array<Vec3, 3> columns;

  static constexpr Matrix identity() { return {{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}}; }

  /// The matrix of a linear function of a vector.
  template <class Function>
  static Matrix of(const Function& function) {
    return {{function(Vec3{1, 0, 0}), function(Vec3{0, 1, 0}), function(Vec3{0, 0, 1})}};
  }

  constexpr Vec3 operator*(Vec3 v) const { return v.x * columns[0] + v.y * columns[1] + v.z * columns[2]; }

  /// The vector that this turns into `v`, by Cramer's rule. Not finite if there is none.
  [[nodiscard]] constexpr Vec3 solve(Vec3 v) const {
    const auto& [a, b, c] = columns;
    return Vec3{dot(v, cross(b, c)), dot(v, cross(c, a)), dot(v, cross(a, b))} / dot(a, cross(b, c));
  }
};

} // namespace hitlab
