#pragma once

#include "flight/flight_law.hpp"
#include "hitlab/aim.hpp"

namespace hitlab {

inline UpAxis upAxisOf(const AimInput& input) {
  return input.up.value_or(profileOf(input.engine).up);
}

/// What turns a velocity in an engine's own unit of time into one per second.
constexpr double periodsPerSecond(VelocityPer period, double tickRate) {
  if (period == VelocityPer::Second) return 1;
  return period == VelocityPer::Tick ? tickRate : 60;
}

/// An engine's own limit on speed, which some give as a distance for each tick. 0 is none.
constexpr double speedCapOf(const EngineProfile& engine, double tickRate) {
  return engine.stepCap > 0 ? engine.stepCap * tickRate : engine.speedCap;
}

/// An engine with an input's overrides, resolved once. Nothing that flies a shot looks at a profile.
struct FlightRule {
  TickRule ticks;
  /// The closed form of `ticks`, which is the whole flight only without drag.
  FlightLaw law;
  /// Against `up`.
  double gravity = 0;
  /// Gravity and the constant push together.
  Vec3 pull;
  double drag = 0;
  Vec3 wind;
  UpAxis upAxis = UpAxis::Y;
  Vec3 up;
  /// Horizontal and of unit length.
  Vec3 forward;
  /// 0 for none.
  double speedCap = 0;
  LengthUnit unit = kMetre;
  int dimensions = 3;
  bool leftHanded = false;
  VelocityPer velocityPer = VelocityPer::Second;
  std::string_view engineLabel;

  /// Checks the whole input first.
  static Result<FlightRule> of(const AimInput& input);

  /// The same world, without ticks, damping or drag.
  [[nodiscard]] FlightRule asTextbook() const {
    FlightRule textbook = *this;
    textbook.ticks = {};
    textbook.law = {};
    textbook.drag = 0;
    return textbook;
  }

  [[nodiscard]] bool isTextbook() const { return law.tick == 0 && law.rate == 0 && hasOnlyGravity(); }
  [[nodiscard]] bool hasOnlyGravity() const { return drag == 0 && pull == -gravity * up; }

  /// Seconds; 0 for continuous motion.
  [[nodiscard]] double tick() const { return law.tick; }

  /// The downward part of the pull.
  [[nodiscard]] double fall() const { return -dot(pull, up); }

  /// The pull that it takes to hold a speed of 1 against damping.
  [[nodiscard]] double resistance() const { return law.rate / law.velocityPerCoast; }

  /// The share of a speed that damping alone leaves after this long.
  [[nodiscard]] double keptOver(double time) const { return std::exp(-law.rate * time); }

  /// A v0 + B g.
  [[nodiscard]] Vec3 mix(Weights weights, Vec3 velocity) const {
    return weights.launch * velocity + weights.gravity * pull;
  }

  /// No flight passes this speed through the air, unless it starts faster.
  [[nodiscard]] double settledAirspeed() const { return std::sqrt(length(pull) / drag) + length(wind); }

  /// Past this speed through the air, drag takes so much in one tick that a faster launch ends up slower.
  [[nodiscard]] double fastestAirspeed() const;

  [[nodiscard]] double longestFlight() const;

  /// Why a launch at this speed through the air can't be followed, if it can't.
  [[nodiscard]] std::optional<Error> checkAirspeed(double speed) const;
  [[nodiscard]] std::optional<Error> checkFlightTime(double time) const;
};

} // namespace hitlab
