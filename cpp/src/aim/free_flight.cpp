#include "aim/free_flight.hpp"

#include "aim/launched_shot.hpp"

namespace hitlab {

Result<FreeFlight> freeFlight(const AimInput& input, const Launch& launch) {
  const Result<LaunchedShot> flight = LaunchedShot::of(input, launch);
  if (!flight.ok()) return flight.error();
  const AimProblem& problem = flight->problem;
  const Path& path = flight->path;
  std::optional<double> landing = path.descentTime(dot(problem.target.offset, path.up()));
  if (!landing) landing = path.descentTime(0);
  const std::optional<double> end = launch.time ? launch.time : landing;
  const double closest = path.closestApproach(problem.target, end.value_or(kLongestFlight));
  const Vec3 muzzleVelocity = path.launchVelocity() - problem.shooterVelocity;
  FreeFlight result{.whole = problem.fly(muzzleVelocity, end.value_or(closest)),
                    .lands = !launch.time && landing,
                    .closest = problem.fly(muzzleVelocity, closest)};
  if (!end) return result;
  const Vec3 gap = problem.target.at(*end) - path.offsetAt(*end);
  if (std::abs(dot(gap, path.up())) <= 1e-9 * problem.target.travel(*end))
    result.shortfall = dot(gap, problem.bearing());
  return result;
}

} // namespace hitlab
