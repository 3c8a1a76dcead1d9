#include <algorithm>

#include "aim/reach_modified.hpp"
#include "aim/warnings.hpp"
#include "hitlab/aim_analysis.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

/// A launch, and where it touches the edge of what its speed can reach.
struct Edge {
  Vec3 muzzleVelocity;
  double time = 0;
  Vec3 offset;
};

// At any time, all shots of one speed lie on a closed surface. A shot touches the envelope of those surfaces
// when it has stopped advancing through its own. Without drag they are spheres, whose normal is the barrel.
Edge edgeOf(const AimProblem& problem, Vec3 muzzleVelocity) {
  const Path path = problem.pathOf(muzzleVelocity);
  const double time = path.stallTime(directionOr(muzzleVelocity, {}));
  return {muzzleVelocity, time, path.offsetAt(time)};
}

/// The same with drag, but cut off at a depth, since a flat shot may never touch the envelope.
Edge edgeInAir(const AimProblem& problem, Vec3 muzzleVelocity, double lowest) {
  const FlightRule& rule = problem.rule;
  const Vec3 barrel = directionOr(muzzleVelocity, {});
  const Vec3 start = problem.barrelLength * barrel;
  const double swing = problem.barrelLength / length(muzzleVelocity);
  Probe probe(rule, muzzleVelocity + problem.shooterVelocity);
  Edge edge{muzzleVelocity, 0, start};
  // Both are positive until the edge.
  std::array margins{1.0, dot(start, rule.up) - lowest};
  while (edge.time < rule.longestFlight() && problem.ticksLeft > probe.work()) {
    const double time = std::min(rule.longestFlight(), 1.04 * edge.time + std::max(rule.tick(), 0.01));
    const Arrival arrival = probe.flyTo(time);
    const Matrix perLaunch =
        Matrix::of([&](Vec3 change) { return arrival.perLaunch * change + swing * flatten(change, barrel); });
    const Vec3 offset = start + arrival.offset;
    const std::array next{time * dot(barrel, perLaunch.solve(arrival.motion)) / length(muzzleVelocity),
                          dot(offset, rule.up) - lowest};
    double share = 1;
    for (std::size_t i = 0; i < next.size(); ++i) {
      if (next[i] < 0)
        share = std::min(share, std::max(0.0, margins[i]) / (std::max(0.0, margins[i]) - next[i]));
    }
    edge.time += share * (time - edge.time);
    edge.offset = edge.offset + share * (offset - edge.offset);
    if (share < 1) break;
    margins = next;
  }
  problem.ticksLeft -= probe.work();
  return edge;
}

/// Launches at one speed that touch the envelope in the upright plane through the target.
class Fan {
public:
  Fan(const AimProblem& problem, double speed)
      : problem_(problem), bearing_(problem.bearing()), side_(cross(bearing_, problem.rule.up)),
        speed_(speed) {}

  /// The depth at which a flight with drag is cut off.
  double lowest = -HUGE_VAL;

  /// It gives no value if no launch makes up for what carries it sideways.
  [[nodiscard]] std::optional<Edge> edge(double pitch) const {
    constexpr int kMostCorrections = 12;
    double sideways = -dot(problem_.shooterVelocity, side_);
    Sample previous;
    for (int i = 0; i < kMostCorrections && std::abs(sideways) < speed_; ++i) {
      const Vec3 inPlane =
          std::sqrt(square(speed_) - square(sideways)) * pitchedUp(bearing_, problem_.rule.up, pitch);
      const Vec3 muzzleVelocity = inPlane + sideways * side_;
      const Edge found = problem_.rule.needsStepping() ? edgeInAir(problem_, muzzleVelocity, lowest)
                                                       : edgeOf(problem_, muzzleVelocity);
      const double aside = dot(found.offset, side_);
      if (std::abs(aside) <= 1e-6 * length(found.offset) + 1e-12 * speed_ * found.time) return found;
      const double slope =
          i == 0 ? length(found.offset) / speed_ : (aside - previous.value) / (sideways - previous.at);
      previous = {sideways, aside};
      sideways -= aside / slope;
    }
    return std::nullopt;
  }

  /// The flattest pitch whose edge is at least this high.
  [[nodiscard]] double pitchAtHeight(double height, double tolerance) const {
    const auto excess = [&](double pitch) {
      const std::optional<Edge> found = edge(pitch);
      return found ? dot(found->offset, problem_.rule.up) - height : -1 - std::abs(height);
    };
    // A steady pull is not held back until the barrel is at right angles to it.
    const Vec3 pull = problem_.rule.pull;
    const double flattest = 1e-9 + toDegrees(std::atan2(dot(pull, bearing_), problem_.rule.fall()));
    if (!problem_.rule.needsStepping())
      return findBoundary(90.0, flattest, [&](double pitch) { return excess(pitch) >= 0; });
    // Counted back from 270, the bracket is narrow enough to need no halving of exponents.
    const Sample steep{180, excess(90)};
    const Sample flat{359, excess(-89)};
    if (!oppositeSigns(steep.value, flat.value)) return steep.value > 0 ? -89 : 90;
    return 270 - findRoot(steep, flat, [&](double angle) { return excess(270 - angle); }, tolerance);
  }

private:
  const AimProblem& problem_;
  Vec3 bearing_;
  Vec3 side_;
  double speed_;
};

} // namespace

Result<Reach> reach(const AimInput& input) {
  const Result<AimProblem> problem = AimProblem::of(input);
  if (!problem.ok()) return problem.error();
  const FlightRule& rule = problem->rule;
  if (auto error = rule.checkAirspeed(input.speed + length(input.shooterVelocity - rule.wind))) return *error;
  if (rule.isModified) return reachOfModified(*problem, input.speed);
  Reach result{.warnings = inputWarnings(*problem)};
  Fan fan(*problem, input.speed);
  const std::optional<Edge> highest = rule.fall() > 0 ? fan.edge(90) : std::nullopt;
  if (!highest) return result;

  const double rise = dot(problem->target.offset, rule.up);
  const double top = dot(highest->offset, rule.up);
  const double bottom = std::min(0.0, rise) - (top - std::min(0.0, rise)) / 2;
  fan.lowest = bottom - (top - bottom) / 10;
  const std::optional<Edge> farthest = rise <= top ? fan.edge(fan.pitchAtHeight(rise, 1e-7)) : std::nullopt;
  if (farthest) {
    result.maxRange = dot(farthest->offset, problem->bearing());
    result.bestPitch = elevation(farthest->muzzleVelocity, rule.up);
    result.maxRangePoint = input.origin + farthest->offset;
  }
  const Edge& longest = farthest ? *farthest : *highest;
  result.warnings = flightWarnings(*problem, problem->pathOf(longest.muzzleVelocity), longest.time);

  const int steps = rule.needsStepping() ? 24 : 48;
  const double flattest = fan.pitchAtHeight(bottom, 1e-3);
  for (int i = 0; i <= steps; ++i) {
    const double share = static_cast<double>(i) / steps;
    // Even ratios of pitch give even spacing where the envelope drops away.
    const double pitch = flattest > 0 && !rule.needsStepping() ? 90 * std::pow(flattest / 90, share)
                                                               : std::lerp(90.0, flattest, share);
    if (const std::optional<Edge> edge = fan.edge(pitch))
      result.envelope.push_back(input.origin + edge->offset);
  }
  if (problem->ticksLeft <= 0)
    return invalidInput("drag", {"With this drag, the flights that mark the reach are too long to follow."});
  return result;
}

} // namespace hitlab
