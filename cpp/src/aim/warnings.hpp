#pragma once

#include <span>
#include <vector>

#include "aim/condition.hpp"

namespace hitlab {

/// Of the inputs that the rule has no use for.
std::vector<Warning> inputWarnings(const AimProblem& problem);

/// Those, after any of one flight.
std::vector<Warning> flightWarnings(const AimProblem& problem, const Path& path, double time);

/// Of a search and the shots that it found, without those of the inputs.
std::vector<Warning> shotWarnings(const AimProblem& problem, const Solutions& solutions);

/// For a call that solves many shots, and gives each kind of warning once.
void addNewKinds(std::vector<Warning>& warnings, std::span<const Warning> more);

/// Says how far a search went that gave up.
std::string searchLimitText(const AimProblem& problem);

/// The same as an error of the input that makes the flight a stepped one. `outcome` is a further sentence.
Error searchLimitError(const AimProblem& problem, const char* outcome = "");

} // namespace hitlab
