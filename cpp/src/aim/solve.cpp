#include "aim/solve.hpp"

#include <algorithm>

#include "aim/flight_time.hpp"
#include "aim/launch_scan.hpp"
#include "aim/shooting.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

Solutions solveCondition(const AimProblem& problem, Condition condition, double notBefore = 0) {
  if (!problem.isAnalytic()) return shootToMeet(problem, condition);
  Solutions solutions;
  for (const double time : timesThatMeet(problem, condition)) {
    if (time >= notBefore)
      solutions.addIfItHits(problem, conform(muzzleFor(problem, time), condition, problem.rule.up), time);
  }
  return solutions;
}

Solutions solveTime(const AimProblem& problem, double time) {
  if (!problem.isAnalytic()) return shootInTime(problem, time);
  Solutions solutions;
  solutions.addIfItHits(problem, muzzleFor(problem, time), time);
  return solutions;
}

Solutions solveLeastSpeed(const AimProblem& problem) {
  if (!problem.isAnalytic()) return shootSlowest(problem);
  const Sample least = extremeOf(problem, Measure::Speed, Extreme::Least);
  // A least value at either end of the search is only approached, never reached.
  for (const double end : {kShortestFlight, kLongestFlight}) {
    if (length(muzzleFor(problem, end)) <= least.value * (1 + 1e-12)) return {};
  }
  return solveTime(problem, least.at);
}

bool leavesSpeedOpen(const AimProblem& problem, Condition condition) {
  if (condition.measure == Measure::Speed) return false;
  return problem.isAnalytic() ? holdsAtAnyTime(problem, condition) : holdsForEveryShot(problem, condition);
}

Solutions solveAnySpeed(const AimProblem& problem, Condition condition, double speed) {
  Solutions solutions{.anySpeed = true};
  for (const Solutions& candidates :
       {solveLeastSpeed(problem), solveCondition(problem, {Measure::Speed, speed})}) {
    for (const auto& [muzzle, time, isExact] : candidates) {
      // A shot that is merely dropped has no pitch to match.
      const bool dropped =
          condition.measure == Measure::Pitch && length(muzzle) < 1e-6 * problem.rule.fall() * time;
      if (solutions.count == 0 && !dropped)
        solutions.addIfItHits(problem, conform(muzzle, condition, problem.rule.up), time);
    }
  }
  return solutions;
}

Solutions solveApex(const AimProblem& problem, double apex) {
  const double fall = problem.rule.fall();
  if (fall <= 0) return {};
  if (!problem.isAnalytic()) return shootToMeet(problem, {Measure::Peak, apex});
  const FlightLaw& law = problem.rule.law;
  const auto excess = [&](double speed) { return law.height(speed, fall, law.peakTime(speed, fall)) - apex; };
  double upward = 0;
  if (apex > 0) {
    const Sample slowest{kSmallest, excess(kSmallest)};
    const Sample fastest{kLargest, excess(kLargest)};
    if (fastest.value <= 0) return {};
    if (slowest.value < 0) upward = findRoot(slowest, fastest, excess);
  }
  // The margin admits a hit at the very peak, whose time is only known to the square root of rounding.
  const double descent = law.peakTime(upward, fall) * (1 - 1e-7);
  return solveCondition(
      problem, {Measure::UpwardSpeed, upward - dot(problem.shooterVelocity, problem.rule.up)}, descent);
}

Solutions solveModified(const AimProblem& problem, const AimInput& input) {
  if (input.mode == AimMode::LeastSpeed) return scanForSlowest(problem);
  if (input.mode == AimMode::Apex && problem.rule.fall() <= 0) return {};
  const Condition other{input.mode == AimMode::Apex ? Measure::Peak : Measure::Time,
                        givenValue(problem, input)};
  return scanLaunches(problem, givenCondition(input).value_or(other), input.speed);
}

Solutions fireFixed(const AimProblem& problem, double speed, double pitch) {
  const Vec3 muzzle = speed * pitchedUp(problem.bearing(), problem.rule.up, pitch);
  return {.items = {Solution{muzzle, problem.closestApproach(muzzle)}}, .count = 1};
}

} // namespace

std::optional<Condition> givenCondition(const AimInput& input) {
  if (input.mode == AimMode::Angle) return Condition{Measure::Pitch, input.pitch};
  if (input.mode == AimMode::Speed) return Condition{Measure::Speed, input.speed};
  if (input.mode == AimMode::LateralSpeed) return Condition{Measure::LateralSpeed, input.lateralSpeed};
  return std::nullopt;
}

double wantedApex(const AimProblem& problem, const AimInput& input) {
  const double automatic = dot(problem.target.offset, problem.rule.up) +
                           0.3 * length(flatten(problem.target.offset, problem.rule.up));
  return input.apex.value_or(std::max(0.5 / problem.rule.unit.metres, automatic));
}

double givenValue(const AimProblem& problem, const AimInput& input) {
  if (const auto condition = givenCondition(input)) return condition->value;
  return input.mode == AimMode::Apex ? wantedApex(problem, input) : input.time;
}

double modeValueOf(const AimProblem& problem, const AimInput& input, const Solution& launch) {
  if (const auto condition = givenCondition(input))
    return measureOf(condition->measure, launch.muzzleVelocity, problem.rule.up);
  return input.mode == AimMode::Apex ? problem.fly(launch.muzzleVelocity, launch.time).apex : launch.time;
}

std::optional<Error> checkGiven(const AimProblem& problem, const AimInput& input) {
  const FlightRule& rule = problem.rule;
  if (!rule.needsStepping()) return std::nullopt;
  if (input.mode == AimMode::Time) return rule.checkFlightTime(input.time);
  const double carried = length(problem.shooterVelocity - rule.wind);
  if (input.mode == AimMode::LateralSpeed) return rule.checkAirspeed(input.lateralSpeed + carried);
  const bool givesSpeed = input.mode == AimMode::Speed || input.mode == AimMode::Fixed;
  return givesSpeed ? rule.checkAirspeed(input.speed + carried) : std::nullopt;
}

Solutions solve(const AimProblem& problem, const AimInput& input) {
  if (input.mode == AimMode::Fixed) return fireFixed(problem, input.speed, input.pitch);
  if (problem.rule.law.stopsDead) return {};
  if (problem.rule.isModified) return solveModified(problem, input);
  if (const auto condition = givenCondition(input)) {
    return leavesSpeedOpen(problem, *condition) ? solveAnySpeed(problem, *condition, input.speed)
                                                : solveCondition(problem, *condition);
  }
  if (input.mode == AimMode::Apex) return solveApex(problem, wantedApex(problem, input));
  return input.mode == AimMode::Time ? solveTime(problem, input.time) : solveLeastSpeed(problem);
}

} // namespace hitlab
