#pragma once

#include <optional>

#include "hitlab/impact.hpp"

namespace hitlab {

struct ForceGoal {
  double wantedForce = 100;
};

template <>
struct Parameters<ForceGoal> {
  static constexpr std::string_view name = "ForceGoal";
  static constexpr std::tuple rows{
      parameter(&ForceGoal::wantedForce, {.key = "wantedForce",
                                          .label = "Wanted Force",
                                          .unit = "N",
                                          .limits = kNotNegative,
                                          .help = "The force that this hit should have.",
                                          .dimension = Dimension::Force}),
  };
};

struct ImpactFit {
  double magnitude = 0;
};

/// The magnitude that gives the wanted force with the other inputs as they are.
Result<ImpactFit> fitImpact(const ImpactInput& input, const ForceGoal& goal = {});

struct Breakable {
  double threshold = 20;
};

template <>
struct Parameters<Breakable> {
  static constexpr std::string_view name = "Breakable";
  static constexpr std::tuple rows{
      parameter(&Breakable::threshold, {.key = "threshold",
                                        .label = "Breaking Threshold",
                                        .unit = "N",
                                        .limits = kPositive,
                                        .help = "The least force that breaks the target.",
                                        .dimension = Dimension::Force}),
  };
};

/// Each is absent when even the best case, point-blank or head-on, is below the threshold.
struct BreakingLimits {
  /// Past this distance, at the input's angle, the force is below the threshold.
  std::optional<double> distance;
  /// Past this angle, at the input's distance, the force is below the threshold.
  std::optional<double> angle;
};

Result<BreakingLimits> breakingLimits(const ImpactInput& input, const Breakable& target = {});

} // namespace hitlab
