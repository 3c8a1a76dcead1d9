#include "aim/warnings.hpp"

#include <algorithm>

#include "aim/fly_past.hpp"
#include "flight/aim_rule.hpp"
#include "flight/speed_cap.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

void warnOfLimitedLaunch(const FlightRule& rule, Vec3 velocity, std::vector<Warning>& warnings) {
  const double speed = length(velocity);
  const double fallSpeed = -dot(velocity, rule.up);
  const bool isTooFast = speed > (1 + 1e-6) * rule.modifiers.maxSpeed;
  if (!isTooFast && fallSpeed <= (1 + 1e-6) * rule.modifiers.maxFallSpeed) return;
  addNewKinds(warnings, std::array{warning(
                            "launch-limited",
                            {"The shot leaves ", isTooFast ? "" : "downwards ", "at ",
                             isTooFast ? speed : fallSpeed, " ", rule.unit.symbol, "/s, which is over its ",
                             isTooFast ? "Top Speed" : "Top Fall Speed", ". Its first tick cuts that."})});
}

Warning noExactLaunch(const AimProblem& problem, const Solution& nearest) {
  const double miss = problem.fly(nearest.muzzleVelocity, nearest.time).miss;
  return warning("no-exact-launch",
                 {"A heavier fall starts on a whole tick, so the shot's path jumps as the launch changes. ",
                  "This target lies in such a gap, and the nearest shot that flies for ",
                  numberText(nearest.time, 3), " s misses it by ", numberText(miss, 3), " ",
                  problem.rule.unit.symbol, "."});
}

} // namespace

std::vector<Warning> inputWarnings(const AimProblem& problem) {
  const FlightRule& rule = problem.rule;
  std::vector<Warning> warnings;
  if (rule.ticks.dampingRule == DampingRule::None && rule.ticks.damping > 0) {
    warnings.push_back(warning(
        "damping-ignored",
        {rule.engineLabel, " has no linear damping under this Damping Rule, so Damping is ignored."}));
  }
  if (rule.drag == 0 && rule.wind != Vec3{}) {
    warnings.push_back(
        warning("wind-ignored",
                {"Only drag feels the wind, and Quadratic Drag is 0. Give a drag, or use Constant Push."}));
  }
  if (rule.modifiers.thrust == 0 && rule.modifiers.burnTicks < HUGE_VAL)
    warnings.push_back(warning("burn-time-ignored", {"Thrust is 0, so Burn Time is ignored."}));
  const auto& [offset, velocity, acceleration] = problem.target;
  const std::array vectors{offset,  velocity,  acceleration, problem.shooterVelocity,
                           rule.up, rule.pull, rule.wind};
  if (rule.dimensions == 2 && std::ranges::any_of(vectors, [](Vec3 v) { return v.z != 0; }))
    warnings.push_back(warning("third-axis", {rule.engineLabel, " has no Z axis, but this shot uses one."}));
  return warnings;
}

std::vector<Warning> flightWarnings(const AimProblem& problem, const Path& path, double time) {
  std::vector<Warning> warnings;
  warnOfSpeedCap(problem.rule, path, time, warnings);
  warnOfLimitedLaunch(problem.rule, path.launchVelocity(), warnings);
  addNewKinds(warnings, inputWarnings(problem));
  return warnings;
}

std::vector<Warning> shotWarnings(const AimProblem& problem, const Solutions& solutions) {
  std::vector<Warning> warnings;
  if (solutions.anySpeed && solutions.count > 0)
    warnings.push_back(warning("any-speed", {"Many speeds hit from here; this is one of them."}));
  if (solutions.gaveUp)
    warnings.push_back(warning("search-limit", {searchLimitText(problem), " There may be further shots."}));
  if (problem.rule.speedCap == 0 && !problem.rule.isModified) return warnings;
  for (const Solution& shot : solutions) {
    warnOfSpeedCap(problem.rule, problem.pathOf(shot.muzzleVelocity), shot.time, warnings);
    warnOfLimitedLaunch(problem.rule, shot.muzzleVelocity + problem.shooterVelocity, warnings);
    if (!shot.isExact) warnings.push_back(noExactLaunch(problem, shot));
  }
  return warnings;
}

void addNewKinds(std::vector<Warning>& warnings, std::span<const Warning> more) {
  for (const Warning& added : more) {
    if (std::ranges::find(warnings, added.code, &Warning::code) == warnings.end()) warnings.push_back(added);
  }
}

std::string searchLimitText(const AimProblem& problem) {
  const FlightRule& rule = problem.rule;
  return join(
      {"The search gave up. With ", rule.isModified ? "a motor, a top speed or a heavier fall" : "drag",
       " it covers flights of up to ", rule.isModified ? longestSearchedFlight(rule) : rule.longestFlight(),
       " s here, and takes at most ", kMostSearchTicks / 1e6, " million steps."});
}

Error searchLimitError(const AimProblem& problem, const char* outcome) {
  return invalidInput(problem.rule.isModified ? modifierKeyOf(problem.rule) : "drag",
                      {searchLimitText(problem), outcome});
}

} // namespace hitlab
