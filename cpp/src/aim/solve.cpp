#include "aim/solve.hpp"

#include <algorithm>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

Vec3 barrelDirection(Vec3 heading, Vec3 up, double pitch) {
  return cosDegrees(pitch) * heading + sinDegrees(pitch) * up;
}

/// Gives the velocity the condition's exact value, so that flying it tests the root and not just the algebra.
Vec3 conform(Vec3 muzzle, Condition condition, Vec3 up) {
  const Vec3 flat = flatten(muzzle, up);
  switch (condition.measure) {
  case Measure::Speed:
    return condition.value * directionOr(muzzle, up);
  case Measure::LateralSpeed:
    return condition.value * directionOr(flat, {}) + dot(muzzle, up) * up;
  case Measure::Pitch:
    return length(muzzle) * barrelDirection(directionOr(flat, {}), up, condition.value);
  case Measure::UpwardSpeed:
    return flat + condition.value * up;
  }
  return muzzle;
}

void addIfItHits(const AimProblem& problem, Vec3 muzzle, double time, Solutions& solutions) {
  const Vec3 velocity = muzzle + problem.shooterVelocity;
  const Weights weights = problem.rule.law.position(time);
  const double travel = largestPart(problem.offset) + time * largestPart(problem.targetVelocity) +
                        weights.launch * (largestPart(muzzle) + largestPart(problem.shooterVelocity)) +
                        weights.gravity * problem.rule.gravity;
  const bool hits = length(problem.rule.mix(weights, velocity) - problem.targetAt(time)) <= 1e-12 * travel;
  if (hits && largestPart(velocity) <= kLargest && solutions.count < solutions.items.size()) {
    solutions.items[solutions.count++] = {muzzle, time};
  }
}

Solutions solveCondition(const AimProblem& problem, Condition condition, double notBefore = 0) {
  Solutions solutions;
  for (const double time : timesThatMeet(problem, condition)) {
    if (time >= notBefore)
      addIfItHits(problem, conform(muzzleFor(problem, time), condition, problem.rule.up), time, solutions);
  }
  return solutions;
}

Solutions solveTime(const AimProblem& problem, double time) {
  Solutions solutions;
  addIfItHits(problem, muzzleFor(problem, time), time, solutions);
  return solutions;
}

Solutions solveLeastSpeed(const AimProblem& problem) {
  const Sample least = extremeOf(problem, Measure::Speed, Extreme::Least);
  // A least value at either end of the search is only approached, never reached.
  for (const double end : {kShortestFlight, kLongestFlight}) {
    if (length(muzzleFor(problem, end)) <= least.value * (1 + 1e-12)) return {};
  }
  return solveTime(problem, least.at);
}

Solutions solveAnySpeed(const AimProblem& problem, Condition condition, double speed) {
  Solutions solutions{.anySpeed = true};
  for (const Solutions& candidates :
       {solveLeastSpeed(problem), solveCondition(problem, {Measure::Speed, speed})}) {
    for (const auto& [muzzle, time] : candidates) {
      // A shot that is merely dropped has no pitch to match.
      const bool dropped =
          condition.measure == Measure::Pitch && length(muzzle) < 1e-6 * problem.rule.gravity * time;
      if (solutions.count == 0 && !dropped)
        addIfItHits(problem, conform(muzzle, condition, problem.rule.up), time, solutions);
    }
  }
  return solutions;
}

Solutions solveApex(const AimProblem& problem, double apex) {
  const FlightLaw& law = problem.rule.law;
  const auto excess = [&](double speed) {
    return law.height(speed, problem.rule.gravity, law.peakTime(speed, problem.rule.gravity)) - apex;
  };
  if (problem.rule.gravity == 0) return {};
  double upward = 0;
  if (apex > 0) {
    const Sample slowest{kSmallest, excess(kSmallest)};
    const Sample fastest{kLargest, excess(kLargest)};
    if (fastest.value <= 0) return {};
    if (slowest.value < 0) upward = findRoot(slowest, fastest, excess);
  }
  // The margin admits a hit at the very peak, whose time is only known to the square root of rounding.
  const double descent = law.peakTime(upward, problem.rule.gravity) * (1 - 1e-7);
  return solveCondition(
      problem, {Measure::UpwardSpeed, upward - dot(problem.shooterVelocity, problem.rule.up)}, descent);
}

Solutions fireFixed(const AimProblem& problem, double speed, double pitch) {
  const Vec3 muzzle = speed * barrelDirection(problem.bearing(), problem.rule.up, pitch);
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
  const double automatic =
      dot(problem.offset, problem.rule.up) + 0.3 * length(flatten(problem.offset, problem.rule.up));
  return input.apex.value_or(std::max(0.5 / problem.rule.unit.metres, automatic));
}

Solutions solve(const AimProblem& problem, const AimInput& input) {
  if (input.mode == AimMode::Fixed) return fireFixed(problem, input.speed, input.pitch);
  if (problem.rule.law.stopsDead) return {};
  if (const auto condition = givenCondition(input)) {
    const bool open = condition->measure != Measure::Speed && holdsAtAnyTime(problem, *condition);
    return open ? solveAnySpeed(problem, *condition, input.speed) : solveCondition(problem, *condition);
  }
  if (input.mode == AimMode::Apex) return solveApex(problem, wantedApex(problem, input));
  return input.mode == AimMode::Time ? solveTime(problem, input.time) : solveLeastSpeed(problem);
}

} // namespace hitlab
