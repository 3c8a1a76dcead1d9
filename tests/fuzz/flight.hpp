#pragma once

#include <optional>

#include "../cpp/stepper.hpp"

namespace hitlab::test {

/// The size of the terms that a flight is summed from, which rounding errors are relative to.
inline double travelOf(const AimInput& input, Vec3 velocity, double time) {
  const EngineProfile engine = settingsOf(input);
  const double pull =
      engine.gravity * std::max(1.0, input.fallGravityScale) + input.thrust + length(input.acceleration);
  const double carried = input.drag > 0 ? length(input.wind) : 0;
  // The barrel's direction is lost in rounding when the shooter is far faster than its shot.
  const double blur =
      1e-6 * length(input.shooterVelocity) / (length(velocity - input.shooterVelocity) + 1e-100);
  return input.barrelLength * (1 + blur) +
         time * (length(velocity) + carried + pull * (time + 1 / engine.tickRate));
}

struct Stepped {
  /// From the origin.
  Vec3 offset;
  double travel = 0;
};

/// A flight by the independent stepper, if it is short enough and doesn't hang on rounding.
inline std::optional<Stepped> stepped(AimInput input, Vec3 velocity, double time) {
  input.origin = {};
  const EngineProfile engine = settingsOf(input);
  if (engine.order == StepOrder::Continuous) {
    // Continuous motion has no ticks, so the stepper's are chosen to suit how fast the speed changes.
    const double rate = Stepper(input, velocity).decayRate();
    const double braking = input.drag * (length(velocity) + length(input.wind)) +
                           std::sqrt(input.drag * (engine.gravity + length(input.acceleration)));
    input.dampingRule = DampingRule::Exponential;
    input.damping = rate;
    input.tickRate = std::max(1.0, 40 * (rate + 2 * braking));
  }
  Stepper body(input, velocity);
  if (time > 1000 * body.tick()) return std::nullopt;
  const Vec3 offset = body.flyFor(time);
  if (!std::isfinite(length(offset)) || body.isDelicate) return std::nullopt;
  return Stepped{offset, travelOf(input, velocity, time)};
}

} // namespace hitlab::test
