#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "hitlab/aim.hpp"

namespace hitlab {

inline constexpr std::size_t kMostLogSamples = 300'000;

struct RecordedLaunch {
  std::optional<Vec3> velocity;
};

template <>
struct Parameters<RecordedLaunch> {
  static constexpr std::string_view name = "RecordedLaunch";
  static constexpr std::tuple rows{
      parameter(&RecordedLaunch::velocity,
                {.key = "velocity",
                 .label = "Launch Velocity",
                 .limits = kAnySign,
                 .help = "What was set on the body. Without it, the order of a tick can't be seen.",
                 .dimension = Dimension::Speed}),
  };
};

/// A number, the key of a choice, or "none" for a burn time or a limit that there isn't.
using SettingValue = std::variant<double, std::string>;

struct SettingChange {
  std::string field;
  SettingValue from;
  SettingValue to;
};

struct FlightFit {
  /// The given input with the fitted `tickRate`, `gravity`, `damping`, `order`, `subSteps`, `dampingRule` and
  /// `drag`, and with any motor, limit or heavier fall that was found.
  AimInput input;
  std::vector<SettingChange> changes;
  /// The farthest that a fitted sample is from the flight under `input`, and under the given settings.
  double worstError = 0;
  std::optional<double> believedError;
  /// The largest error that rounding in the log can give a sample.
  double rounding = 0;
  /// The fitted flight's start, launch velocity and duration.
  Vec3 start;
  Vec3 velocity;
  double time = 0;
  /// Where the flight changed abruptly, and the fit stopped.
  std::optional<Vec3> collision;
  std::vector<Warning> warnings;
};

/// The settings that explain a recorded flight with the fewest changes, or an `Unreachable` error if none do.
/// `samples` holds t, x, y, z for each tick, with t counted from the launch.
Result<FlightFit> fitFlight(const AimInput& input, const RecordedLaunch& launch,
                            std::span<const double> samples);

} // namespace hitlab
