#include "aim/solve.hpp"
#include "hitlab/aim_analysis.hpp"

namespace hitlab {
namespace {

void addLanding(const AimProblem& problem, const Path& path, TextbookShot& shot) {
  shot.landingTime = path.descentTime(dot(problem.offset, path.up()));
  if (!shot.landingTime) return;
  shot.landingPoint = path.positionAt(*shot.landingTime);
  shot.shortfall = dot(problem.offset - path.offsetAt(*shot.landingTime), problem.bearing());
}

} // namespace

Result<TextbookAim> textbookAim(const AimInput& input) {
  const Result<AimProblem> real = AimProblem::of(input);
  if (!real.ok()) return real.error();
  AimProblem textbook = *real;
  textbook.rule = real->rule.asTextbook();

  TextbookAim result;
  for (const auto& [muzzleVelocity, time] : solve(textbook, input)) {
    const Shot flown = real->fly(muzzleVelocity, real->closestApproach(muzzleVelocity));
    TextbookShot& shot =
        result.shots.emplace_back(TextbookShot{.velocity = flown.velocity,
                                               .time = flown.time,
                                               .miss = flown.miss,
                                               .missPoint = flown.hitPoint,
                                               .targetPoint = real->origin + real->targetAt(flown.time)});
    const bool comingDown = dot(textbook.pathOf(muzzleVelocity).velocityAt(time), real->rule.up) < 0;
    const bool stillTargetAside = input.targetVelocity == Vec3{} && dot(real->offset, real->bearing()) > 0;
    if (comingDown && stillTargetAside) addLanding(*real, real->pathOf(muzzleVelocity), shot);
  }
  return result;
}

} // namespace hitlab
