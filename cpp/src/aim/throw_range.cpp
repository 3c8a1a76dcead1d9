#include "aim/throw_range.hpp"

#include "aim/aim_problem.hpp"
#include "aim/free_flight.hpp"
#include "hitlab/aim_analysis.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {

Result<ThrowRange> throwRange(const AimInput& input) {
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  if (problem->rule.fall() <= 0 || dot(problem->rule.fallingPull(), problem->rule.up) >= 0)
    return unreachable("gravity", {"Nothing brings it down, so it has no range."});
  if (input.mode != AimMode::Fixed) {
    if (problem->rule.outclimbsGravity())
      return unreachable("burnTime", {"Its motor never stops, so it has no range. Give it a Burn Time."});
    const Result<Reach> reached = reach(input);
    if (!reached.ok()) return reached.error();
    return ThrowRange{reached->maxRange.value_or(0)};
  }
  const Result<Aim> fired = aim(input);
  if (!fired.ok()) return fired.error();
  const Result<FreeFlight> flight = freeFlight(input, {.velocity = fired->shots.front().velocity});
  if (!flight.ok()) return flight.error();
  const bool isAtTargetHeight = flight->lands && flight->shortfall;
  return ThrowRange{isAtTargetHeight ? dot(flight->whole.hitPoint - input.origin, problem->bearing()) : 0};
}

} // namespace hitlab
