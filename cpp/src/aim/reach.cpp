#include <algorithm>

#include "aim/aim_problem.hpp"
#include "hitlab/aim_analysis.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// Launches at one speed that stay in the upright plane through the target.
struct Fan {
  const AimProblem& problem;
  Vec3 bearing;
  Vec3 inherited;
  /// What is left of the muzzle speed after cancelling the shooter's sideways motion.
  double speed;

  // At any time the fan's shots lie on a circle, and a shot touches the envelope of those circles when it has
  // stopped advancing along its own barrel.
  [[nodiscard]] Vec3 edge(double pitch) const {
    const Vec3 barrel = cosDegrees(pitch) * bearing + sinDegrees(pitch) * problem.rule.up;
    const Path path(problem.rule, problem.origin, inherited + speed * barrel);
    return path.offsetAt(path.stallTime(barrel));
  }

  /// The flattest pitch whose edge point is at least this high.
  [[nodiscard]] double pitchAtHeight(double height) const {
    return findBoundary(90.0, 1e-9,
                        [&](double pitch) { return dot(edge(pitch), problem.rule.up) >= height; });
  }
};

} // namespace

Result<Reach> reach(const AimInput& input) {
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  const Vec3 side = cross(problem->bearing(), problem->rule.up);
  const double sideways = dot(input.shooterVelocity, side);
  Reach result;
  if (problem->rule.gravity == 0 || std::abs(sideways) >= input.speed) return result;
  const Fan fan{*problem, problem->bearing(), flatten(input.shooterVelocity, side),
                std::sqrt(square(input.speed) - square(sideways))};

  const double rise = dot(problem->offset, problem->rule.up);
  const double top = dot(fan.edge(90), problem->rule.up);
  if (rise <= top) {
    const double pitch = fan.pitchAtHeight(rise);
    const Vec3 farthest = fan.edge(pitch);
    result.maxRange = dot(farthest, fan.bearing);
    result.bestPitch = toDegrees(
        std::atan2(fan.speed * sinDegrees(pitch), std::hypot(fan.speed * cosDegrees(pitch), sideways)));
    result.maxRangePoint = input.origin + farthest;
  }
  constexpr int kSteps = 48;
  const double lowest = std::min(0.0, rise);
  const double flattest = fan.pitchAtHeight(lowest - (top - lowest) / 2);
  // Even ratios of pitch give even spacing where the envelope drops away.
  for (int i = 0; i <= kSteps; ++i) {
    result.envelope.push_back(input.origin +
                              fan.edge(90 * std::pow(flattest / 90, static_cast<double>(i) / kSteps)));
  }
  return result;
}

} // namespace hitlab
