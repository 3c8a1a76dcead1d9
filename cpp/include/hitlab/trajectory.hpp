#pragma once

#include <optional>
#include <vector>

#include "hitlab/aim.hpp"

namespace hitlab {

inline constexpr int kMostTrajectoryPoints = 2000;

/// Which flight to follow. What is left empty comes from the input's earliest shot.
struct Launch {
  std::optional<Vec3> velocity;
  std::optional<double> time;
  std::optional<int> count;
};

template <>
struct Parameters<Launch> {
  static constexpr std::string_view name = "Launch";
  static constexpr std::tuple rows{
      parameter(&Launch::velocity, {.key = "velocity",
                                    .label = "Launch Velocity",
                                    .limits = kAnySign,
                                    .help = "The body's velocity at launch. Default: the earliest shot's.",
                                    .dimension = Dimension::Speed}),
      parameter(&Launch::time,
                {.key = "time",
                 .label = "Time",
                 .limits = {0, kLongestFlight},
                 .help = "How long to follow the flight. Default: the earliest shot's flight time.",
                 .dimension = Dimension::Time}),
      parameter(&Launch::count, {.key = "count",
                                 .label = "Point Count",
                                 .limits = {2, kMostTrajectoryPoints},
                                 .help = "Default: 3 a horizontal metre, and at least 8."}),
  };
};

struct TrajectoryPoint {
  double time = 0;
  Vec3 position;
  /// As the engine reports it, blended between ticks.
  Vec3 velocity;
  double speed = 0;
  double pitch = 0;
  /// Turns forward onto the velocity: yaw first, then pitch.
  Quaternion orientation;
};

struct Trajectory {
  std::vector<TrajectoryPoint> points;
  std::vector<Warning> warnings = {};
};

/// Points at even steps of time, both ends included.
Result<Trajectory> trajectory(const AimInput& input, const Launch& launch = {});

struct FlightState {
  TrajectoryPoint shot;
  Vec3 target;
  std::vector<Warning> warnings = {};
};

/// Where the shot and the target are at `launch.time`.
Result<FlightState> flightState(const AimInput& input, const Launch& launch = {});

} // namespace hitlab
