#pragma once

#include "hitlab/flight_fit.hpp"
#include "validation/call.hpp"

namespace hitlab {

HITLAB_OUTPUT(SettingChange, field, from, to);
HITLAB_OUTPUT(FlightFit, input, changes, worstError, believedError, rounding, start, velocity, time,
              collision, warnings);

namespace fit_calls {
inline constexpr std::tuple kCalls{HITLAB_CALL(fitFlight, "samples")};
} // namespace fit_calls

} // namespace hitlab
