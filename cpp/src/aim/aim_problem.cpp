#include "aim/aim_problem.hpp"

#include <algorithm>

#include "flight/aim_rule.hpp"
#include "math/axes.hpp"
#include "math/vector_math.hpp"

namespace hitlab {

Result<AimProblem> AimProblem::of(const AimInput& input) {
  const Result<FlightRule> rule = flightRuleOf(input);
  if (!rule.ok()) return rule.error();
  return AimProblem{.rule = *rule,
                    .origin = input.origin,
                    .target = {input.target - input.origin, input.targetVelocity, input.targetAcceleration},
                    .shooterVelocity = input.shooterVelocity,
                    .barrelLength = input.barrelLength};
}

Path AimProblem::launched(Vec3 velocity) const {
  if (barrelLength == 0) return {rule, origin, velocity};
  return {rule, origin, velocity, barrelLength * directionOr(velocity - shooterVelocity, bearing())};
}

Vec3 AimProblem::bearing() const {
  return headingOr(target.offset, rule.up, rule.forward);
}

Vec3 AimProblem::right() const {
  return Axes(rule.upAxis, rule.leftHanded).rightOf(bearing());
}

Shot AimProblem::fly(Vec3 muzzleVelocity, double time) const {
  const Path path = pathOf(muzzleVelocity);
  const Vec3 up = rule.up;
  const Vec3 velocity = path.launchVelocity();
  const double apexTime = path.peakTime(time);
  const Vec3 peak = path.offsetAt(apexTime);
  const Vec3 end = path.offsetAt(time);
  const Vec3 endVelocity = path.velocityAt(time);
  return {.velocity = velocity,
          .muzzleVelocity = velocity - shooterVelocity,
          .speed = length(muzzleVelocity),
          .pitch = elevation(muzzleVelocity, up),
          .yaw = angleAbout(rule.forward, muzzleVelocity, up),
          .time = time,
          .apex = std::max(0.0, dot(peak, up)),
          .apexTime = apexTime,
          .apexPoint = origin + peak,
          .miss = length(end - target.at(time)),
          .hitPoint = origin + end,
          .impactSpeed = length(endVelocity),
          .impactAngle = elevation(endVelocity, up)};
}

} // namespace hitlab
