#pragma once

#include "flight/flight_rule.hpp"
#include "math/matrix.hpp"

namespace hitlab {

struct Body {
  double time = 0;
  /// From where it was launched.
  Vec3 offset;
  Vec3 velocity;
};

/// Moves a body that has no closed form: a tick at a time, or in steps of its own choosing if motion is
/// continuous.
class Stepper {
public:
  Stepper(const FlightRule& rule, Vec3 velocity);

  [[nodiscard]] const Body& body() const { return body_; }
  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] bool hasTicks() const { return tick_ > 0; }

  /// One tick, or a continuous step that ends no later than `latest`.
  void step(double latest);

  /// The body at a time between the two ends of one step.
  [[nodiscard]] Body between(const Body& from, const Body& to, double time) const;

private:
  friend class Probe;

  struct Trial {
    Body body;
    /// Over 1 if the step was too long.
    double error = 0;
  };

  [[nodiscard]] Trial integrate(const Body& from, double step) const;
  void count();
  void tick();
  void tickWithLimits();
  void stepContinuously(double latest);

  FlightRule rule_;
  double tick_;
  /// What one whole tick makes of a velocity and an acceleration, with all its sub-steps.
  Weights tickMove_;
  Weights tickVelocity_;
  /// Set only where the speed is limited.
  SubStep subStep_;
  double negligibleSpeed_;
  Body body_;
  int steps_ = 0;
  double nextStep_ = 0;
};

/// A point of a flight, with what Newton's method needs to move it.
struct Arrival {
  Vec3 offset;
  /// The rate at which `offset` changes with time.
  Vec3 motion;
  /// The rate at which `offset` changes with the launch velocity.
  Matrix perLaunch;
};

/// A flight with drag that also carries how it would change with its launch. Its rule has no modifiers.
class Probe {
public:
  Probe(const FlightRule& rule, Vec3 velocity) : stepper_(rule, velocity) {}

  /// In ticks. A continuous step costs as much as several.
  [[nodiscard]] int work() const { return stepper_.steps() * (stepper_.hasTicks() ? 1 : 7); }

  /// Times must not go back.
  Arrival flyTo(double time);

private:
  [[nodiscard]] auto dragChangeAt(Vec3 velocity) const;
  void tidy();
  void tick();
  void stepContinuously(double latest);

  Stepper stepper_;
  Matrix offsets_;
  Matrix velocities_ = Matrix::identity();
  Body before_;
  Matrix offsetsBefore_;
};

} // namespace hitlab
