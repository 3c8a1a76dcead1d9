#include "hitlab/jump.hpp"

#include <algorithm>

#include "aim/solve.hpp"
#include "aim/two_gravity_jump.hpp"
#include "aim/warnings.hpp"
#include "flight/aim_rule.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

Result<Jump> jumpWithOneGravity(const AimProblem& given, AimInput jump, double apex) {
  const double rise = dot(given.target.at(jump.time), given.rule.up);
  // With the time held, more gravity needs a faster launch, which peaks higher.
  AimProblem problem = given;
  Solutions launch;
  const auto excessWith = [&](double gravity) {
    jump.gravity = gravity;
    const Result<FlightRule> rule = flightRuleOf(jump);
    launch = {};
    if (rule.ok() && !rule->checkFlightTime(jump.time)) {
      problem.rule = *rule;
      launch = solve(problem, jump);
    }
    if (launch.count == 0) return apex;
    const Path path = problem.pathOf(launch.items[0].muzzleVelocity);
    const double peak = path.peakTime(jump.time);
    // A jump that arrives still climbing has too little gravity, even if the target is as high as the peak.
    const double climb = peak == jump.time ? dot(path.velocityAt(peak), path.up()) : 0;
    return path.heightAt(peak) - std::max(0.0, climb) * jump.time - apex;
  };
  const double textbook = 2 * square((std::sqrt(apex) + std::sqrt(apex - rise)) / jump.time);
  const double guess = std::clamp(textbook / jump.gravityScale, kSmallest, kLargestCoordinate);
  Sample low{guess, excessWith(guess)};
  Sample high = low;
  while (low.value > 0 && low.at > kSmallest)
    low = {low.at / 2, excessWith(low.at / 2)};
  while (high.value < 0)
    high = {high.at * 2, excessWith(high.at * 2)};
  const double touching = low.value == 0 ? low.at : high.at;
  const double gravity = oppositeSigns(low.value, high.value) ? findRoot(low, high, excessWith) : touching;

  excessWith(gravity);
  if (launch.gaveUp) return searchLimitError(problem);
  const Path path = problem.pathOf(launch.items[0].muzzleVelocity);
  if (launch.count == 0 ||
      std::abs(path.heightAt(path.peakTime(jump.time)) - apex) > 1e-8 * (apex - std::min(0.0, rise)))
    return unreachable("time", {"No gravity gives a jump that peaks at this height and takes this long."});
  return Jump{jump, path.launchVelocity(),
              launch.items[0].isExact ? std::vector<Warning>{} : shotWarnings(problem, launch)};
}

std::optional<double> gapCleared(const AimProblem& problem, Vec3 velocity, std::optional<double> runSpeed) {
  const Vec3 up = problem.rule.up;
  if (runSpeed) velocity = *runSpeed * headingOr(velocity, up, problem.bearing()) + dot(velocity, up) * up;
  if (problem.rule.checkAirspeed(length(velocity - problem.rule.wind))) return std::nullopt;
  const Path path(problem.rule, {}, velocity);
  const std::optional<double> landing = path.descentTime(0);
  return landing ? std::optional(length(flatten(path.offsetAt(*landing), up))) : std::nullopt;
}

} // namespace

Result<GravityFit> fitGravity(const AimInput& input, const JumpGoal& goal) {
  AimInput wanted = input;
  wanted.mode = AimMode::Time;
  const Result<AimProblem> given = AimProblem::of(wanted);
  if (!given.ok()) return given.error();
  if (auto error = validate(goal)) return *error;
  if (auto error = checkGiven(*given, wanted)) return *error;
  if (input.gravityScale < kSmallest)
    return unreachable("gravityScale", {"With a Gravity Scale of 0, no gravity brings a jump down."});
  const double apex = wantedApex(*given, input);
  const double rise = dot(given->target.at(input.time), given->rule.up);
  if (apex <= 0 || apex < rise) {
    const double least = std::max(0.0, rise);
    return unreachable("apex",
                       {"A peak of ", apex, " ", given->rule.unit.symbol,
                        " is too low to come down on the target: it must be above ", least, "."},
                       least);
  }

  const Result<Jump> jump = goal.riseTime ? jumpWithTwoGravities(wanted, apex, *goal.riseTime)
                                          : jumpWithOneGravity(*given, wanted, apex);
  if (!jump.ok()) return jump.error();
  const AimProblem problem = *AimProblem::of(jump->input);
  const Path path = problem.launched(jump->velocity);
  const double riseTime = path.peakTime(input.time);
  GravityFit fit{.gravity = problem.rule.worldGravity,
                 .velocity = jump->velocity,
                 .warnings = flightWarnings(problem, path, input.time),
                 .fallGravityScale = jump->input.fallGravityScale,
                 .riseGravity = problem.rule.gravity,
                 .fallGravity = problem.rule.gravity * jump->input.fallGravityScale,
                 .riseTime = riseTime,
                 .fallTime = input.time - riseTime,
                 .gap = gapCleared(problem, jump->velocity, goal.runSpeed)};
  addNewKinds(fit.warnings, jump->warnings);
  return fit;
}

} // namespace hitlab
