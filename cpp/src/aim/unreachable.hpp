#pragma once

#include "aim/condition.hpp"

namespace hitlab {

/// Why `solve` found nothing, with the limit of the field at fault where it has one. `search` is what it
/// gave.
Error explainUnreachable(const AimProblem& problem, const AimInput& input, const Solutions& search);

/// The same for a rule with modifiers.
Error explainModified(const AimProblem& problem, const AimInput& input, const Solutions& search);

/// Says that the value which the mode gives is past a limit, and suggests one that works.
Error explainLimit(const AimProblem& problem, const AimInput& input, double given, const Limit& limit);

} // namespace hitlab
