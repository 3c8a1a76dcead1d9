#pragma once

#include <optional>
#include <vector>

#include "hitlab/aim.hpp"

namespace hitlab {

struct JumpGoal {
  std::optional<double> riseTime;
  std::optional<double> runSpeed;
};

template <>
struct Parameters<JumpGoal> {
  static constexpr std::string_view name = "JumpGoal";
  static constexpr std::tuple rows{
      parameter(
          &JumpGoal::riseTime,
          {.key = "riseTime",
           .label = "Time Up",
           .limits = {1e-6, kLongestFlight},
           .help =
               "From take-off to the peak, which is at the nearest tick. Default: what one gravity gives.",
           .dimension = Dimension::Time}),
      parameter(&JumpGoal::runSpeed, {.key = "runSpeed",
                                      .label = "Run Speed",
                                      .limits = {0, kLargestCoordinate},
                                      .help = "The horizontal speed at which the longest gap is jumped. "
                                              "Default: that of the jump onto the target.",
                                      .dimension = Dimension::Speed}),
  };
};

struct GravityFit {
  /// The world's, which the input's `gravityScale` then multiplies.
  double gravity = 0;
  /// What to set on the body.
  Vec3 velocity;
  std::vector<Warning> warnings;
  /// It equals the input's scale, unless the goal has a `riseTime`.
  double fallGravityScale = 1;
  /// What the body feels on its way up, and on its way down.
  double riseGravity = 0;
  double fallGravity = 0;
  double riseTime = 0;
  double fallTime = 0;
  /// The level distance that it covers until it is back at the height of its take-off.
  std::optional<double> gap = std::nullopt;
};

/// The gravity and launch of a jump that peaks at `apex` and comes down on the target after `time`, under the
/// input's flight rule. The input's own `gravity` and `mode` are not read. With a `riseTime`, the fall has a
/// gravity of its own, so the input's `fallGravityScale` is not read either.
Result<GravityFit> fitGravity(const AimInput& input, const JumpGoal& goal = {});

} // namespace hitlab
