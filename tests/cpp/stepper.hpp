#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>

#include "hitlab/aim.hpp"

namespace hitlab::test {

inline Vec3 upOf(const AimInput& input) {
  const UpAxis axis = input.up.value_or(profileOf(input.engine).up);
  if (axis == UpAxis::Z) return {0, 0, 1};
  return {0, axis == UpAxis::Y ? 1.0 : -1.0, 0};
}

inline Vec3 targetAt(const AimInput& input, double time) {
  return input.target + time * input.targetVelocity + (time * time / 2) * input.targetAcceleration;
}

inline bool hasModifiers(const AimInput& input) {
  const double gravity = input.gravity.value_or(profileOf(input.engine).gravity) * input.gravityScale;
  return input.thrust > 0 || input.maxSpeed || input.maxFallSpeed ||
         (input.fallGravityScale != 1 && gravity > 0);
}

/// The profile, as the input's script and overrides leave it.
inline EngineProfile settingsOf(const AimInput& input) {
  EngineProfile engine = profileOf(input.engine);
  if (input.motion == Motion::Script) engine = scripted(engine);
  engine.order = input.order.value_or(engine.order);
  engine.subSteps = input.subSteps.value_or(engine.subSteps);
  engine.dampingRule = input.dampingRule.value_or(engine.dampingRule);
  engine.damping = input.damping.value_or(engine.damping);
  engine.tickRate = input.tickRate.value_or(engine.tickRate);
  engine.gravity = input.gravity.value_or(engine.gravity) * input.gravityScale;
  if (engine.order == StepOrder::Continuous && hasModifiers(input)) engine.order = StepOrder::Verlet;
  return engine;
}

/// The damping that takes about this share of the speed each second, under the input's rule.
inline double dampingFor(const AimInput& input, double share) {
  const DampingRule rule = settingsOf(input).dampingRule;
  if (rule == DampingRule::SharePerTick || rule == DampingRule::LinearPerFrame) return share / 60;
  return rule == DampingRule::KeptPerSecond ? 1 - share : share;
}

/// A body moved one tick at a time, by doing what the name of its order says. It shares no formula with the
/// solver. Continuous motion takes fine Runge-Kutta steps.
class Stepper {
public:
  Vec3 position;
  Vec3 velocity;
  /// Whether rounding may have decided something: the tick of a heavier fall, or the way that a motor points.
  bool isDelicate = false;

  Stepper(const AimInput& input, Vec3 launch)
      : position(input.origin), velocity(launch), input_(input), engine_(settingsOf(input)),
        tick_(1 / engine_.tickRate) {
    const Vec3 muzzle = launch - input.shooterVelocity;
    if (input.barrelLength > 0) position = position + (input.barrelLength / length(muzzle)) * muzzle;
  }

  [[nodiscard]] double tick() const { return tick_; }

  void step() {
    if (engine_.order == StepOrder::Continuous) {
      integrate(tick_);
      return;
    }
    const Vec3 a = accelerationAt(velocity) + modifiersAt(velocity);
    const double h = tick_ / engine_.subSteps;
    for (int i = 0; i < engine_.subSteps; ++i)
      subStep(a, h);
    if (engine_.order == StepOrder::SubStepsThenDamp) velocity = kept(tick_) * velocity;
    limit();
    ++ticks_;
  }

  /// The position after `time` more seconds; between two ticks, on the line that joins them.
  Vec3 flyFor(double time) {
    const auto ticks = static_cast<long>(time / tick_);
    for (long i = 0; i < ticks; ++i)
      step();
    const double rest = time - static_cast<double>(ticks) * tick_;
    if (engine_.order == StepOrder::Continuous) {
      integrate(rest);
      return position;
    }
    const Vec3 before = position;
    step();
    return before + (rest / tick_) * (position - before);
  }

  /// The rate of damping in continuous motion.
  [[nodiscard]] double decayRate() const {
    const double c = engine_.damping;
    if (engine_.dampingRule == DampingRule::LinearPerFrame) return 60 * c;
    const bool isOwnRate = engine_.dampingRule == DampingRule::Linear ||
                           engine_.dampingRule == DampingRule::Reciprocal ||
                           engine_.dampingRule == DampingRule::Exponential;
    return isOwnRate ? c : -std::log(kept(tick_)) / tick_;
  }

private:
  [[nodiscard]] Vec3 accelerationAt(Vec3 v) const {
    const Vec3 air = v - input_.wind;
    return input_.acceleration - engine_.gravity * upOf(input_) - (input_.drag * length(air)) * air;
  }

