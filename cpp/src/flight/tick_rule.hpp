#pragma once

#include "hitlab/engine.hpp"

namespace hitlab {

/// What one tick does to a body's velocity and position. As it stands, it is the textbook's motion.
struct TickRule {
  StepOrder order = StepOrder::Continuous;
  int subSteps = 1;
  DampingRule dampingRule = DampingRule::None;
  double damping = 0;
  /// Hz. Continuous motion reads it only for a damping that is given by the tick.
  double tickRate = 0;
};

/// The `damping` with which this rule loses as much speed as exp(-rate t) does.
double dampingFor(const TickRule& rule, double rate);

} // namespace hitlab
