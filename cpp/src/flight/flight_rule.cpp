#include "flight/flight_rule.hpp"

#include "math/axes.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {

Result<FlightRule> FlightRule::of(const AimInput& input) {
  if (auto error = validate(input)) return *error;
  const EngineProfile& engine = profileOf(input.engine);
  const TickRule ticks{.order = engine.order,
                       .subSteps = engine.subSteps,
                       .dampingRule = engine.dampingRule,
                       .damping = input.damping.value_or(engine.damping),
                       .tickRate = input.tickRate.value_or(engine.tickRate)};
  if (ticks.dampingRule == DampingRule::SharePerSecond && ticks.damping > 1) {
    return invalidInput("damping", {"Damping must be from 0 to 1 in ", engine.label,
                                    ", where it is the share of speed lost each second."});
  }
  const UpAxis axis = upAxisOf(input);
  const Vec3 up = upVector(axis);
  const Vec3 forward =
      headingOr(input.forward.value_or(axis == UpAxis::Y ? Vec3{0, 0, 1} : Vec3{1, 0, 0}), up, {});
  if (forward == Vec3{})
    return invalidInput("forward",
                        {"Forward must have a horizontal part: it can't be zero or along the up axis."});
  return FlightRule{.ticks = ticks,
                    .law = FlightLaw::of(ticks),
                    .gravity = input.gravity.value_or(engine.gravity),
                    .upAxis = axis,
                    .up = up,
                    .forward = forward,
                    .speedCap = engine.stepCap > 0 ? engine.stepCap * ticks.tickRate : engine.speedCap,
                    .unit = engine.unit,
                    .dimensions = engine.dimensions,
                    .engineLabel = engine.label};
}

} // namespace hitlab
