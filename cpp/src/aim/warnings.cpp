#include "aim/warnings.hpp"

#include <algorithm>

#include "flight/speed_cap.hpp"
#include "validation/message.hpp"

namespace hitlab {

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
  addNewKinds(warnings, inputWarnings(problem));
  return warnings;
}

std::vector<Warning> shotWarnings(const AimProblem& problem, const Solutions& solutions) {
  std::vector<Warning> warnings;
  if (solutions.anySpeed && solutions.count > 0)
    warnings.push_back(warning("any-speed", {"Many speeds hit from here; this is one of them."}));
  if (solutions.gaveUp)
    warnings.push_back(warning("search-limit", {searchLimitText(problem), " There may be further shots."}));
  if (problem.rule.speedCap == 0) return warnings;
  for (const auto& [muzzleVelocity, time] : solutions)
    warnOfSpeedCap(problem.rule, problem.pathOf(muzzleVelocity), time, warnings);
  return warnings;
}

void addNewKinds(std::vector<Warning>& warnings, std::span<const Warning> more) {
  for (const Warning& added : more) {
    if (std::ranges::find(warnings, added.code, &Warning::code) == warnings.end()) warnings.push_back(added);
  }
}

std::string searchLimitText(const AimProblem& problem) {
  return join({"The search gave up. With drag it covers flights of up to ", problem.rule.longestFlight(),
               " s here, and takes at most ", kMostSearchTicks / 1e6, " million steps."});
}

} // namespace hitlab
