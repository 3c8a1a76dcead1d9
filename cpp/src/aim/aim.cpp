#include "hitlab/aim.hpp"

#include "aim/solve.hpp"
#include "aim/unreachable.hpp"
#include "aim/warnings.hpp"

namespace hitlab {

Result<Aim> aim(const AimInput& input) {
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  if (auto error = checkGiven(*problem, input)) return *error;
  const Solutions solutions = solve(*problem, input);
  if (solutions.count == 0 && solutions.gaveUp)
    return searchLimitError(*problem, " It found no shot, but there may be one.");
  if (solutions.count == 0) return explainUnreachable(*problem, input, solutions);

  Aim result;
  result.shots.reserve(solutions.count);
  for (const auto& [muzzleVelocity, time, isExact] : solutions) {
    Shot& shot = result.shots.emplace_back(problem->fly(muzzleVelocity, time));
    // The given values are returned exactly, without the rounding of a trip through sines and square roots.
    if (input.mode == AimMode::Fixed || input.mode == AimMode::Speed) shot.speed = input.speed;
    if (input.mode == AimMode::Fixed || input.mode == AimMode::Angle) shot.pitch = input.pitch;
  }
  result.warnings = shotWarnings(*problem, solutions);
  addNewKinds(result.warnings, inputWarnings(*problem));
  return result;
}

} // namespace hitlab
