#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hitlab/vec3.hpp"

namespace hitlab {

constexpr double square(double value) {
  return value * value;
}
constexpr double toRadians(double degrees) {
  return degrees * (std::numbers::pi / 180);
}
constexpr double toDegrees(double radians) {
  return radians * (180 / std::numbers::pi);
}

/// Folding in degrees is exact, so whole right angles are too.
inline double sinDegrees(double degrees) {
  const double turned = degrees - 360 * std::round(degrees / 360);
  return std::sin(toRadians(std::abs(turned) > 90 ? std::copysign(180.0, turned) - turned : turned));
}
/// Exactly 0 at a right angle, which cos(pi / 2) is not.
inline double cosDegrees(double degrees) {
  return sinDegrees(90 - std::abs(degrees));
}

/// The smallest 1, 2 or 5 times a power of ten that is at least `size`.
inline double roundStep(double size) {
  const double decade = std::pow(10.0, std::floor(std::log10(size)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * decade >= size) return factor * decade;
  }
  return 10 * decade;
}

inline double largestPart(Vec3 v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

/// The unit vector along `v`, however short it is; `fallback` for the zero vector.
inline Vec3 directionOr(Vec3 v, Vec3 fallback) {
  const double scale = largestPart(v);
  if (scale == 0) return fallback;
  const Vec3 scaled = v / scale;
  return scaled / length(scaled);
}

/// `v` projected on the plane with this unit normal.
constexpr Vec3 flatten(Vec3 v, Vec3 normal) {
  return v - dot(v, normal) * normal;
}

/// The unit direction of `v` within a plane; `fallback` when only rounding error lies in that plane.
inline Vec3 headingOr(Vec3 v, Vec3 normal, Vec3 fallback) {
  const Vec3 flat = flatten(directionOr(v, {}), normal);
  return largestPart(flat) > 1e-12 ? directionOr(flat, fallback) : fallback;
}

/// Degrees from `from` to `to` about a unit axis, above -180 and up to 180; 0 if either lies along the axis.
inline double angleAbout(Vec3 from, Vec3 to, Vec3 axis) {
  const Vec3 a = headingOr(from, axis, {});
  const Vec3 b = headingOr(to, axis, {});
  // Adding 0 turns -0 into 0, whose sign would otherwise pick the branch of atan2.
  const double degrees = toDegrees(std::atan2(dot(axis, cross(a, b)) + 0.0, dot(a, b) + 0.0));
  return degrees <= -180 ? 180 : degrees;
}

/// Degrees above the plane with this unit normal.
inline double elevation(Vec3 v, Vec3 up) {
  return toDegrees(std::atan2(dot(v, up), length(flatten(v, up))));
}

inline Vec3 pitchedUp(Vec3 heading, Vec3 up, double degrees) {
  return cosDegrees(degrees) * heading + sinDegrees(degrees) * up;
}

inline Quaternion rotationAbout(Vec3 axis, double degrees) {
  const Vec3 part = sinDegrees(degrees / 2) * axis;
  return {part.x, part.y, part.z, cosDegrees(degrees / 2)};
}

constexpr Quaternion operator*(Quaternion a, Quaternion b) {
  const Vec3 u{a.x, a.y, a.z};
  const Vec3 v{b.x, b.y, b.z};
  const Vec3 part = a.w * v + b.w * u + cross(u, v);
  return {part.x, part.y, part.z, a.w * b.w - dot(u, v)};
}

} // namespace hitlab
