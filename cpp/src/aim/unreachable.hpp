#pragma once

#include "aim/aim_problem.hpp"

namespace hitlab {

/// Why `solve` found nothing, with the limit of the field at fault where it has one.
Error explainUnreachable(const AimProblem& problem, const AimInput& input);

} // namespace hitlab
