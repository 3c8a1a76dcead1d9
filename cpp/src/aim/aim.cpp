#include "hitlab/aim.hpp"

#include "aim/solve.hpp"
#include "aim/unreachable.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

void warnOfSpeedCap(const AimProblem& problem, const Solutions& solutions, Aim& result) {
  const FlightRule& rule = problem.rule;
  if (rule.speedCap == 0) return;
  for (const auto& [muzzleVelocity, time] : solutions) {
    const double speed = problem.pathOf(muzzleVelocity).topSpeed(time);
    if (speed < rule.speedCap) continue;
    result.warnings.push_back(
        warning("speed-cap", {"The shot that hits after ", time, " s reaches ", speed, " ", rule.unit.symbol,
                              "/s, but ", rule.engineLabel, " caps speed at ", rule.speedCap,
                              " by default. Unless you raise that cap, it will miss."}));
  }
}

void warnOfIgnoredInputs(const AimProblem& problem, Aim& result) {
  const FlightRule& rule = problem.rule;
  if (rule.ticks.dampingRule == DampingRule::None && rule.ticks.damping > 0) {
    result.warnings.push_back(
        warning("damping-ignored", {rule.engineLabel, " has no linear damping, so Damping is ignored."}));
  }
  if (rule.dimensions == 2 && (problem.offset.z != 0 || problem.targetVelocity.z != 0 ||
                               problem.shooterVelocity.z != 0 || rule.up.z != 0)) {
    result.warnings.push_back(
        warning("third-axis", {rule.engineLabel, " has no Z axis, but this shot uses one."}));
  }
}

} // namespace

Result<Aim> aim(const AimInput& input) {
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  const Solutions solutions = solve(*problem, input);
  if (solutions.count == 0) return explainUnreachable(*problem, input);

  Aim result;
  result.shots.reserve(solutions.count);
  for (const auto& [muzzleVelocity, time] : solutions) {
    Shot& shot = result.shots.emplace_back(problem->fly(muzzleVelocity, time));
    // Hand back what was given without its trip through sines and square roots.
    if (input.mode == AimMode::Fixed || input.mode == AimMode::Speed) shot.speed = input.speed;
    if (input.mode == AimMode::Fixed || input.mode == AimMode::Angle) shot.pitch = input.pitch;
  }
  if (solutions.anySpeed)
    result.warnings.push_back(warning("any-speed", {"Many speeds hit from here; this is one of them."}));
  warnOfSpeedCap(*problem, solutions, result);
  warnOfIgnoredInputs(*problem, result);
  return result;
}

} // namespace hitlab
