#pragma once

#include <optional>
#include <vector>

#include "hitlab/aim.hpp"

namespace hitlab {

inline constexpr int kMostRangeRows = 200;

/// Distances are horizontal, from the origin towards the target.
struct RangeOptions {
  std::optional<double> from;
  std::optional<double> to;
  std::optional<double> step;
  std::optional<double> zero;
};

template <>
struct Parameters<RangeOptions> {
  static constexpr std::string_view name = "RangeOptions";
  static constexpr std::tuple rows{
      parameter(&RangeOptions::from, {.key = "from",
                                      .label = "From",
                                      .limits = {0, kLargestCoordinate},
                                      .help = "The first distance. Default: one step.",
                                      .dimension = Dimension::Length}),
      parameter(&RangeOptions::to, {.key = "to",
                                    .label = "To",
                                    .limits = {0, kLargestCoordinate},
                                    .help = "The last distance. Default: a third past the target's.",
                                    .dimension = Dimension::Length}),
      parameter(&RangeOptions::step, {.key = "step",
                                      .label = "Step",
                                      .limits = {kSmallest, kLargestCoordinate},
                                      .help = "Default: a round one that gives up to 10 rows.",
                                      .dimension = Dimension::Length}),
      parameter(
          &RangeOptions::zero,
          {.key = "zero",
           .label = "Zeroed At",
           .limits = {kSmallest, kLargestCoordinate},
           .help = "The sight is set so that a level shot hits at this distance. Default: the target's.",
           .dimension = Dimension::Length}),
  };
};

struct RangeArc {
  double pitch = 0;
  double yaw = 0;
  double speed = 0;
  double time = 0;
  double impactSpeed = 0;
};

struct RangeRow {
  double distance = 0;
  /// Earliest first. It is empty out of reach, or if the search `gaveUp` before it found one.
  std::vector<RangeArc> arcs;
  /// How far below this row's target a shot passes, and to the right of it, if the sight is on the target and
  /// was zeroed in the input's own wind. Absent if that shot doesn't get this far.
  std::optional<double> drop;
  std::optional<double> drift;
  /// How far to the right the shot passes if the aim allows nothing for wind.
  std::optional<double> windDrift = std::nullopt;
  /// Degrees up and to the right, from a sight that was zeroed in still air to the earliest arc.
  std::optional<double> holdover = std::nullopt;
  std::optional<double> windage = std::nullopt;
  /// The drop from a sight that was zeroed in still air. `holdover` corrects for it.
  std::optional<double> sightDrop = std::nullopt;
  /// Whether the search stopped early, so that there may be arcs that are not listed.
  bool gaveUp = false;
};

struct RangeTable {
  std::vector<RangeRow> rows;
  double zero = 0;
  std::vector<Warning> warnings;
};

/// The input's mode, solved for still targets at the height and bearing of its own. `fixed` counts as
/// `speed`. Still air has no wind and no level part of the constant push.
Result<RangeTable> rangeTable(const AimInput& input, const RangeOptions& options = {});

} // namespace hitlab
