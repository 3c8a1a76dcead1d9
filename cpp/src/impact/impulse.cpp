#include "hitlab/impulse.hpp"

#include "math/vector_math.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// Moments of inertia about the axes through the centre, for each unit of mass.
Vec3 inertiaPerMass(const SceneObject& body) {
  if (body.shape == Shape::Sphere) return 0.4 * square(body.radius) * Vec3{1, 1, 1};
  const Vec3 edges{square(body.size.x), square(body.size.y), square(body.size.z)};
  return Vec3{edges.y + edges.z, edges.x + edges.z, edges.x + edges.y} / 12;
}

} // namespace

Result<EngineImpulse> engineImpulse(const ImpulseInput& input) {
  if (auto error = validate(input)) return *error;
  return EngineImpulse{input.impulse, input.impulse * input.tickRate, input.impulse / input.mass};
}

Result<ImpulseResponse> impulseResponse(const ImpulseInput& input, const SceneObject& body) {
  if (auto error = validate(input, body)) return *error;
  if (input.direction == Vec3{}) return zeroDirection("direction", "Direction");
  const Vec3 change = (input.impulse / input.mass) * directionOr(input.direction, {});
  const Vec3 moment = cross(input.point - body.center, change);
  const Vec3 inertia = inertiaPerMass(body);
  const auto spin = [](double turn, double resistance) {
    return resistance > square(kSmallest) / 100 ? turn / resistance : 0;
  };
  return ImpulseResponse{change,
                         {spin(moment.x, inertia.x), spin(moment.y, inertia.y), spin(moment.z, inertia.z)}};
}

} // namespace hitlab
