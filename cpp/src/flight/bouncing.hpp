#pragma once

#include "flight/flight_rule.hpp"
#include "hitlab/bounce.hpp"

namespace hitlab {

/// The flight of a ball from `start`, for a valid scene and options.
BouncingFlight flyBouncing(const FlightRule& rule, const Scene& scene, const BounceOptions& options,
                           double radius, Vec3 start, Vec3 velocity);

} // namespace hitlab
