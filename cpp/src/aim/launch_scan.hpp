#pragma once

#include <span>

#include "aim/condition.hpp"

// The solver for a rule with modifiers. A top speed lets many launches arrive at one time, and a heavier fall
// makes the arrival jump, so it can't search through flight times as the solver for drag does. It flies a fan
// of launches that meet the mode's condition, and closes in wherever they go from short to over.

namespace hitlab {

/// For a condition that many speeds meet, `preferredSpeed` is tried first.
Solutions scanLaunches(const AimProblem& problem, Condition condition, double preferredSpeed);

/// The same scan for a given speed, over the caller's pitches, which must be in rising order.
Solutions scanPitches(const AimProblem& problem, double speed, std::span<const double> pitches);

/// The slowest launch that hits. There is none if `hitsFromStandstill`.
Solutions scanForSlowest(const AimProblem& problem);

/// Whether a launch of next to no speed gets to the target, by its motor or by falling.
bool hitsFromStandstill(const AimProblem& problem);

} // namespace hitlab
