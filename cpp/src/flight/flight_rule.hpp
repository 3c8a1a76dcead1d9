#pragma once

#include "flight/flight_law.hpp"
#include "hitlab/aim.hpp"

namespace hitlab {

inline UpAxis upAxisOf(const AimInput& input) {
  return input.up.value_or(profileOf(input.engine).up);
}

/// An engine with an input's overrides, resolved once. Nothing that flies a shot looks at a profile.
struct FlightRule {
  TickRule ticks;
  /// The closed form of `ticks`.
  FlightLaw law;
  /// Against `up`.
  double gravity = 0;
  UpAxis upAxis = UpAxis::Y;
  Vec3 up;
  /// Horizontal and of unit length.
  Vec3 forward;
  /// 0 for none.
  double speedCap = 0;
  LengthUnit unit = kMetre;
  int dimensions = 3;
  std::string_view engineLabel;

  /// Checks the whole input first.
  static Result<FlightRule> of(const AimInput& input);

  /// The same world, without ticks or damping.
  [[nodiscard]] FlightRule asTextbook() const {
    FlightRule textbook = *this;
    textbook.ticks = {};
    textbook.law = {};
    return textbook;
  }

  [[nodiscard]] bool isTextbook() const { return law.tick == 0 && law.rate == 0; }

  /// A v0 + B g.
  [[nodiscard]] Vec3 mix(Weights weights, Vec3 velocity) const {
    return weights.launch * velocity - (weights.gravity * gravity) * up;
  }
};

} // namespace hitlab
