// Halving finds the least speed that has a shot. There the low and the high arc become one.
#include <algorithm>
#include <utility>

#include "aim/launch_scan.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

constexpr int kMostDoublings = 24;
constexpr int kHalvings = 26;
/// Once the speed is known to this share, the pitch stays within this many degrees, and only those are tried.
constexpr double kNearlyKnown = 0.02;
constexpr double kNearbyPitches = 10;
/// The slowest launch under a heavier fall lies right where that starts a tick later. This much more speed
/// moves it far enough from there for a 32-bit engine to agree on the tick.
constexpr double kHeavierFallMargin = 1e-4;

double crawlSpeed(const AimProblem& problem) {
  return 1e-6 / problem.rule.unit.metres;
}

/// The earliest exact shot at this speed, of any pitch or of one near that of another shot.
std::optional<Solution> shotAt(const AimProblem& problem, double speed,
                               const std::optional<Solution>& near = std::nullopt) {
  const double pitch = near ? elevation(near->muzzleVelocity, problem.rule.up) : 0;
  const std::array pitches{pitch - kNearbyPitches, pitch, pitch + kNearbyPitches};
  const Solutions shots =
      near ? scanPitches(problem, speed, pitches) : scanLaunches(problem, {Measure::Speed, speed}, speed);
  const Solution* exact = std::ranges::find_if(shots, &Solution::isExact);
  return exact == shots.end() ? std::nullopt : std::optional(*exact);
}

} // namespace

bool hitsFromStandstill(const AimProblem& problem) {
  return shotAt(problem, crawlSpeed(problem)).has_value();
}

Solutions scanForSlowest(const AimProblem& problem) {
  const FlightRule& rule = problem.rule;
  if (rule.fall() <= 0 || hitsFromStandstill(problem)) return {};
  const double carried = length(problem.shooterVelocity);
  const double fastest = std::min({kLargestCoordinate, rule.modifiers.maxSpeed + carried,
                                   rule.fastestAirspeed() - carried - length(rule.wind)});
  double tooSlow = crawlSpeed(problem);
  double enough = std::min(fastest, std::sqrt(rule.fall() * length(problem.target.offset)) + tooSlow);
  std::optional<Solution> slowest = shotAt(problem, enough);
  for (int doublings = 0; !slowest; ++doublings) {
    if (enough == fastest || doublings == kMostDoublings) return {.gaveUp = problem.ticksLeft <= 0};
    tooSlow = std::exchange(enough, std::min(fastest, 2 * enough));
    slowest = shotAt(problem, enough);
  }
  for (int halving = 0; halving < kHalvings; ++halving) {
    const double middle = (tooSlow + enough) / 2;
    const auto shot =
        shotAt(problem, middle, enough - tooSlow < kNearlyKnown * enough ? slowest : std::nullopt);
    (shot ? enough : tooSlow) = middle;
    if (shot) slowest = shot;
  }
  Solution shot = slowest.value_or(Solution{});
  if (rule.modifiers.fallGravityScale != 1)
    shot = shotAt(problem, enough * (1 + kHeavierFallMargin), shot).value_or(shot);
  if (length(shot.muzzleVelocity + problem.shooterVelocity) > (1 + 1e-6) * rule.modifiers.maxSpeed)
    return {.needsMoreThanTopSpeed = true};
  return {.items = {shot}, .count = 1, .gaveUp = problem.ticksLeft <= 0};
}

} // namespace hitlab
