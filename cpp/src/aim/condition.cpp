#include "aim/condition.hpp"

#include "math/vector_math.hpp"

namespace hitlab {

double measureOf(Measure measure, Vec3 muzzleVelocity, Vec3 up) {
  if (measure == Measure::Speed) return length(muzzleVelocity);
  if (measure == Measure::LateralSpeed) return length(flatten(muzzleVelocity, up));
  return measure == Measure::Pitch ? elevation(muzzleVelocity, up) : dot(muzzleVelocity, up);
}

Vec3 conform(Vec3 muzzleVelocity, Condition condition, Vec3 up) {
  const Vec3 flat = flatten(muzzleVelocity, up);
  switch (condition.measure) {
  case Measure::Speed:
    return condition.value * directionOr(muzzleVelocity, up);
  case Measure::LateralSpeed:
    return condition.value * directionOr(flat, {}) + dot(muzzleVelocity, up) * up;
  case Measure::Pitch:
    return length(muzzleVelocity) * pitchedUp(directionOr(flat, {}), up, condition.value);
  case Measure::UpwardSpeed:
    return flat + condition.value * up;
  case Measure::Peak:
  case Measure::Time:
    break;
  }
  return muzzleVelocity;
}

void Solutions::addIfItHits(const AimProblem& problem, Vec3 muzzleVelocity, double time) {
  const FlightRule& rule = problem.rule;
  const Vec3 velocity = muzzleVelocity + problem.shooterVelocity;
  const bool isAllowed =
      largestPart(velocity) <= kLargest && length(velocity - rule.wind) <= rule.fastestAirspeed();
  if (!isAllowed || count == items.size()) return;
  const Weights weights = rule.law.position(time);
  // Drag can take nearly all of a launch's speed, so the speed says little about how far the shot went.
  const double carried = rule.drag > 0 ? largestPart(rule.wind) : largestPart(muzzleVelocity);
  const double travel = problem.target.travel(time) + problem.barrelLength +
                        weights.launch * (carried + largestPart(problem.shooterVelocity)) +
                        std::abs(weights.gravity) * largestPart(rule.pull);
  const bool isExact = problem.isAnalytic();
  const Vec3 end = isExact ? rule.mix(weights, velocity) : problem.launched(velocity).offsetAt(time);
  if (length(end - problem.target.at(time)) <= (isExact ? 1e-12 : 1e-9) * travel)
    items[count++] = {muzzleVelocity, time};
}

} // namespace hitlab
