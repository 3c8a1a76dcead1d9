#include <algorithm>

#include "math/vector_math.hpp"
#include "scene/solids.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

std::optional<Entry> rayIntoBox(const Bounds& box, Vec3 origin, Vec3 direction) {
  return enterBox(box, origin, direction,
                  [&](auto part, double level) { return (level - origin.*part) / direction.*part; });
}

std::optional<Entry> rayIntoSphere(const SceneObject& sphere, Vec3 origin, Vec3 direction) {
  const Vec3 toCenter = sphere.center - origin;
  const double along = dot(toCenter, direction);
  if (along <= 0 || dot(toCenter, toCenter) < square(sphere.radius)) return std::nullopt;
  // From the nearest point of the line, which stays accurate for a small sphere far away.
  const Vec3 aside = along * direction - toCenter;
  const double depthSquared = square(sphere.radius) - dot(aside, aside);
  if (depthSquared < 0) return std::nullopt;
  const double depth = std::sqrt(depthSquared);
  return Entry{std::max(0.0, along - depth), directionOr(aside - depth * direction, -direction)};
}

} // namespace

Bounds groundBounds(double height, UpAxis up) {
  Bounds ground{{-kInfinity, -kInfinity, -kInfinity}, {kInfinity, kInfinity, kInfinity}};
  if (up == UpAxis::Y) ground.high.y = height;
  if (up == UpAxis::Z) ground.high.z = height;
  if (up == UpAxis::NegativeY) ground.low.y = -height;
  return ground;
}

std::optional<Entry> rayEntry(const SceneObject& object, Vec3 origin, Vec3 direction) {
  return object.shape == Shape::Box ? rayIntoBox(boundsOf(object), origin, direction)
                                    : rayIntoSphere(object, origin, direction);
}

bool blocks(const SceneObject& object, Vec3 origin, Vec3 direction, double distance) {
  const std::optional<Entry> entry = rayEntry(object, origin, direction);
  return entry && entry->at < distance;
}

bool isShadowed(const Scene& scene, Vec3 origin, Vec3 direction, double distance) {
  return std::ranges::any_of(
      scene.objects, [&](const SceneObject& object) { return blocks(object, origin, direction, distance); });
}

Result<RayHit> raycast(const Scene& scene, const Ray& ray) {
  if (auto error = validate(scene, ray)) return *error;
  if (ray.direction == Vec3{}) return zeroDirection("direction", "Ray Direction");
  const Vec3 direction = directionOr(ray.direction, {});
  RayHit nearest;
  const auto consider = [&](std::optional<Entry> entry, std::optional<int> object) {
    if (!entry || entry->at > ray.maxDistance || (nearest.hit && entry->at >= nearest.distance)) return;
    const double angle = toDegrees(
        std::atan2(length(cross(direction, entry->normal)), std::abs(dot(direction, entry->normal))));
    nearest = {true, ray.origin + entry->at * direction, entry->normal, entry->at + 0.0, angle, object};
  };
  int index = 0;
  for (const SceneObject& object : scene.objects)
    consider(rayEntry(object, ray.origin, direction), index++);
  if (scene.ground)
    consider(rayIntoBox(groundBounds(*scene.ground, scene.up.value_or(UpAxis::Y)), ray.origin, direction),
             std::nullopt);
  return nearest;
}

} // namespace hitlab
