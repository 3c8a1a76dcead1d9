#include "hitlab/trajectory.hpp"

#include <algorithm>

#include "aim/launched_shot.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

TrajectoryPoint pointAt(const Path& path, double time) {
  const Vec3 velocity = path.velocityAt(time);
  const double pitch = elevation(velocity, path.up());
  // The launch still knows the heading when damping has left only a fall.
  const double yaw =
      angleAbout(path.forward(), headingOr(velocity, path.up(), path.launchVelocity()), path.up());
  return {.time = time,
          .position = path.positionAt(time),
          .velocity = velocity,
          .speed = length(velocity),
          .pitch = pitch,
          .orientation =
              rotationAbout(path.up(), yaw) * rotationAbout(cross(path.forward(), path.up()), pitch)};
}

int automaticCount(const LaunchedShot& flight) {
  const Path& path = flight.path;
  const double metres = path.unit().metres * length(flatten(path.offsetAt(flight.time), path.up()));
  // The margin keeps rounding from adding a point at a whole distance.
  return static_cast<int>(std::clamp(std::ceil(3 * metres - 1e-9), 8.0, double{kMostTrajectoryPoints}));
}

} // namespace

Result<Trajectory> trajectory(const AimInput& input, const Launch& launch) {
  const Result<LaunchedShot> flight = LaunchedShot::of(input, launch);
  if (!flight.ok()) return flight.error();
  const int count = launch.count.value_or(automaticCount(*flight));
  Trajectory result{.warnings = flight->warnings()};
  result.points.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i)
    result.points.push_back(pointAt(flight->path, flight->time * (i / (count - 1.0))));
  return result;
}

Result<FlightState> flightState(const AimInput& input, const Launch& launch) {
  const Result<LaunchedShot> flight = LaunchedShot::of(input, launch);
  if (!flight.ok()) return flight.error();
  return FlightState{
      pointAt(flight->path, flight->time),
      MovingPoint{input.target, input.targetVelocity, input.targetAcceleration}.at(flight->time),
      flight->warnings()};
}

} // namespace hitlab
