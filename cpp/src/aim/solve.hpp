#pragma once

#include <optional>

#include "aim/condition.hpp"

namespace hitlab {

/// The condition of the modes that give a pitch, a speed or a lateral speed.
std::optional<Condition> givenCondition(const AimInput& input);

/// The given peak, or the automatic one.
double wantedApex(const AimProblem& problem, const AimInput& input);

/// Why the speed or the time that the mode gives is more than a flight with drag can take, if it is.
std::optional<Error> checkGiven(const AimProblem& problem, const AimInput& input);

/// The launches that meet the input's mode, each flown forward and seen to hit. `fixed` alone may miss.
/// The input has passed `checkGiven`.
Solutions solve(const AimProblem& problem, const AimInput& input);

} // namespace hitlab
