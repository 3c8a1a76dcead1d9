#pragma once

#include "fit/number_fit.hpp"

namespace hitlab {

struct Explanation {
  /// The one with the fewest changes among those that fit, or else the nearest.
  Trial trial;
  bool fits = false;
};

/// The modifiers that a search fits, and the settings from which it starts. The others stay as they are
/// there.
struct Suspicion {
  Settings start;
  UnknownModifiers modifiers = {};
};

/// Tries every order of a tick against a log. Without a `velocity`, that is fitted too.
Explanation explain(const AimInput& world, const Settings& believed, const FlightLog& log,
                    std::optional<Vec3> velocity, const Suspicion& suspicion);

} // namespace hitlab
