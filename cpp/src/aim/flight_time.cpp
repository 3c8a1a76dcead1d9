#include "aim/flight_time.hpp"

#include <limits>

#include "aim/still_target.hpp"
#include "flight/gap.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// A mode's condition, multiplied by A(t) so that it is finite at launch.
class Equation {
public:
  Equation(const AimProblem& problem, Condition condition)
      : problem_(problem), measure_(condition.measure), speed_(condition.value) {
    if (measure_ == Measure::LateralSpeed) vertical_ = 0;
    if (measure_ == Measure::UpwardSpeed) horizontal_ = 0;
    if (measure_ == Measure::Pitch) {
      vertical_ = cosDegrees(condition.value);
      horizontal_ = sinDegrees(condition.value);
      speed_ = 0;
    }
  }

  /// Squaring removes the roots from the equation and keeps its zeros.
  [[nodiscard]] Conic conic() const {
    const Gap gap(problem_.rule, problem_.shooterVelocity, problem_.target.offset, problem_.target.velocity);
    const double perCoast = speed_ * problem_.rule.law.launchPerCoast;
    if (measure_ == Measure::UpwardSpeed)
      return {.a = dot(gap.perCoast, problem_.rule.up) - perCoast, .b = dot(gap.perFall, problem_.rule.up)};
    Conic conic = gap.squared(problem_.rule.up, square(vertical_),
                              (measure_ == Measure::Pitch ? -1 : 1) * square(horizontal_));
    conic.aa -= square(perCoast);
    return conic;
  }

  [[nodiscard]] double residual(double time) const {
    return residual(time, problem_.rule.law.position(time));
  }

  /// The residual, or 0 where it is no larger than the rounding error of its terms.
  [[nodiscard]] double settledResidual(double time) const {
    const Weights weights = problem_.rule.law.position(time);
    const auto size = [&](Vec3 v) {
      return vertical_ * std::abs(dot(v, problem_.rule.up)) +
             std::abs(horizontal_) * largestPart(flatten(v, problem_.rule.up));
    };
    const double terms = size(problem_.target.offset) + time * size(problem_.target.velocity) +
                         weights.launch * (size(problem_.shooterVelocity) + std::abs(speed_)) +
                         std::abs(weights.gravity) * size(problem_.rule.pull);
    const double value = residual(time, weights);
    return std::abs(value) <= 16 * kEpsilon * terms ? 0 : value;
  }

private:
  [[nodiscard]] double residual(double time, Weights weights) const {
    const Vec3 gap = problem_.target.at(time) - problem_.rule.mix(weights, problem_.shooterVelocity);
    if (measure_ != Measure::Pitch)
      return measureOf(measure_, gap, problem_.rule.up) - speed_ * weights.launch;
    return vertical_ * dot(gap, problem_.rule.up) - horizontal_ * length(flatten(gap, problem_.rule.up));
  }

  const AimProblem& problem_;
  Measure measure_;
  double speed_;
  double vertical_ = 1;
  double horizontal_ = 1;
};

bool isInterior(double time) {
  return time > kShortestFlight && time < kLongestFlight;
}

} // namespace

Vec3 muzzleFor(const AimProblem& problem, double time) {
  const Weights weights = problem.rule.law.position(time);
  return (problem.target.at(time) - problem.rule.mix(weights, problem.shooterVelocity)) / weights.launch;
}

Times timesThatMeet(const AimProblem& problem, Condition condition) {
  Times roots;
  if (const auto both =
          condition.measure == Measure::Speed ? stillTargetTimes(problem, condition.value) : std::nullopt) {
    for (const double time : *both)
      roots.add(time);
    return roots;
  }
  const Equation equation(problem, condition);
  Sample previous{0, 0};
  for (const double time : turningTimes(problem.rule.law, equation.conic())) {
    const Sample next{time, equation.settledResidual(time)};
    if (oppositeSigns(previous.value, next.value)) {
      roots.add(findRoot(previous, next, [&](double at) { return equation.residual(at); }));
    } else if (next.value == 0 && previous.value != 0 && isInterior(time)) {
      roots.add(time);
    }
    previous = next;
  }
  return roots;
}

bool holdsAtAnyTime(const AimProblem& problem, Condition condition) {
  const Equation equation(problem, condition);
  return equation.settledResidual(0.001) == 0 && equation.settledResidual(1) == 0 &&
         equation.settledResidual(1000) == 0;
}

// Dinkelbach's method: wherever the measure beats the best value so far, that value's equation has a turning
// point. Moving to the best of those converges quadratically, and on the global extreme.
Sample extremeOf(const AimProblem& problem, Measure measure, Extreme extreme) {
  constexpr int kMostRounds = 48;
  const double sign = extreme == Extreme::Least ? 1 : -1;
  const auto consider = [&](Sample& best, double time) {
    const double value = sign * measureOf(measure, muzzleFor(problem, time), problem.rule.up);
    if (value < best.value) best = {time, value};
  };
  constexpr Sample kNone{kLongestFlight, std::numeric_limits<double>::infinity()};
  Sample best = kNone;
  for (const double time : {kShortestFlight, kLongestFlight, 0.01, 0.1, 0.5, 2.0, 10.0, 100.0, 1e4})
    consider(best, time);
  for (int round = 0; round < kMostRounds; ++round) {
    Sample next = kNone;
    for (const double time :
         turningTimes(problem.rule.law, Equation(problem, {measure, sign * best.value}).conic())) {
      if (isInterior(time)) consider(next, time);
    }
    const double gain = best.value - next.value;
    const double noise = 8 * kEpsilon * std::abs(best.value);
    // An equal value is accepted too, because the value converges one round before its time does.
    if (gain >= -noise) best = next;
    if (gain <= noise) break;
  }
  return {best.at, sign * best.value};
}

} // namespace hitlab
