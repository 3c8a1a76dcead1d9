#pragma once

#include <array>
#include <optional>

#include "aim/aim_problem.hpp"

namespace hitlab {

/// Both flight times at a given speed when nothing moves, by a short cut. Nothing means "ask the full
/// search".
///
/// With nothing moving, the times at which the speed is more than enough form one interval, in any engine. So
/// a clear way in and a clear way out are all the roots, however they were found.
std::optional<std::array<double, 2>> stillTargetTimes(const AimProblem& problem, double speed);

} // namespace hitlab
