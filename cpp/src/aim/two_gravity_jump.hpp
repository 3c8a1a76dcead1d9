#pragma once

#include "hitlab/aim.hpp"

namespace hitlab {

struct Jump {
  /// With the gravity and the fall gravity scale that were found.
  AimInput input;
  Vec3 velocity;
  std::vector<Warning> warnings;
};

/// The jump that peaks at `apex` on the tick nearest to `riseTime`, and is on the target at the input's time.
Result<Jump> jumpWithTwoGravities(const AimInput& input, double apex, double riseTime);

} // namespace hitlab
