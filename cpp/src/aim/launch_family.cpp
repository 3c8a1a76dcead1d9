#include "aim/launch_family.hpp"

#include <algorithm>

#include "math/search.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

constexpr int kMostTurns = 8;
/// As a share of the speed that gravity adds in one tick.
constexpr double kJumpMargin = 1e-3;

/// About the speed that it takes to reach the target.
double usualSpeedOf(const AimProblem& problem, Condition condition) {
  const double metre = 1 / problem.rule.unit.metres;
  const double distance = length(problem.target.offset) + metre;
  if (condition.measure == Measure::Time) return distance / condition.value;
  return std::sqrt(distance * (length(problem.rule.pull) + metre)) + length(problem.target.velocity);
}

} // namespace

LaunchFamily::LaunchFamily(const AimProblem& problem, Condition condition)
    : problem_(problem), condition_(condition), drifts_(drifts(problem)),
      usualSpeed_(usualSpeedOf(problem, condition)),
      // Both parts of a launch may be this fast at once.
      fastest_(std::min(kLargestCoordinate, 0.7 * (problem.rule.fastestAirspeed() -
                                                   length(problem.shooterVelocity - problem.rule.wind)))),
      heading_(problem.bearing()) {}

double LaunchFamily::openSpeed(double angle) const {
  return std::clamp(usualSpeed_ * std::tan(toRadians(angle)), -fastest_, fastest_);
}

double LaunchFamily::angleOf(double speed) const {
  return toDegrees(std::atan(speed / usualSpeed_));
}

PlaneLaunch LaunchFamily::launchAt(double angle) {
  const double value = condition_.value;
  if (condition_.measure == Measure::Speed) return {value * cosDegrees(angle), value * sinDegrees(angle)};
  const double open = openSpeed(angle);
  if (condition_.measure == Measure::LateralSpeed) return {value, open};
  if (condition_.measure != Measure::Pitch) return {open, upwardFor(open)};
  // A launch needs some speed to have a direction, which the barrel and the motor follow.
  const double speed = std::max(open, 1e-9 * usualSpeed_);
  return {speed * cosDegrees(value), speed * sinDegrees(value)};
}

double LaunchFamily::upwardFor(double forward) {
  const double wanted = condition_.value;
  const double tolerance = 1e-13 * (condition_.measure == Measure::Peak ? wanted : usualSpeed_ * wanted);
  const auto excess = [&](double upward) {
    const double height = condition_.measure == Measure::Peak
                              ? peakHeight(problem_, {forward, upward}, heading_, 4 * wanted) - wanted
                              : flyFor(problem_, {forward, upward}, heading_, wanted).height;
    return std::abs(height) <= tolerance ? 0 : height;
  };
  const double guess = std::abs(upward_) < fastest_ ? upward_ : 0;
  upward_ = findRisingRoot(guess, usualSpeed_ / 8, -fastest_, fastest_, excess);
  const FlightRule& rule = problem_.rule;
  if (condition_.measure == Measure::Peak || rule.modifiers.fallGravityScale == 1) return upward_;
  if (std::abs(excess(upward_)) <= 1e3 * tolerance) return upward_;
  const double margin = kJumpMargin * rule.gravity * rule.tick();
  return upward_ +
         (std::abs(excess(upward_ - margin)) < std::abs(excess(upward_ + margin)) ? -margin : margin);
}

Pass LaunchFamily::passOf(PlaneLaunch launch, double from) const {
  if (condition_.measure == Measure::Time) return flyFor(problem_, launch, heading_, condition_.value);
  return flyPast(problem_, launch, heading_, {from, condition_.measure == Measure::Peak});
}

// The first turn points at the target. Where the shot drifts, the secant method corrects that.
TrialShot LaunchFamily::at(double angle, double from) {
  TrialShot trial;
  double turn = 0;
  double asideBefore = 0;
  for (int turns = 0; turns < kMostTurns; ++turns) {
    const PlaneLaunch launch = launchAt(angle);
    trial = {launch, heading_, passOf(launch, from)};
    const Pass& pass = trial.pass;
    const double enough = 0.05 * std::abs(pass.miss) + 1e-13 * problem_.target.travel(pass.time);
    const bool isNearEnough = std::abs(pass.targetAside) <= enough && pass.targetAhead >= 0;
    if (drifts_ && isNearEnough) break;
    const double gained = asideBefore - pass.targetAside;
    const bool hasSlope = turns > 0 && gained != 0 && pass.targetAhead >= 0;
    turn = hasSlope ? std::clamp(turn * pass.targetAside / gained, -1.0, 1.0)
                    : std::atan2(pass.targetAside, pass.targetAhead);
    asideBefore = pass.targetAside;
    const Vec3 side = cross(heading_, problem_.rule.up);
    heading_ = directionOr(std::cos(turn) * heading_ + std::sin(turn) * side, heading_);
    if (drifts_) continue;
    // Without drift, the flight is the same at any heading.
    trial.heading = heading_;
    break;
  }
  return trial;
}

double LaunchFamily::anglePerTick(double angle) {
  constexpr double kNudge = 1e-4;
  constexpr double kWidest = 5;
  const double upwardPerDegree = std::abs(launchAt(angle + kNudge).upward - launchAt(angle).upward) / kNudge;
  return std::min(kWidest, problem_.rule.gravity * problem_.rule.tick() / (upwardPerDegree + kSmallest));
}

TrialShot LaunchFamily::besideTheJump(double angle) {
  // With a fixed flight time, the discontinuity is in the upward speed, and `upwardFor` has already avoided
  // it.
  if (condition_.measure == Measure::Time) return at(angle);
  const double step = kJumpMargin * anglePerTick(angle);
  const TrialShot before = at(angle - step);
  const TrialShot after = at(angle + step);
  return std::abs(before.pass.miss) < std::abs(after.pass.miss) ? before : after;
}

} // namespace hitlab
