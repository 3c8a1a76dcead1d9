#include "hitlab/impulse.hpp"

#include "flight/flight_rule.hpp"
#include "impact/push_facts.hpp"
#include "impact/push_rule.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

Engine engineOf(const ImpulseInput& input) {
  return input.engine.value_or(Engine::Ideal);
}

Vec3 boxInertia(Vec3 size) {
  const Vec3 edges{square(size.x), square(size.y), square(size.z)};
  return Vec3{edges.y + edges.z, edges.x + edges.z, edges.x + edges.y} / 12;
}

double matterCircleInertia(double radius) {
  const double sides = 2 * std::ceil(std::clamp(radius, 10.0, 25.0) / 2);
  return square(radius) * (2 + cosDegrees(360 / sides)) / 6;
}

/// Moments of inertia about the axes through the centre, for each unit of mass. 0 means that it can't turn.
Vec3 inertiaPerMass(const SceneObject& body, Engine engine) {
  const Inertia kind = pushRuleOf(engine).inertia;
  const bool isRound = body.shape == Shape::Sphere;
  const Vec3 box = boxInertia(isRound ? 2 * body.radius * Vec3{1, 1, 1} : body.size);
  if (kind == Inertia::Fixed) return {};
  if (kind == Inertia::BoundingBox) return box;
  if (kind == Inertia::Matter) return {0, 0, 4 * (isRound ? matterCircleInertia(body.radius) : box.z)};
  if (profileOf(engine).dimensions == 2) return {0, 0, isRound ? square(body.radius) / 2 : box.z};
  return isRound ? 0.4 * square(body.radius) * Vec3{1, 1, 1} : box;
}

std::vector<Warning> responseWarnings(const ImpulseInput& input, const ImpulseResponse& response) {
  const EngineProfile& engine = profileOf(engineOf(input));
  const PushRule rule = pushRuleOf(engineOf(input));
  std::vector<Warning> warnings;
  if (engine.dimensions == 2 && input.direction.z != 0)
    warnings.push_back(warning("third-axis", {engine.label, " has no Z axis, but this push uses one."}));
  const auto warnOfCap = [&](std::string_view code, std::string_view what, Vec3 change, double cap,
                             Message unit) {
    if (cap > 0 && length(change) > cap) {
      warnings.push_back(
          warning(code, {"By default, ", engine.label, " caps ", what, " at ", numberText(cap, 4), " ",
                         join(unit), ", so the body gets less than this."}));
    }
  };
  warnOfCap("speed-cap", "speed", response.velocityChange, speedCapOf(engine, input.tickRate),
            {engine.unit.symbol, "/s"});
  warnOfCap("spin-cap", "spin", response.angularVelocityChange,
            rule.turnCap > 0 ? rule.turnCap * input.tickRate : rule.spinCap, {"rad/s"});
  return warnings;
}

} // namespace

Result<EngineImpulse> engineImpulse(const ImpulseInput& input) {
  if (auto error = validate(input)) return *error;
  const double forceSeconds = pushRuleOf(engineOf(input)).forceSeconds;
  const double periods = periodsPerSecond(profileOf(engineOf(input)).velocityPer, input.tickRate);
  return EngineImpulse{input.impulse, input.impulse * input.tickRate * square(forceSeconds),
                       input.impulse / input.mass / periods};
}

Result<ImpulseResponse> impulseResponse(const ImpulseInput& input, const SceneObject& body) {
  if (auto error = validate(input, body)) return *error;
  if (input.direction == Vec3{}) return zeroDirection("direction", "Direction");
  const Vec3 change = (input.impulse / input.mass) * directionOr(input.direction, {});
  const Vec3 moment = cross(input.point - body.center, change);
  const Vec3 inertia = inertiaPerMass(body, engineOf(input));
  const auto spin = [](double turn, double resistance) {
    return resistance > square(kSmallest) / 100 ? turn / resistance : 0;
  };
  ImpulseResponse response{change,
                           {spin(moment.x, inertia.x), spin(moment.y, inertia.y), spin(moment.z, inertia.z)}};
  response.warnings = responseWarnings(input, response);
  return response;
}

Result<PushFacts> pushFacts(const ImpulseInput& input, const SceneObject& body) {
  const Result<ImpulseResponse> response = impulseResponse(input, body);
  if (!response.ok()) return response.error();
  const PushRule rule = pushRuleOf(engineOf(input));
  return PushFacts{rule.takesImpulse, std::string(rule.forceTime),
                   rule.spinScale * response->angularVelocityChange, std::string(rule.spinUnit)};
}

} // namespace hitlab
