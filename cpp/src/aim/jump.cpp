#include "hitlab/jump.hpp"

#include <algorithm>

#include "aim/solve.hpp"
#include "aim/warnings.hpp"
#include "flight/aim_rule.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {

Result<GravityFit> fitGravity(const AimInput& input) {
  AimInput jump = input;
  jump.mode = AimMode::Time;
  const Result<AimProblem> given = AimProblem::of(jump);
  if (!given.ok()) return given.error();
  if (auto error = checkGiven(*given, jump)) return *error;
  const double apex = wantedApex(*given, input);
  const double rise = dot(given->target.at(input.time), given->rule.up);
  if (apex <= 0 || apex < rise) {
    const double least = std::max(0.0, rise);
    return unreachable("apex",
                       {"A peak of ", apex, " ", given->rule.unit.symbol,
                        " is too low to come down on the target: it must be above ", least, "."},
                       least);
  }

  // With the time held, more gravity needs a faster launch, which peaks higher.
  AimProblem problem = *given;
  Solutions launch;
  const auto excessWith = [&](double gravity) {
    jump.gravity = gravity;
    const Result<FlightRule> rule = flightRuleOf(jump);
    launch = {};
    if (rule.ok() && !rule->checkFlightTime(input.time)) {
      problem.rule = *rule;
      launch = solve(problem, jump);
    }
    if (launch.count == 0) return apex;
    const Path path = problem.pathOf(launch.items[0].muzzleVelocity);
    const double peak = path.peakTime(input.time);
    // A jump that arrives still climbing has too little gravity, even if the target is as high as the peak.
    const double climb = peak == input.time ? dot(path.velocityAt(peak), path.up()) : 0;
    return path.heightAt(peak) - std::max(0.0, climb) * input.time - apex;
  };
  const double textbook = 2 * square((std::sqrt(apex) + std::sqrt(apex - rise)) / input.time);
  const double guess = std::clamp(textbook, kSmallest, kLargestCoordinate);
  Sample low{guess, excessWith(guess)};
  Sample high = low;
  while (low.value > 0 && low.at > kSmallest)
    low = {low.at / 2, excessWith(low.at / 2)};
  while (high.value < 0)
    high = {high.at * 2, excessWith(high.at * 2)};
  const double touching = low.value == 0 ? low.at : high.at;
  const double gravity = oppositeSigns(low.value, high.value) ? findRoot(low, high, excessWith) : touching;

  excessWith(gravity);
  if (launch.gaveUp) return invalidInput("drag", {searchLimitText(problem)});
  const Path path = problem.pathOf(launch.items[0].muzzleVelocity);
  if (launch.count == 0 ||
      std::abs(path.heightAt(path.peakTime(input.time)) - apex) > 1e-8 * (apex - std::min(0.0, rise)))
    return unreachable("time", {"No gravity gives a jump that peaks at this height and takes this long."});
  return GravityFit{gravity, path.launchVelocity(), flightWarnings(problem, path, input.time)};
}

} // namespace hitlab
