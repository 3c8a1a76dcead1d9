#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "hitlab/scene.hpp"
#include "math/axes.hpp"

namespace hitlab {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Bounds {
  Vec3 low;
  Vec3 high;
};

inline Bounds boundsOf(const SceneObject& object) {
  const Vec3 half = object.shape == Shape::Box ? object.size / 2 : object.radius * Vec3{1, 1, 1};
  return {object.center - half, object.center + half};
}

/// One of a box's eight corners, by a bit for each axis.
inline Vec3 cornerOf(const Bounds& box, unsigned index) {
  return {(index & 1U) != 0 ? box.high.x : box.low.x, (index & 2U) != 0 ? box.high.y : box.low.y,
          (index & 4U) != 0 ? box.high.z : box.low.z};
}

/// From `eye`, the offsets that can bound an object as it is seen within a plane through the eye: the corners
/// of a box's cross-section, or where the tangents touch a sphere's. None if the plane misses it.
std::vector<Vec3> outlineInPlane(const SceneObject& object, Vec3 eye, Vec3 normal);

/// The ground as a box that has one face.
Bounds groundBounds(double height, UpAxis up);

/// Where a path enters a solid: at a distance for a ray, at a time for a flight.
struct Entry {
  double at = 0;
  Vec3 normal;
};

/// The slab test, for any path along which no coordinate turns back. `crossing(part, level)` tells when a
/// coordinate that starts at or before `level` gets there, or infinity. A path that starts inside has no
/// entry.
template <class Crossing>
std::optional<Entry> enterBox(const Bounds& box, Vec3 start, Vec3 heading, const Crossing& crossing) {
  Entry entry{-kInfinity, {}};
  double exit = kInfinity;
  for (const auto part : kParts) {
    const double sign = heading.*part < 0 ? -1 : 1;
    const double near = sign > 0 ? box.low.*part : box.high.*part;
    const double far = sign > 0 ? box.high.*part : box.low.*part;
    const double toNear = sign * (near - start.*part);
    const double toFar = sign * (far - start.*part);
    if (heading.*part == 0) {
      if (toNear > 0 || toFar < 0) return std::nullopt;
      continue;
    }
    if (toFar <= 0) return std::nullopt;
    exit = std::min(exit, crossing(part, far));
    const double at = toNear < 0 ? -kInfinity : crossing(part, near);
    if (at <= entry.at) continue;
    entry = {at, {}};
    entry.normal.*part = -sign;
  }
  if (!std::isfinite(entry.at) || entry.at > exit) return std::nullopt;
  return entry;
}

/// `direction` is a unit vector.
std::optional<Entry> rayEntry(const SceneObject& object, Vec3 origin, Vec3 direction);

/// Whether the object lies on the ray before `distance`.
bool blocks(const SceneObject& object, Vec3 origin, Vec3 direction, double distance);

/// Whether any object does.
bool isShadowed(const Scene& scene, Vec3 origin, Vec3 direction, double distance);

} // namespace hitlab
