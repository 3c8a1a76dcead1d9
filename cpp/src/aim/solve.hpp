#pragma once

#include <optional>

#include "aim/condition.hpp"

namespace hitlab {

/// The condition of the modes that give a pitch, a speed or a lateral speed.
std::optional<Condition> givenCondition(const AimInput& input);

/// The given peak, or the automatic one.
double wantedApex(const AimProblem& problem, const AimInput& input);

/// The value that the input's mode gives: a pitch, a speed, a peak or a time.
double givenValue(const AimProblem& problem, const AimInput& input);

/// The value that the input's mode would have to give for this launch.
double modeValueOf(const AimProblem& problem, const AimInput& input, const Solution& launch);

/// Why the speed or the time that the mode gives is more than a stepped flight can take, if it is.
std::optional<Error> checkGiven(const AimProblem& problem, const AimInput& input);

/// The launches that meet the input's mode, each flown forward and seen to hit. Only `fixed`, and a launch
/// that is marked as not exact, may miss. The input has passed `checkGiven`.
Solutions solve(const AimProblem& problem, const AimInput& input);

} // namespace hitlab
