#pragma once

#include "flight/path.hpp"
#include "hitlab/bounce.hpp"

namespace hitlab {

/// The flight of a ball from `start`, for a valid scene and options.
BouncingFlight flyBouncing(const FlightRule& rule, const Scene& scene, const BounceOptions& options,
                           double radius, Vec3 start, Vec3 velocity);

/// The same flight as a path, which gives its state at any time without flying it again.
Path bouncingPath(const FlightRule& rule, const Scene& scene, const BounceOptions& options, double radius,
                  Vec3 start, Vec3 velocity);

} // namespace hitlab
