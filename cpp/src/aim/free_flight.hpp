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
};

/// Without a `launch.time`, it ends on coming down through the target's height, or else the origin's, and may
/// come closest after that.
Result<FreeFlight> freeFlight(const AimInput& input, const Launch& launch);

} // namespace hitlab
