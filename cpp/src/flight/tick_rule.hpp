#pragma once

#include "hitlab/engine.hpp"

namespace hitlab {

/// What one tick does to a body's velocity and position. The default values give the textbook's motion.
struct TickRule {
  StepOrder order = StepOrder::Continuous;
  int subSteps = 1;
  DampingRule dampingRule = DampingRule::None;
  double damping = 0;
  /// Hz. Continuous motion reads it only for a damping that is given by the tick.
  double tickRate = 0;
};

/// One sub-step, cut in two at its move so that a limit can act there. Each half turns a velocity v into
/// kept v + gained a, for the tick's acceleration a.
struct SubStep {
  struct Half {
    double kept = 1;
    double gained = 0;
  };

  Half beforeMove;
  Half afterMove;
  double seconds = 0;
  /// The share of the velocity that the tick keeps after all of its sub-steps.
  double keptAtEnd = 1;

  /// The rule must have ticks.
  static SubStep of(const TickRule& rule);
};

/// The `damping` with which this rule loses as much speed as exp(-rate t) does.
double dampingFor(const TickRule& rule, double rate);

} // namespace hitlab
