#include "flight/flight_law.hpp"

#include <algorithm>

#include "hitlab/aim.hpp"

namespace hitlab {
namespace {

// A step that keeps exp(-41) of the speed is a dead stop to within rounding, and keeps the rate finite.
constexpr double kDeadStopExponent = 41;

/// The continuous rate that loses as much speed over one step as the engine's rule. A step of 0 is the limit.
double equivalentRate(const TickRule& rule, double step) {
  const double damping = rule.damping;
  const auto linear = [&](double rate) {
    if (step == 0) return rate;
    return (rate * step < 1 ? -std::log1p(-rate * step) : kDeadStopExponent) / step;
  };
  const auto shareLost = [&](double timesASecond) {
    return damping < 1 ? -std::log1p(-damping) * timesASecond : kDeadStopExponent / step;
  };
  switch (rule.dampingRule) {
  case DampingRule::None:
    return 0;
  case DampingRule::Exponential:
    return damping;
  case DampingRule::Reciprocal:
    return step > 0 ? std::log1p(damping * step) / step : damping;
  case DampingRule::Linear:
    return linear(damping);
  case DampingRule::LinearPerFrame:
    return linear(60 * damping);
  case DampingRule::SharePerSecond:
    return shareLost(1);
  case DampingRule::SharePerTick:
    return shareLost(rule.tickRate);
  case DampingRule::KeptPerSecond:
    return damping > 0 && damping < 1 ? -std::log(damping) : 0;
  }
  return 0;
}

/// The time that one application of damping covers; 0 for continuous motion.
double dampedStep(const TickRule& rule) {
  if (rule.order == StepOrder::Continuous) return 0;
  return 1 / rule.tickRate / (rule.order == StepOrder::SubStepsThenDamp ? 1 : rule.subSteps);
}

/// One step is v' = k v + b g h and x' = x + p v h + q g h².
struct StepRule {
  double b;
  double p;
  double q;
};

StepRule stepRule(const TickRule& rule, double k) {
  switch (rule.order) {
  case StepOrder::GravityDampMove:
    return {k, k, k};
  case StepOrder::GravityMoveDamp:
    return {k, 1, 1};
  case StepOrder::DampGravityMove:
    return {1, k, 1};
  case StepOrder::DampMoveGravity:
    return {1, k, 0};
  case StepOrder::MoveGravityDamp:
    return {k, 1, 0};
  case StepOrder::MoveDampGravity:
    return {1, 1, 0};
  case StepOrder::SubStepsThenDamp:
    return {k, 1, (rule.subSteps + 1.0) / (2.0 * rule.subSteps)};
  case StepOrder::Verlet:
  case StepOrder::Continuous:
    break;
  }
  return {k, 1, 0.5};
}

} // namespace

SubStep SubStep::of(const TickRule& rule) {
  const double h = 1 / rule.tickRate / rule.subSteps;
  const double k = std::exp(-equivalentRate(rule, dampedStep(rule)) * dampedStep(rule));
  if (rule.order == StepOrder::SubStepsThenDamp) return {{1, h}, {1, 0}, h, k};
  const auto [b, p, q] = stepRule(rule, k);
  return {{p, q * h}, {k / p, (b - q * k / p) * h}, h, 1};
}

double dampingFor(const TickRule& rule, double rate) {
  if (rate == 0) return 0;
  const double step = dampedStep(rule);
  const double linear = step > 0 ? -std::expm1(-rate * step) / step : rate;
  switch (rule.dampingRule) {
  case DampingRule::None:
    return 0;
  case DampingRule::Exponential:
    return rate;
  case DampingRule::Reciprocal:
    return step > 0 ? std::expm1(rate * step) / step : rate;
  case DampingRule::Linear:
    return linear;
  case DampingRule::LinearPerFrame:
    return linear / 60;
  case DampingRule::SharePerSecond:
    return -std::expm1(-rate);
  case DampingRule::SharePerTick:
    return -std::expm1(-rate / rule.tickRate);
  case DampingRule::KeptPerSecond:
    return std::exp(-rate);
  }
  return 0;
}

FlightLaw FlightLaw::of(const TickRule& rule) {
  FlightLaw law;
  if (rule.order == StepOrder::Continuous) {
    law.rate = equivalentRate(rule, 0);
    return law;
  }
  law.tick = 1 / rule.tickRate;
  const double h = dampedStep(rule);
  law.rate = equivalentRate(rule, h);
  law.stopsDead = law.rate == kDeadStopExponent / h;
  law.firstTick = law.onCurve(law.tick);

  // Over n steps the velocity factors sum to coast / step.coast; B sums those sums.
  const Basis step = law.onCurve(h);
  const auto [b, p, q] = stepRule(rule, step.decay);
  law.launchPerCoast = p * h / step.coast;
  law.velocityPerCoast = b * h / step.coast;
  law.gravityPerFall = b * law.launchPerCoast + q * h * law.rate;
  law.gravityPerCoast = q * h - b * law.launchPerCoast * step.fall / step.coast;
  return law;
}

double FlightLaw::turnTime(double speed, double gravity) const {
  const double advance = launchPerCoast * speed - gravityPerCoast * gravity;
  if (advance <= 0) return 0;
  const double undamped = advance / (gravityPerFall * gravity);
  if (gravity <= 0 || !std::isfinite(undamped)) return kLongestFlight;
  const double x = rate * undamped;
  return std::min(kLongestFlight, x < 1e-16 ? undamped : std::log1p(x) / rate);
}

double FlightLaw::peakTime(double speed, double gravity) const {
  const double turn = turnTime(speed, gravity);
  if (tick == 0) return turn;
  const double before = std::floor(turn / tick) * tick;
  const double after = before + tick;
  return height(speed, gravity, after) > height(speed, gravity, before) ? after : before;
}

} // namespace hitlab
