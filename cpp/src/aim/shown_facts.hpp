#pragma once

#include <optional>

#include "hitlab/trajectory.hpp"

namespace hitlab {

struct AirGoal {
  std::optional<double> terminalSpeed;
};

template <>
struct Parameters<AirGoal> {
  static constexpr std::string_view name = "AirGoal";
  static constexpr std::tuple rows{
      parameter(&AirGoal::terminalSpeed,
                {.key = "terminalSpeed",
                 .label = "Wanted Terminal Speed",
                 .limits = {kSmallest, kLargestCoordinate},
                 .help = "Works out the drag that a long fall would settle at this speed under.",
                 .dimension = Dimension::Speed}),
  };
};

struct AirFacts {
  /// The terminal speed of a long fall in still air, under drag, damping and any limit together. It is absent
  /// if nothing slows the fall.
  std::optional<double> terminalSpeed;
  /// The drag that gives the goal's terminal speed. Absent if damping alone keeps a fall slower.
  std::optional<double> drag;
  double longestFlight = 0;
};

Result<AirFacts> airFacts(const AimInput& input, const AirGoal& goal);

struct ShotFacts {
  /// The level direction to the right of the line from the origin to the target.
  Vec3 right;
  /// Degrees by which the barrel points to the right of that line.
  double lead = 0;
  /// The farthest that the shot gets from the upright plane through that line; negative to the left.
  double drift = 0;
  /// The launch velocity in the engine's own unit, where that is not per second.
  std::optional<Vec3> engineVelocity;
  /// When and where the motor stops, if it does within the flight.
  std::optional<double> burnoutTime;
  std::optional<Vec3> burnoutPoint;
};

Result<ShotFacts> shotFacts(const AimInput& input, const Launch& launch);

} // namespace hitlab
