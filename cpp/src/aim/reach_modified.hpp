#pragma once

#include "aim/aim_problem.hpp"
#include "hitlab/aim_analysis.hpp"

namespace hitlab {

/// `reach` for a rule with modifiers, from a fan of flights. It is empty for a shot that never comes down.
Result<Reach> reachOfModified(const AimProblem& problem, double speed);

} // namespace hitlab
