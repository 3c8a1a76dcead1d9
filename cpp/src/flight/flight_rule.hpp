#pragma once

#include <optional>

#include "flight/flight_law.hpp"
#include "flight/modifiers.hpp"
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

/// Everything that decides how a body flies, resolved once. The code that flies a shot never reads an engine
/// profile.
struct FlightRule {
  TickRule ticks;
  /// The closed form of `ticks`, which is the whole flight unless it `needsStepping`.
  FlightLaw law;
  /// The shot's own gravity, which acts against `up`.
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
  Modifiers modifiers;
  /// The result of `modifiers.any()`, which is asked for in every tick.
  bool isModified = false;
  /// What other bodies fly by. They have no gravity scale, and no modifiers to give continuous motion ticks.
  double worldGravity = 0;
  StepOrder worldOrder = StepOrder::Continuous;

  /// Whether the acceleration changes during a flight, so that the closed form doesn't hold.
  [[nodiscard]] bool needsStepping() const { return drag > 0 || isModified; }

  /// The acceleration of a tick that starts at this velocity, `age` ticks after the launch. Damping is not
  /// part of it.
  [[nodiscard]] Vec3 accelerationAt(Vec3 velocity, int age = 0) const {
    const Vec3 air = velocity - wind;
    Vec3 acceleration = pull - (drag * length(air)) * air;
    if (!isModified) return acceleration;
    // Round settings often bring the upward speed to exactly 0. The margin keeps rounding from making that a
    // fall.
    if (dot(velocity, up) < -1e-9 * gravity * tick()) acceleration = acceleration + (fallingPull() - pull);
    const double speed = age < modifiers.burnTicks && modifiers.thrust > 0 ? length(velocity) : 0;
    return speed > 1e-100 ? acceleration + (modifiers.thrust / speed) * velocity : acceleration;
  }

  /// The pull in a tick that starts moving down.
  [[nodiscard]] Vec3 fallingPull() const { return pull - ((modifiers.fallGravityScale - 1) * gravity) * up; }

  /// Whether the motor never stops, and is strong enough that a climbing shot never comes down.
  [[nodiscard]] bool outclimbsGravity() const {
    return modifiers.burnTicks == HUGE_VAL && modifiers.thrust > 0 && modifiers.thrust >= fall();
  }

  /// When the motor stops, if it runs at all and stops before this time.
  [[nodiscard]] std::optional<double> burnoutBefore(double time) const {
    const double burnout = modifiers.burnTicks * tick();
    return modifiers.thrust > 0 && burnout > 0 && burnout < time ? std::optional(burnout) : std::nullopt;
  }

  /// The rule for the rest of a flight that has already lasted this many ticks.
  [[nodiscard]] FlightRule aged(int age) const {
    FlightRule rest = *this;
    rest.modifiers.burnTicks -= age;
    return rest;
  }

  /// The rule of any other body in the same world: the engine and its gravity, and nothing of the shot's own.
  [[nodiscard]] FlightRule withOnlyGravity() const;

  /// The same rule with gravity and the constant push, but without ticks, damping, drag or modifiers.
  [[nodiscard]] FlightRule asTextbook() const;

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

  /// With drag, no flight passes this speed through the air, unless it starts faster.
  [[nodiscard]] double settledAirspeed() const;

  /// Past this speed through the air, drag takes so much in one tick that a faster launch ends up slower.
  [[nodiscard]] double fastestAirspeed() const;

  /// The steps that one tick takes. Without limits, its sub-steps are summed in one go.
  [[nodiscard]] int stepsPerTick() const { return modifiers.hasLimits() ? ticks.subSteps : 1; }

  [[nodiscard]] double longestFlight() const;

  /// Why a launch at this speed through the air can't be followed, if it can't.
  [[nodiscard]] std::optional<Error> checkAirspeed(double speed) const;
  [[nodiscard]] std::optional<Error> checkFlightTime(double time) const;
};

} // namespace hitlab
