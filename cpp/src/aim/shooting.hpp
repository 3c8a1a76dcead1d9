#pragma once

#include <optional>

#include "aim/condition.hpp"

// The solver for drag, a barrel or an accelerating target. It scans the flight times, and closes in on each
// change of sign and each near miss between them.

namespace hitlab {

Solutions shootToMeet(const AimProblem& problem, Condition condition);
Solutions shootInTime(const AimProblem& problem, double time);
Solutions shootSlowest(const AimProblem& problem);

/// Whether the condition says nothing about the time, as when a vertical barrel stands under its target.
bool holdsForEveryShot(const AimProblem& problem, Condition condition);

/// The nearest value to a condition's that some launch meets. It gives no value if no launch hits at all.
std::optional<Limit> shootingLimit(const AimProblem& problem, Condition unmet);

} // namespace hitlab
