#pragma once

#include <vector>

#include "hitlab/aim.hpp"

namespace hitlab {

struct GravityFit {
  double gravity = 0;
  /// What to set on the body.
  Vec3 velocity;
  std::vector<Warning> warnings;
};

/// The gravity and launch of a jump that peaks at `apex` and comes down on the target after `time`, under the
/// input's flight rule. The input's own `gravity` and `mode` are not read.
Result<GravityFit> fitGravity(const AimInput& input);

} // namespace hitlab
