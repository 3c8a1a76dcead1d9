#include "aim/free_flight.hpp"

#include "aim/flight.hpp"

namespace hitlab {

Result<FreeFlight> freeFlight(const AimInput& input, const Launch& launch) {
  const Result<Flight> flight = Flight::of(input, launch);
  if (!flight.ok()) return flight.error();
  const AimProblem& problem = flight->problem;
  const Path& path = flight->path;
  const double closest = path.closestApproach(problem.target, launch.time.value_or(kLongestFlight));
  std::optional<double> landing = path.descentTime(dot(problem.target.offset, path.up()));
  if (!landing) landing = path.descentTime(0);
  const Vec3 muzzleVelocity = path.launchVelocity() - problem.shooterVelocity;
  return FreeFlight{.whole = problem.fly(muzzleVelocity, launch.time.value_or(landing.value_or(closest))),
                    .lands = !launch.time && landing,
                    .closest = problem.fly(muzzleVelocity, closest)};
}

} // namespace hitlab
