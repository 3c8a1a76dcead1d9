#include "hitlab/impact_goals.hpp"

#include "impact/shown_goals.hpp"
#include "math/rounding.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

double forceWith(ImpactInput input, double ImpactInput::* field, double value) {
  input.*field = value;
  return impact(input)->force;
}

} // namespace

Result<ImpactFit> fitImpact(const ImpactInput& input, const ForceGoal& goal) {
  if (auto error = validate(input, goal)) return *error;
  if (goal.wantedForce == 0) return ImpactFit{0};
  if (input.angle == 90)
    return unreachable("angle", {"At 90° the ray only grazes, so no magnitude gives any force."}, 90);
  if (input.distance >= input.maxDistance) {
    return unreachable("distance",
                       {"The ray is spent by ", input.maxDistance, " ", profileOf(input.engine).unit.symbol,
                        ", so no magnitude gives any force."},
                       input.maxDistance);
  }
  const double perMagnitude = forceWith(input, &ImpactInput::magnitude, 1);
  if (goal.wantedForce > kLargest * perMagnitude) {
    return unreachable("wantedForce", {"That force needs a magnitude over ", kLargest, "."},
                       kLargest * perMagnitude);
  }
  return ImpactFit{goal.wantedForce / perMagnitude};
}

Result<ImpactFit> roundedImpactFit(const ImpactInput& input, const ForceGoal& goal) {
  Result<ImpactFit> fit = fitImpact(input, goal);
  if (!fit.ok()) return fit;
  return ImpactFit{roundToMeet(fit->magnitude, [&](double magnitude) {
    return forceWith(input, &ImpactInput::magnitude, magnitude) >= kForgiven * goal.wantedForce;
  })};
}

Result<BreakingLimits> breakingLimits(const ImpactInput& input, const Breakable& target) {
  if (auto error = validate(input, target)) return *error;
  const double pointBlank = forceWith(input, &ImpactInput::distance, 0);
  const double headOn = forceWith(input, &ImpactInput::angle, 0);
  BreakingLimits limits;
  if (pointBlank >= target.threshold)
    limits.distance = input.maxDistance * (1 - target.threshold / pointBlank);
  if (headOn >= target.threshold)
    limits.angle = toDegrees(
        std::atan2(std::sqrt((headOn - target.threshold) * (headOn + target.threshold)), target.threshold));
  return limits;
}

} // namespace hitlab
