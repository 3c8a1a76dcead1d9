#pragma once

#include <cmath>

#include "math/vector_math.hpp"

namespace hitlab {

/// What a game's own code adds to a flight: a motor, a heavier fall and limits on speed. Each works a tick at
/// a time, so a flight with any of them has no closed form.
struct Modifiers {
  double thrust = 0;
  /// The motor runs in this many ticks.
  double burnTicks = HUGE_VAL;
  double fallGravityScale = 1;
  double maxSpeed = HUGE_VAL;
  double maxFallSpeed = HUGE_VAL;

  [[nodiscard]] bool hasLimits() const { return maxSpeed < HUGE_VAL || maxFallSpeed < HUGE_VAL; }
  [[nodiscard]] bool any() const { return thrust > 0 || fallGravityScale != 1 || hasLimits(); }

  /// The downward speed is limited first, and then the whole speed.
  [[nodiscard]] Vec3 limited(Vec3 velocity, Vec3 up) const {
    if (-dot(velocity, up) > maxFallSpeed) velocity = flatten(velocity, up) - maxFallSpeed * up;
    const double speedSquared = dot(velocity, velocity);
    return speedSquared > square(maxSpeed) ? (maxSpeed / std::sqrt(speedSquared)) * velocity : velocity;
  }
};

/// How many ticks start before a time. The margin keeps 0.5 s at 60 Hz at 30 ticks, however it rounds.
inline double ticksStartingBefore(double time, double tickRate) {
  return std::ceil(time * tickRate * (1 - 1e-12));
}

} // namespace hitlab
