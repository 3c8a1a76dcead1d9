#pragma once

#include "flight/flight_rule.hpp"
#include "hitlab/aim.hpp"

namespace hitlab {

inline UpAxis upAxisOf(const AimInput& input) {
  return input.up.value_or(profileOf(input.engine).up);
}

/// The input's engine with the input's overrides. It checks the whole input first.
Result<FlightRule> flightRuleOf(const AimInput& input);

/// The key of the input that an error about a modified rule points to.
const char* modifierKeyOf(const FlightRule& rule);

} // namespace hitlab
