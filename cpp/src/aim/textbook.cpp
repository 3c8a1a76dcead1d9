#include "aim/solve.hpp"
#include "aim/warnings.hpp"
#include "hitlab/aim_analysis.hpp"

namespace hitlab {
namespace {

void addLanding(const AimProblem& problem, const Path& path, TextbookShot& shot) {
  shot.landingTime = path.descentTime(dot(problem.target.offset, path.up()));
  if (!shot.landingTime) return;
  shot.landingPoint = path.positionAt(*shot.landingTime);
  shot.shortfall = dot(problem.target.offset - path.offsetAt(*shot.landingTime), problem.bearing());
}

} // namespace

Result<TextbookAim> textbookAim(const AimInput& input) {
  const Result<AimProblem> real = AimProblem::of(input);
  if (!real.ok()) return real.error();
  if (auto error = checkGiven(*real, input)) return *error;
  AimProblem textbook = *real;
  textbook.rule = real->rule.asTextbook();

  TextbookAim result;
  for (const auto& [muzzleVelocity, time, isExact] : solve(textbook, input)) {
    const Path path = real->pathOf(muzzleVelocity);
    if (auto error = real->rule.checkAirspeed(length(path.launchVelocity() - input.wind))) return *error;
    const Shot flown = real->fly(muzzleVelocity, path.closestApproach(real->target));
    TextbookShot& shot =
        result.shots.emplace_back(TextbookShot{.velocity = flown.velocity,
                                               .time = flown.time,
                                               .miss = flown.miss,
                                               .missPoint = flown.hitPoint,
                                               .targetPoint = real->origin + real->target.at(flown.time)});
    const bool comingDown = dot(textbook.pathOf(muzzleVelocity).velocityAt(time), real->rule.up) < 0;
    const bool stillTargetAside = input.targetVelocity == Vec3{} && input.targetAcceleration == Vec3{} &&
                                  dot(real->target.offset, real->bearing()) > 0;
    if (comingDown && stillTargetAside) addLanding(*real, path, shot);
    addNewKinds(result.warnings, flightWarnings(*real, path, shot.landingTime.value_or(shot.time)));
  }
  return result;
}

} // namespace hitlab
