#include "aim/launched_shot.hpp"

#include "aim/warnings.hpp"
#include "validation/validate.hpp"

namespace hitlab {

Result<LaunchedShot> LaunchedShot::of(const AimInput& input, const Launch& launch) {
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  if (auto error = validate(launch)) return *error;
  Shot earliest;
  if (!launch.velocity || !launch.time) {
    const Result<Aim> aimed = aim(input);
    if (!aimed.ok()) return aimed.error();
    earliest = aimed->shots.front();
  }
  const Vec3 velocity = launch.velocity.value_or(earliest.velocity);
  const double time = launch.time.value_or(earliest.time);
  if (auto error = problem->rule.checkAirspeed(length(velocity - input.wind))) return *error;
  if (auto error = problem->rule.checkFlightTime(time)) return *error;
  return LaunchedShot{*problem, problem->launched(velocity), time};
}

std::vector<Warning> LaunchedShot::warnings() const {
  return flightWarnings(problem, path, time);
}

} // namespace hitlab
