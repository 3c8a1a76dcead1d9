#pragma once

#include <optional>

#include "flight/flight_law.hpp"
#include "hitlab/result.hpp"
#include "math/vector_math.hpp"

namespace hitlab {

/// What turns a velocity in an engine's own unit of time into one per second.
constexpr double periodsPerSecond(VelocityPer period, double tickRate) {
  if (period == VelocityPer::Second) return 1;
  return period == VelocityPer::Tick ? tickRate : 60;
}

/// An engine's own limit on speed, which some give as a distance for each tick. 0 is none.
constexpr double speedCapOf(const EngineProfile& engine, double tickRate) {
  return engine.stepCap > 0 ? engine.stepCap * tickRate : engine.speedCap;
}

/// All that decides how a body flies, resolved once. Nothing that flies a shot looks at a profile.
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

  /// Whether the acceleration changes during a flight, so that the closed form doesn't hold.
  [[nodiscard]] bool needsStepping() const { return drag > 0; }

  /// The acceleration of a tick that starts at this velocity. Damping is not part of it.
  [[nodiscard]] Vec3 accelerationAt(Vec3 velocity) const {
    const Vec3 air = velocity - wind;
    return pull - (drag * length(air)) * air;
  }

  /// The same engine and gravity, without air or a constant push.
  [[nodiscard]] FlightRule withOnlyGravity() const {
    FlightRule plain = *this;
    plain.pull = Vec3{} - gravity * up;
    plain.drag = 0;
    return plain;
  }

  /// The same world, without ticks, damping or drag.
  [[nodiscard]] FlightRule asTextbook() const {
    FlightRule textbook = *this;
    textbook.ticks = {};
    textbook.law = {};
    textbook.drag = 0;
    return textbook;
  }

  [[nodiscard]] bool isTextbook() const { return law.tick == 0 && law.rate == 0 && hasOnlyGravity(); }
  [[nodiscard]] bool hasOnlyGravity() const { return !needsStepping() && pull == -gravity * up; }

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
