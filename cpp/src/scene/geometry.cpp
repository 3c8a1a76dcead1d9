#include "hitlab/geometry.hpp"

#include "math/vector_math.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// The shortest turn from +Y to a unit vector.
Quaternion tiltOnto(Vec3 up) {
  const Vec3 axis = directionOr(cross({0, 1, 0}, up), {1, 0, 0});
  return rotationAbout(axis, 90 - elevation(up, {0, 1, 0}));
}

Vec3 rotate(Quaternion q, Vec3 v) {
  const Vec3 axis{q.x, q.y, q.z};
  return v + 2 * cross(axis, cross(axis, v) + q.w * v);
}

} // namespace

Result<PlaneProjection> projectOnPlane(const PlaneInput& input) {
  if (auto error = validate(input)) return *error;
  if (input.normal == Vec3{}) return zeroDirection("normal", "Normal");
  return PlaneProjection{flatten(input.vector, directionOr(input.normal, {}))};
}

Result<SignedAngle> signedAngle(const AngleInput& input) {
  if (auto error = validate(input)) return *error;
  if (input.axis == Vec3{}) return zeroDirection("axis", "Axis");
  return SignedAngle{angleAbout(input.from, input.to, directionOr(input.axis, {}))};
}

Result<CursorFrame> cursorFrame(const CursorInput& input) {
  if (auto error = validate(input)) return *error;
  if (input.normal == Vec3{}) return zeroDirection("normal", "Normal");
  const Vec3 up = directionOr(input.normal, {});
  const Quaternion tilt = tiltOnto(up);
  const Vec3 tangent = rotate(tilt, {0, 0, 1});
  // A second projection removes what rounding left of the normal in a very short first one.
  const Vec3 forward = headingOr(headingOr(input.point - input.origin, up, tangent), up, tangent);
  return CursorFrame{up, forward, cross(up, forward),
                     rotationAbout(up, angleAbout(tangent, forward, up)) * tilt};
}

} // namespace hitlab
