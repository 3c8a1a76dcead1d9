#include "flight/stepper.hpp"

#include <algorithm>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

// Dormand and Prince's pair of orders 5 and 4 (1980). The last row gives the step's own result.
constexpr std::size_t kStages = 7;
constexpr std::array<std::array<double, kStages - 1>, kStages> kStageWeights{{
    {},
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
}};
constexpr std::array<double, kStages> kErrorWeights{71.0 / 57600,      0,          -71.0 / 16695, 71.0 / 1920,
                                                    -17253.0 / 339200, 22.0 / 525, -1.0 / 40};
constexpr double kErrorPerStep = 3e-11;

Vec3 mix(Weights weights, Vec3 velocity, Vec3 acceleration) {
  return weights.launch * velocity + weights.gravity * acceleration;
}

Vec3 blend(Vec3 from, Vec3 to, double share) {
  return from + share * (to - from);
}

// Damping shrinks a velocity for ever, down to subnormal numbers, on which many processors are a hundred
// times slower. So every few steps, a negligible remainder is set to 0.
constexpr int kStepsPerTidying = 16;
constexpr double kNegligibleShare = 1e-40;

Vec3 withoutPartsBelow(double least, Vec3 v) {
  const auto kept = [&](double part) { return std::abs(part) < least ? 0 : part; };
  return {kept(v.x), kept(v.y), kept(v.z)};
}

} // namespace

Stepper::Stepper(const FlightRule& rule, Vec3 velocity)
    : rule_(rule), tick_(rule.tick()), tickMove_(rule.law.position(tick_)),
      tickVelocity_(rule.law.velocity(tick_)),
      subStep_(rule.modifiers.hasLimits() ? SubStep::of(rule.ticks) : SubStep{}),
      negligibleSpeed_(kNegligibleShare * largestPart(velocity)), body_{.velocity = velocity} {}

inline void Stepper::count() {
  if (++steps_ % kStepsPerTidying == 0) body_.velocity = withoutPartsBelow(negligibleSpeed_, body_.velocity);
}

inline void Stepper::tick() {
  count();
  // The game applies drag as a force before the tick, so it holds for all of the tick's sub-steps.
  const Vec3 acceleration = rule_.accelerationAt(body_.velocity, steps_ - 1);
  body_ = {steps_ * tick_, body_.offset + mix(tickMove_, body_.velocity, acceleration),
           mix(tickVelocity_, body_.velocity, acceleration)};
}

// A limit acts between the parts of a sub-step, so they can't be summed into one pair of weights.
void Stepper::tickWithLimits() {
  count();
  const Vec3 acceleration = rule_.accelerationAt(body_.velocity, steps_ - 1);
  const auto& [beforeMove, afterMove, seconds, keptAtEnd] = subStep_;
  Vec3 velocity = body_.velocity;
  for (int i = 0; i < rule_.ticks.subSteps; ++i) {
    velocity =
        rule_.modifiers.limited(beforeMove.kept * velocity + beforeMove.gained * acceleration, rule_.up);
    body_.offset = body_.offset + seconds * velocity;
    velocity = afterMove.kept * velocity + afterMove.gained * acceleration;
  }
  body_.time = steps_ * tick_;
  body_.velocity = rule_.modifiers.limited(keptAtEnd * velocity, rule_.up);
}

void Stepper::step(double latest) {
  if (rule_.modifiers.hasLimits()) {
    tickWithLimits();
  } else if (hasTicks()) {
    tick();
  } else {
    count();
    stepContinuously(latest);
  }
}

Stepper::Trial Stepper::integrate(const Body& from, double step) const {
  std::array<Vec3, kStages> slopes;
  Vec3 velocity;
  Vec3 move;
  Vec3 error;
  for (std::size_t stage = 0; stage < kStages; ++stage) {
    Vec3 change;
    for (std::size_t earlier = 0; earlier < stage; ++earlier)
      change = change + kStageWeights[stage][earlier] * slopes[earlier];
    velocity = from.velocity + step * change;
    slopes[stage] = rule_.accelerationAt(velocity) - rule_.law.rate * velocity;
    error = error + kErrorWeights[stage] * slopes[stage];
    if (stage + 1 < kStages) move = move + kStageWeights.back()[stage] * velocity;
  }
  const double size = largestPart(from.velocity) + largestPart(velocity) + largestPart(rule_.wind);
  return {{from.time + step, from.offset + step * move, velocity},
          step * largestPart(error) / (kErrorPerStep * size + 1e-290)};
}

