#pragma once

#include "hitlab/trajectory.hpp"

namespace hitlab {

/// A launch that is aimed at nothing, followed to its end and not just to its closest approach.
struct FreeFlight {
  /// Up to the end, where its `time`, `hitPoint` and impact are.
  Shot whole;
  /// Whether that end is a landing. One that never comes down ends at its closest approach.
  bool lands = false;
  /// Up to its closest approach to the target, which gives its `miss`.
  Shot closest;
  /// If it ends at the target's height: how far before the target, along its bearing. Negative past it.
  std::optional<double> shortfall;
};

/// Without a `launch.time`, it ends on coming down through the target's height, or else the origin's. Nothing
/// after its end counts as an approach.
Result<FreeFlight> freeFlight(const AimInput& input, const Launch& launch);

} // namespace hitlab