  Vec3 modifiersAt(Vec3 v) {
    const double upward = dot(v, upOf(input_));
    const double extraGravity = (input_.fallGravityScale - 1) * engine_.gravity;
    const double startInTicks = ticks_ - input_.burnTime.value_or(HUGE_VAL) * engine_.tickRate;
    const double thrust = startInTicks < 0 ? input_.thrust : 0;
    const double pull = engine_.gravity + std::abs(extraGravity) + length(input_.acceleration) + thrust;
    isDelicate |= extraGravity != 0 && upward != 0 && std::abs(upward) < 1e-6 * (pull * tick_ + length(v));
    isDelicate |= input_.thrust > 0 && (std::abs(startInTicks) < 1e-6 || length(v) < pull * tick_ + 1e-90);
    return (upward < 0 ? -extraGravity : 0) * upOf(input_) + (length(v) > 0 ? thrust / length(v) : 0) * v;
  }

  void limit() {
    const Vec3 up = upOf(input_);
    const double mostFall = input_.maxFallSpeed.value_or(HUGE_VAL);
    if (-dot(velocity, up) > mostFall) velocity = (velocity - dot(velocity, up) * up) - mostFall * up;
    const double most = input_.maxSpeed.value_or(HUGE_VAL);
    if (length(velocity) > most) velocity = (most / length(velocity)) * velocity;
  }

  [[nodiscard]] double kept(double h) const {
    const double c = engine_.damping;
    switch (engine_.dampingRule) {
    case DampingRule::None:
      break;
    case DampingRule::Exponential:
      return std::exp(-c * h);
    case DampingRule::Reciprocal:
      return 1 / (1 + c * h);
    case DampingRule::Linear:
      return std::max(0.0, 1 - c * h);
    case DampingRule::SharePerSecond:
      return std::pow(1 - c, h);
    case DampingRule::SharePerTick:
      return std::pow(1 - c, h / tick_);
    case DampingRule::LinearPerFrame:
      return std::max(0.0, 1 - c * 60 * h);
    case DampingRule::KeptPerSecond:
      return c == 0 ? 1 : std::pow(c, h);
    }
    return 1;
  }

  void subStep(Vec3 a, double h) {
    std::string_view words = Choices<StepOrder>::list[static_cast<std::size_t>(engine_.order)].key;
    if (engine_.order == StepOrder::SubStepsThenDamp) words = "gravity-move";
    if (engine_.order == StepOrder::Verlet) words = "half-move-half-damp";
    for (; !words.empty(); words.remove_prefix(std::min(words.size() - 1, words.find('-')) + 1)) {
      if (words.starts_with("gravity")) velocity = velocity + h * a;
      if (words.starts_with("half")) velocity = velocity + (h / 2) * a;
      if (words.starts_with("damp")) velocity = kept(h) * velocity;
      if (words.starts_with("move")) limit();
      if (words.starts_with("move")) position = position + h * velocity;
    }
  }

  void integrate(double duration) {
    const double rate = decayRate();
    const double change = duration * (rate + 2 * input_.drag * length(velocity - input_.wind));
    const int steps = static_cast<int>(std::clamp(200 * change, input_.drag > 0 ? 16.0 : 4.0, 1e4));
    const double h = duration / steps;
    const auto pull = [&](Vec3 v) { return accelerationAt(v) - rate * v; };
    for (int i = 0; i < steps; ++i) {
      const Vec3 v1 = velocity;
      const Vec3 v2 = v1 + (h / 2) * pull(v1);
      const Vec3 v3 = v1 + (h / 2) * pull(v2);
      const Vec3 v4 = v1 + h * pull(v3);
      position = position + (h / 6) * (v1 + 2 * v2 + 2 * v3 + v4);
      velocity = v1 + (h / 6) * (pull(v1) + 2 * pull(v2) + 2 * pull(v3) + pull(v4));
    }
  }

  AimInput input_;
  EngineProfile engine_;
  double tick_;
  int ticks_ = 0;
};

} // namespace hitlab::test
