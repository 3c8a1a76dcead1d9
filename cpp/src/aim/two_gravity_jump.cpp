// The way up decides the gravity and the upward speed, and the way down decides the fall's scale. Drag and a
// top speed tie those to the horizontal speed, so the three are solved in turn until they agree.
#include "aim/two_gravity_jump.hpp"

#include <algorithm>

#include "aim/aim_problem.hpp"
#include "flight/aim_rule.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

constexpr int kMostRounds = 40;
/// Each round flies the jump some hundreds of times.
constexpr double kMostJumpTicks = 2000;
/// In ticks. A body that stands exactly still at its peak would leave it to rounding whether the next tick
/// falls, so such a jump turns this much earlier.
constexpr double kTieBreak = 0.01;

class JumpSearch {
public:
  JumpSearch(const AimInput& input, const AimProblem& problem, double apex, double riseTime)
      : input_(input), problem_(problem), up_(problem.rule.up), tick_(problem.rule.tick()), apex_(apex),
        riseTime_(riseTime), target_(problem.target.at(input.time)),
        gravity_(2 * apex / square(riseTime) / input.gravityScale), upward_(2 * apex / riseTime),
        level_(flatten(target_, up_) / input.time) {}

  /// Whether it found the jump.
  bool run(double earlyTurn) {
    for (int round = 0; round < kMostRounds; ++round) {
      fitRise(earlyTurn);
      fitFall();
      const Path path = pathWith(gravity_, scale_, upward_);
      const Vec3 miss = target_ - path.offsetAt(input_.time);
      const double tolerance = 1e-10 * (apex_ + length(target_));
      if (length(flatten(miss, up_)) <= tolerance)
        return length(miss) <= 10 * tolerance &&
               std::abs(path.heightAt(path.peakTime(input_.time)) - apex_) <= 10 * tolerance;
      correctLevelSpeed(flatten(miss, up_));
    }
    return false;
  }

  /// Whether rounding could decide on which tick the heavier fall starts.
  [[nodiscard]] bool isTied() const {
    const double upward = dot(pathWith(gravity_, 1, upward_).velocityAt(riseTime_), up_);
    return scale_ != 1 && std::abs(upward) < kTieBreak / 2 * gravity_ * input_.gravityScale * tick_;
  }

  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double gravity() const { return gravity_; }
  [[nodiscard]] Vec3 velocity() const { return level_ + upward_ * up_; }

private:
  /// A gravity that the rule refuses leaves the jumper where it is, so the search fails its last test.
  [[nodiscard]] Path pathWith(double gravity, double scale, double upward) const {
    AimInput input = input_;
    input.gravity = gravity;
    input.fallGravityScale = scale;
    const Result<FlightRule> rule = flightRuleOf(input);
    const Vec3 velocity = level_ + upward * up_;
    if (!rule.ok() || rule->checkAirspeed(length(velocity - rule->wind))) return {};
    AimProblem problem = problem_;
    problem.rule = *rule;
    return problem.launched(velocity);
  }

  /// The peak is in the middle of its tick's range if the ticks before and after it are equally high.
  void fitRise(double earlyTurn) {
    const auto steepening = [&](double gravity) {
      upward_ = findRisingRoot(upward_, upward_ / 8 + kSmallest, 0, kLargestCoordinate, [&](double upward) {
        return pathWith(gravity, 1, upward).heightAt(riseTime_) - apex_;
      });
      const Path path = pathWith(gravity, 1, upward_);
      return path.heightAt(riseTime_ - tick_) - path.heightAt(riseTime_ + tick_) -
             2 * earlyTurn * gravity * input_.gravityScale * square(tick_);
    };
    gravity_ = findRisingRoot(gravity_, gravity_ / 8, kSmallest, kLargestCoordinate, steepening);
    steepening(gravity_);
  }

  void fitFall() {
    const auto depth = [&](double scale) {
      const double below = dot(target_, up_) - pathWith(gravity_, scale, upward_).heightAt(input_.time);
      return std::abs(below) <= 1e-10 * apex_ ? 0 : below;
    };
    scale_ = findRisingRoot(1, 1, 0, kLargestGravityScale, depth);
  }

  /// Damping and drag take a share of each correction, so it is scaled by how far a nudge carries.
  void correctLevelSpeed(Vec3 miss) {
    const Vec3 before = pathWith(gravity_, scale_, upward_).offsetAt(input_.time);
    const Vec3 nudge = miss / input_.time;
    level_ = level_ + nudge;
    const double carried =
        dot(pathWith(gravity_, scale_, upward_).offsetAt(input_.time) - before, miss) / dot(miss, miss);
    if (carried > 0.01) level_ = level_ + (1 / carried - 1) * nudge;
  }

  const AimInput& input_;
  const AimProblem& problem_;
  Vec3 up_;
  double tick_;
  double apex_;
  double riseTime_;
  Vec3 target_;
  double gravity_;
  double scale_ = 1;
  double upward_;
  Vec3 level_;
};

} // namespace

Result<Jump> jumpWithTwoGravities(const AimInput& input, double apex, double riseTime) {
  // A heavier fall gives continuous motion ticks, and the way up has to be fitted with those too.
  AimInput stepped = input;
  if (flightRuleOf(input)->worldOrder == StepOrder::Continuous) stepped.order = StepOrder::Verlet;
  const AimProblem problem = *AimProblem::of(stepped);
  const double tick = problem.rule.tick();
  if (input.time > kMostJumpTicks * tick)
    return invalidInput("time", {"A jump with a Time Up can last at most ", kMostJumpTicks,
                                 " ticks, which is ", kMostJumpTicks * tick, " s here."});
  const double peakTime = std::max(1.0, std::round(riseTime / tick)) * tick;
  if (peakTime >= input.time)
    return invalidInput("riseTime",
                        {"Time Up must be shorter than the whole jump, which takes ", input.time, " s."});

  JumpSearch search(stepped, problem, apex, peakTime);
  if (!search.run(0) || (search.isTied() && !search.run(kTieBreak))) {
    if (search.scale() == kLargestGravityScale && input.maxFallSpeed)
      return unreachable("maxFallSpeed",
                         {"At a Top Fall Speed of ", *input.maxFallSpeed, " ", problem.rule.unit.symbol,
                          "/s, no gravity brings the jump down in this time."});
    return unreachable("riseTime", {"No two gravities give a jump with this height, time up and time down."});
  }
  Jump jump{stepped, search.velocity(), {}};
  jump.input.gravity = search.gravity();
  jump.input.fallGravityScale = search.scale();
  return jump;
}

} // namespace hitlab
