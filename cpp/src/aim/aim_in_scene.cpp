#include "hitlab/aim_in_scene.hpp"

#include <algorithm>

#include "aim/launched_shot.hpp"
#include "aim/solve.hpp"
#include "aim/warnings.hpp"
#include "flight/first_hit.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// Jolt's speculative contact distance, and Rapier's prediction distance, in metres.
constexpr double kContactMargin = 0.02;

/// Within their margin, engines take an edge for a plane, and may deflect a ball that would have passed it.
bool grazes(const AimInput& input, const Path& path, const Scene& scene, const PathHit& hit) {
  if (input.radius == 0 || input.motion == Motion::Script || input.engine == Engine::Ideal) return false;
  Scene others{.objects = scene.objects};
  if (hit.object) others.objects.erase(others.objects.begin() + *hit.object);
  return firstHit(path, hit.time, others, input.radius + kContactMargin / path.unit().metres).hit;
}

} // namespace

Result<PathHit> pathHit(const AimInput& input, const Scene& scene, const Launch& launch) {
  if (auto error = validate(scene)) return *error;
  const Result<LaunchedShot> flight = LaunchedShot::of(input, launch);
  if (!flight.ok()) return flight.error();
  PathHit hit = firstHit(flight->path, flight->time, scene, input.radius);
  hit.warnings = flightWarnings(flight->problem, flight->path, hit.time);
  if (grazes(input, flight->path, scene, hit)) {
    hit.warnings.push_back(warning(
        "grazes", {"The shot passes within 2 cm of an object. A physics engine may count that as a hit."}));
  }
  return hit;
}

Result<ClearApex> clearApex(const AimInput& input, const Scene& scene) {
  if (auto error = validate(scene)) return *error;
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  const double rise = std::max(0.0, dot(problem->target.offset, problem->rule.up));
  const double span = std::max(length(problem->target.offset), 1 / problem->rule.unit.metres);
  const double step = roundStep(span / 400);
  AimInput lob = input;
  lob.mode = AimMode::Apex;
  // The peaks that are tried run from a fiftieth of the distance above the target to ten times the distance.
  for (int rung = 0; rung < 64; ++rung) {
    const double apex = std::ceil((rise + span * 0.02 * std::pow(500, rung / 63.0)) / step) * step;
    if (apex > kLargestCoordinate) break;
    lob.apex = apex;
    const Solutions solutions = solve(*problem, lob);
    for (const auto& [muzzle, time, isExact] : solutions) {
      const Path path = problem->pathOf(muzzle);
      const PathHit hit = firstHit(path, time, scene, input.radius);
      if (!hit.blocked && !grazes(input, path, scene, hit))
        return ClearApex{apex, flightWarnings(*problem, path, time)};
    }
    if (solutions.gaveUp) return searchLimitError(*problem, " It found no clear arc.");
  }
  return unreachable("target", {"No arc is clear: the target is covered, or faces away from the cannon."});
}

} // namespace hitlab