void Stepper::stepContinuously(double latest) {
  const double settling = rule_.law.rate + 2 * rule_.drag * length(body_.velocity - rule_.wind) +
                          2 * std::sqrt(rule_.drag * length(rule_.pull));
  if (nextStep_ == 0) nextStep_ = 0.05 / settling;
  const double rest = latest - body_.time;
  for (;;) {
    // At a steady speed the error allows any step, but a long one is unstable.
    const double step = std::min({nextStep_, 0.5 / settling, rest});
    const Trial trial = integrate(body_, step);
    const double fitting = step * std::clamp(0.85 * std::pow(trial.error, -0.2), 0.2, 4.0);
    if (step < rest || trial.error > 1) nextStep_ = fitting;
    if (trial.error > 1) continue;
    body_ = trial.body;
    if (step == rest) body_.time = latest;
    return;
  }
}

Body Stepper::between(const Body& from, const Body& to, double time) const {
  if (!hasTicks()) return integrate(from, time - from.time).body;
  const double share = (time - from.time) / tick_;
  return {time, blend(from.offset, to.offset, share), blend(from.velocity, to.velocity, share)};
}

// The derivative of -drag |u| u: a change along u is resisted twice as much as one across it.
auto Probe::dragChangeAt(Vec3 velocity) const {
  const Vec3 air = velocity - stepper_.rule_.wind;
  const double speed = length(air);
  const double across = -stepper_.rule_.drag * speed;
  const Vec3 along = (speed > 1e-100 ? -stepper_.rule_.drag / speed : 0) * air;
  return [=](Vec3 change) { return across * change + dot(air, change) * along; };
}

inline void Probe::tidy() {
  if (stepper_.steps_ % kStepsPerTidying != 0) return;
  for (Vec3& column : velocities_.columns)
    column = withoutPartsBelow(kNegligibleShare, column);
}

void Probe::tick() {
  tidy();
  const auto dragOn = dragChangeAt(stepper_.body().velocity);
  const auto carry = [&](Vec3& offset, Vec3& velocity) {
    const Vec3 acceleration = dragOn(velocity);
    offset = offset + mix(stepper_.tickMove_, velocity, acceleration);
    velocity = mix(stepper_.tickVelocity_, velocity, acceleration);
  };
  carry(offsets_.columns[0], velocities_.columns[0]);
  carry(offsets_.columns[1], velocities_.columns[1]);
  carry(offsets_.columns[2], velocities_.columns[2]);
  stepper_.tick();
}

// The midpoint rule is enough, since this only steers the search.
void Probe::stepContinuously(double latest) {
  tidy();
  const Body before = stepper_.body();
  stepper_.step(latest);
  const double step = stepper_.body().time - before.time;
  const auto dragOn = dragChangeAt(blend(before.velocity, stepper_.body().velocity, 0.5));
  const auto slope = [&](Vec3 change) { return dragOn(change) - stepper_.rule_.law.rate * change; };
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Vec3& offset = offsets_.columns[axis];
    Vec3& velocity = velocities_.columns[axis];
    const Vec3 first = slope(velocity);
    const Vec3 middle = slope(velocity + (step / 2) * first);
    offset = offset + step * velocity + (step * step / 6) * (first + 2 * middle);
    velocity = velocity + step * middle;
  }
}

Arrival Probe::flyTo(double time) {
  const Body& body = stepper_.body();
  if (!stepper_.hasTicks()) {
    while (body.time < time)
      stepContinuously(time);
    return {body.offset, body.velocity, offsets_};
  }
  while ((stepper_.steps_ + 1) * stepper_.tick_ < time)
    tick();
  if (body.time < time) {
    before_ = body;
    offsetsBefore_ = offsets_;
    tick();
  }
  const double share = (time - before_.time) / stepper_.tick_;
  return {blend(before_.offset, body.offset, share), (body.offset - before_.offset) / stepper_.tick_,
          Matrix::of([&](Vec3 axis) { return blend(offsetsBefore_ * axis, offsets_ * axis, share); })};
}

} // namespace hitlab
