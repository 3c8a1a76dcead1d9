#pragma once

#include "hitlab/aim.hpp"

namespace hitlab {

struct ThrowRange {
  /// The horizontal distance, or 0 if it never gets as high as the target.
  double range = 0;
};

/// How far a shot at `input.speed` can carry, at the target's height. In the fixed mode it keeps its pitch,
/// and in any other it takes the best one. `Unreachable` if nothing brings it down.
Result<ThrowRange> throwRange(const AimInput& input);

} // namespace hitlab
