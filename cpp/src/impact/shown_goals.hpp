#pragma once

#include "hitlab/impact_goals.hpp"

namespace hitlab {

/// `fitImpact`, rounded so that the magnitude typed back still gives the wanted force.
Result<ImpactFit> roundedImpactFit(const ImpactInput& input, const ForceGoal& goal);

} // namespace hitlab
