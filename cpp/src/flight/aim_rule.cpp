#include "flight/aim_rule.hpp"

#include <algorithm>

#include "math/axes.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

std::optional<Error> checkDamping(const TickRule& ticks) {
  const bool isLost =
      ticks.dampingRule == DampingRule::SharePerSecond || ticks.dampingRule == DampingRule::SharePerTick;
  if (ticks.damping > 1 && (isLost || ticks.dampingRule == DampingRule::KeptPerSecond)) {
    return invalidInput("damping", {"Damping must be from 0 to 1 here, where it is the share of speed ",
                                    isLost ? "lost each " : "kept each ",
                                    ticks.dampingRule == DampingRule::SharePerTick ? "tick." : "second."});
  }
  if (ticks.damping == 1 && isLost && ticks.order == StepOrder::Continuous)
    return invalidInput("damping",
                        {"Damping must be below 1 here: continuous motion can't lose all its speed."});
  return std::nullopt;
}

/// A heavier fall has no effect on a shot without gravity, so such a shot keeps its closed form.
Modifiers modifiersOf(const AimInput& input, double gravity, double tickRate) {
  return {.thrust = input.thrust,
          .burnTicks = input.burnTime ? ticksStartingBefore(*input.burnTime, tickRate) : HUGE_VAL,
          .fallGravityScale = gravity > 0 ? input.fallGravityScale : 1,
          .maxSpeed = input.maxSpeed.value_or(HUGE_VAL),
          .maxFallSpeed = input.maxFallSpeed.value_or(HUGE_VAL)};
}

} // namespace

Result<FlightRule> flightRuleOf(const AimInput& input) {
  if (auto error = validate(input)) return *error;
  const EngineProfile engine =
      input.motion == Motion::Script ? scripted(profileOf(input.engine)) : profileOf(input.engine);
  const double worldGravity = input.gravity.value_or(engine.gravity);
  const double gravity = worldGravity * input.gravityScale;
  const StepOrder worldOrder = input.order.value_or(engine.order);
  TickRule ticks{.order = worldOrder,
                 .subSteps = input.subSteps.value_or(engine.subSteps),
                 .dampingRule = input.dampingRule.value_or(engine.dampingRule),
                 .damping = input.damping.value_or(engine.damping),
                 .tickRate = input.tickRate.value_or(engine.tickRate)};
  if (auto error = checkDamping(ticks)) return *error;
  const Modifiers modifiers = modifiersOf(input, gravity, ticks.tickRate);
  // Modifiers need ticks. Verlet steps are used because they lie on the continuous arc.
  if (modifiers.any() && worldOrder == StepOrder::Continuous) ticks.order = StepOrder::Verlet;
  const UpAxis axis = upAxisOf(input);
  const Vec3 up = upVector(axis);
  const Vec3 forward =
      headingOr(input.forward.value_or(axis == UpAxis::Y ? Vec3{0, 0, 1} : Vec3{1, 0, 0}), up, {});
  if (forward == Vec3{})
    return invalidInput("forward",
                        {"Forward must have a horizontal part: it can't be zero or along the up axis."});
  const FlightRule rule{.ticks = ticks,
                        .law = FlightLaw::of(ticks),
                        .gravity = gravity,
                        .pull = input.acceleration - gravity * up,
                        .drag = input.drag,
                        .wind = input.wind,
                        .upAxis = axis,
                        .up = up,
                        .forward = forward,
                        .speedCap = input.speedCap.value_or(speedCapOf(engine, ticks.tickRate)),
                        .unit = engine.unit,
                        .dimensions = engine.dimensions,
                        .leftHanded = engine.leftHanded,
                        .velocityPer = engine.velocityPer,
                        .engineLabel = input.motion == Motion::Script ? "Your script" : engine.label,
                        .modifiers = modifiers,
                        .isModified = modifiers.any(),
                        .worldGravity = worldGravity,
                        .worldOrder = worldOrder};
  if (rule.drag > 0) {
    const double carried = length(input.shooterVelocity - rule.wind);
    if (auto error = rule.checkAirspeed(std::max(carried, rule.settledAirspeed()))) return *error;
  }
  return rule;
}

const char* modifierKeyOf(const FlightRule& rule) {
  const Modifiers& modifiers = rule.modifiers;
  if (modifiers.thrust > 0) return "thrust";
  if (modifiers.maxSpeed < HUGE_VAL) return "maxSpeed";
  return modifiers.maxFallSpeed < HUGE_VAL ? "maxFallSpeed" : "fallGravityScale";
}

} // namespace hitlab
