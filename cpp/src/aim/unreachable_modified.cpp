#include "aim/launch_scan.hpp"
#include "aim/solve.hpp"
#include "aim/suggestion.hpp"
#include "aim/unreachable.hpp"
#include "math/rounding.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

/// Each halving takes a whole search, so a limit is found to about four digits.
constexpr int kLimitHalvings = 14;

/// Shots that hit in any way: the slowest, or else those at the given speed, or at the fastest that is of
/// use.
Solutions anyShots(const AimProblem& problem, const AimInput& input) {
  Solutions shots = scanForSlowest(problem);
  const FlightRule& rule = problem.rule;
  const double fastest = std::min({rule.modifiers.maxSpeed, rule.fastestAirspeed() / 2, 100 * input.speed});
  for (const double speed : {std::min(input.speed, fastest), fastest}) {
    if (shots.count == 0) shots = scanLaunches(problem, {Measure::Speed, speed}, speed);
  }
  return shots;
}

/// The edge of the values that work, between one that does and the given one.
Limit limitBetween(const AimProblem& problem, const AimInput& input, double works, double given) {
  double fails = given;
  // Where the value that works is the slowest launch's, the limit is right beside it.
  if (const double beside = works + 2e-4 * std::copysign(works, given - works);
      input.mode == AimMode::Speed && !reachableWith(problem, input, beside))
    fails = works;
  for (int halving = 0; fails != works && halving < kLimitHalvings; ++halving) {
    const double middle = (works + fails) / 2;
    (reachableWith(problem, input, middle) ? works : fails) = middle;
  }
  const bool isLeast = works > given;
  const double nearest = roundDigits(works, 4);
  const double rounded = (nearest >= works) == isLeast ? nearest : roundDigits(works, 4, isLeast ? 1 : -1);
  return {reachableWith(problem, input, rounded) ? rounded : works, isLeast};
}

Error noLaunchAtAll(const FlightRule& rule) {
  const bool isCapped = rule.modifiers.maxSpeed < HUGE_VAL;
  if (!isCapped)
    return unreachable(
        "target",
        {"No launch reaches the target. Move it nearer, or give the shot more thrust or less drag."});
  return unreachable("maxSpeed",
                     {"No launch reaches the target under a Top Speed of ", rule.modifiers.maxSpeed, " ",
                      rule.unit.symbol, "/s. Raise that, or move the target nearer."});
}

Error explainNoSlowest(const AimProblem& problem) {
  if (hitsFromStandstill(problem))
    return unreachable(
        "mode", {"There is no slowest launch: the shot gets there from a standstill. Choose another mode."});
  if (problem.rule.fall() > 0) return noLaunchAtAll(problem.rule);
  return unreachable("mode", {"There is no slowest launch: without gravity, a slower shot just arrives "
                              "later. Choose another mode."});
}

Error explainBySearching(const AimProblem& problem, const AimInput& input, const Solutions& search) {
  if (input.mode == AimMode::LeastSpeed) return explainNoSlowest(problem);
  const Solutions shots = anyShots(problem, input);
  if (shots.count == 0) return noLaunchAtAll(problem.rule);
  const double given = givenValue(problem, input);
  for (const Solution& shot : shots) {
    // The slowest launch only just gets there, so a little more speed is the safer start.
    const double works = (input.mode == AimMode::Speed ? 1.0001 : 1) * modeValueOf(problem, input, shot);
    if (!reachableWith(problem, input, works)) continue;
    Error error = explainLimit(problem, input, given, limitBetween(problem, input, works, given));
    if (search.needsMoreThanTopSpeed)
      error.message += " The given value would need a launch faster than Top Speed.";
    return error;
  }
  if (input.mode == AimMode::Speed)
    return unreachable("speed", {"No shot meets the target at this speed, but one does at another."});
  return unreachable("mode",
                     {input.mode == AimMode::Apex
                          ? "This shot can't reach the target on its way down, so it has no peak to give."
                          : "No value in this mode reaches the target.",
                      " Give a speed instead."});
}

} // namespace

Error explainModified(const AimProblem& problem, const AimInput& input, const Solutions& search) {
  Error error = explainBySearching(problem, input, search);
  if (problem.ticksLeft > 0) return error;
  // What a search found after its work ran out can't be trusted.
  return unreachable(
      "target",
      {"No shot reaches the target with these values. The search for others that work ran out of ticks."});
}

} // namespace hitlab
