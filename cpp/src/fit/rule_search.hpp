#pragma once

#include "fit/number_fit.hpp"

namespace hitlab {

struct Explanation {
  /// The one with the fewest changes among those that fit, or else the nearest.
  Trial trial;
  bool fits = false;
};

/// Tries every order of a tick against a log. Without a `velocity`, that is fitted too.
Explanation explain(const AimInput& world, const Settings& believed, const FlightLog& log,
                    std::optional<Vec3> velocity);

} // namespace hitlab
