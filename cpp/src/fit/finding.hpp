#pragma once

#include "fit/rule_search.hpp"

namespace hitlab {

/// One interpretation of a log, and the settings that explain the log under it.
struct Finding {
  FlightLog log;
  /// The log's own time at the launch.
  double launchTime = 0;
  std::optional<LogPoint> collision;
  /// Whether the flight starts with the velocity that was given.
  bool hasGivenVelocity = false;
  Explanation explanation;
};

/// What the log can't show, and what had to be assumed of it.
std::vector<Warning> caveatsOf(const AimInput& input, const FlightRule& fitted, std::optional<Vec3> given,
                               const Finding& finding);

/// Says that no rule fits, and what in the log may be why.
Error noRuleFits(const FlightRule& believed, const Finding& finding);

} // namespace hitlab
