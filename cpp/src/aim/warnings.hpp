#pragma once

#include <span>
#include <vector>

#include "aim/condition.hpp"

namespace hitlab {

/// Warns of the inputs that the rule doesn't use.
std::vector<Warning> inputWarnings(const AimProblem& problem);

/// The warnings of one flight, followed by those about the inputs.
std::vector<Warning> flightWarnings(const AimProblem& problem, const Path& path, double time);

/// The warnings of a search and of the shots that it found, without those about the inputs.
std::vector<Warning> shotWarnings(const AimProblem& problem, const Solutions& solutions);

/// For a call that solves many shots, and gives each kind of warning once.
void addNewKinds(std::vector<Warning>& warnings, std::span<const Warning> more);

/// Says how far a search went that gave up.
std::string searchLimitText(const AimProblem& problem);

/// The same as an error of the input that makes the flight a stepped one. `outcome` is a further sentence.
Error searchLimitError(const AimProblem& problem, const char* outcome = "");

} // namespace hitlab
