#pragma once

#include <array>
#include <optional>

#include "aim/aim_problem.hpp"

namespace hitlab {

/// Finds both flight times at a given speed by a short cut, when nothing moves. It gives no value if the full
/// search is needed. With nothing moving, the times at which the speed is more than enough form one interval,
/// in any engine. So once both ends of that interval are found, there are no other roots.
std::optional<std::array<double, 2>> stillTargetTimes(const AimProblem& problem, double speed);

} // namespace hitlab
