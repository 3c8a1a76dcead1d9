#include "scene/sweep.hpp"

#include "math/vector_math.hpp"
#include "scene/solids.hpp"

namespace hitlab {
namespace {

constexpr double kSkinShare = 1e-12;
constexpr int kMostAdvances = 48;

Clearance clearanceOfBox(const Bounds& box, Vec3 point) {
  Vec3 outside;
  Clearance nearestFace{-kInfinity, {}};
  for (const auto part : kParts) {
    const double above = point.*part - box.high.*part;
    const double below = box.low.*part - point.*part;
    outside.*part = std::max(above, 0.0) - std::max(below, 0.0);
    if (std::max(above, below) <= nearestFace.distance) continue;
    nearestFace = {std::max(above, below), {}};
    nearestFace.normal.*part = above >= below ? 1 : -1;
  }
  return outside == Vec3{} ? nearestFace : Clearance{length(outside), directionOr(outside, {})};
}

// Along a line, the distance to a convex solid is convex. So Newton's method from the start never passes the
// contact, and once the distance stops falling there is none.
template <class ClearanceAt>
std::optional<Touch> advance(Vec3 from, Vec3 move, double radius, double skin,
                             const ClearanceAt& clearanceAt) {
  double share = 0;
  for (int round = 1; share <= 1; ++round) {
    const auto [distance, normal] = clearanceAt(from + share * move);
    const double closing = -dot(move, normal);
    if (distance < -skin || closing <= 0.1 * kSkinShare * largestPart(move)) break;
    // A point is kept a small margin away, so that it stays on its own side of a wall that has no thickness.
    const double gap = distance - std::max(radius, skin);
    if (gap <= skin / 2 || round == kMostAdvances) return Touch{share, normal};
    share += gap / closing;
  }
  return std::nullopt;
}

} // namespace

Clearance clearanceOf(const SceneObject& object, Vec3 point) {
  if (object.shape == Shape::Box) return clearanceOfBox(boundsOf(object), point);
  const Vec3 offset = point - object.center;
  return {length(offset) - object.radius, directionOr(offset, {1, 0, 0})};
}

double skinAt(const SceneObject& object, Vec3 point) {
  return kSkinShare * (1 + largestPart(point) + (object.shape == Shape::Sphere ? object.radius : 0));
}

std::optional<Touch> sweepBall(const Scene& scene, Vec3 from, Vec3 move, double radius) {
  std::optional<Touch> first;
  const auto consider = [&](std::optional<Touch> touch, std::optional<int> object) {
    if (touch && (!first || touch->share < first->share)) first = Touch{touch->share, touch->normal, object};
  };
  const double moveSkin = kSkinShare * largestPart(move);
  int index = 0;
  for (const SceneObject& object : scene.objects) {
    const auto clearanceAt = [&](Vec3 point) { return clearanceOf(object, point); };
    consider(advance(from, move, radius, moveSkin + skinAt(object, from), clearanceAt), index++);
  }
  if (scene.ground) {
    const Vec3 up = upVector(scene.up.value_or(UpAxis::Y));
    const auto clearanceAt = [&, ground = *scene.ground](Vec3 point) {
      return Clearance{dot(point, up) - ground, up};
    };
    consider(advance(from, move, radius, moveSkin + skinAt({}, from), clearanceAt), std::nullopt);
  }
  return first;
}

} // namespace hitlab
