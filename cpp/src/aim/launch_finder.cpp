#include "aim/launch_finder.hpp"

#include <algorithm>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

constexpr int kMostFlights = 100;

} // namespace

LaunchFinder::LaunchFinder(const AimProblem& problem)
    : problem_(problem), dropped_(problem.rule, problem.origin, problem.shooterVelocity),
      fastest_(
          std::min(problem.rule.needsStepping() ? kLargestCoordinate : kLargest,
                   problem.rule.fastestAirspeed() - length(problem.shooterVelocity - problem.rule.wind))) {}

// Drag slows the difference d between two velocities by at least drag d² / 2, whatever the wind.
double LaunchFinder::reachOf(double speed, double time) const {
  const FlightRule& rule = problem_.rule;
  const double coasting = speed * rule.law.position(time).launch;
  const double braked = speed * rule.tick() + 2 * std::log1p(rule.drag * speed * time / 2) / rule.drag;
  return problem_.barrelLength + (rule.drag > 1e-100 ? std::min(coasting, braked) : coasting);
}

Attempt LaunchFinder::attemptOf(Vec3 lead, double time) const {
  const double speed = (length(lead) - problem_.barrelLength) / problem_.rule.law.position(time).launch;
  return {time, directionOr(lead, problem_.bearing()), speed, speed >= 0 && speed <= fastest_};
}

// The part of the lead that the launch may not or need not cover is added at the start, as a barrel is.
LaunchFinder::Guess LaunchFinder::tryLead(Vec3 lead, double time) {
  const Attempt attempt = attemptOf(lead, time);
  const Vec3 along = attempt.direction;
  const double coast = problem_.rule.law.position(time).launch;
  const double speed = std::clamp(attempt.speed, 0.0, fastest_);
  Probe probe(problem_.rule, speed * along + problem_.shooterVelocity);
  const Arrival arrival = probe.flyTo(time);
  problem_.ticksLeft -= probe.work();

  const double speedPerLength = attempt.isReal ? 1 / coast : 0;
  const double turnPerLength = speed > 0 ? speed / length(lead) : speedPerLength;
  const auto missPerLead = [&](Vec3 change) {
    const Vec3 launch =
        (speedPerLength * dot(change, along)) * along + turnPerLength * flatten(change, along);
    return change - coast * launch + arrival.perLaunch * launch;
  };
  const Vec3 start = attempt.isReal ? problem_.barrelLength * along : lead - (coast * speed) * along;
  return {lead, start + arrival.offset - problem_.target.at(time), Matrix::of(missPerLead)};
}

// At the fastest launch, a longer lead starts to count in full, where drag had left next to nothing of it.
// So a step stops at that bend, and beyond it a turn must not lengthen the lead.
Vec3 LaunchFinder::moved(Vec3 lead, Vec3 change, double time) const {
  const double bend = problem_.barrelLength + fastest_ * problem_.rule.law.position(time).launch;
  const double before = length(lead);
  const Vec3 after = lead + change;
  const Vec3 along = directionOr(after, problem_.bearing());
  if (before > bend && dot(lead, after) > 0) return (dot(lead, after) / before) * along;
  return length(after) > bend ? (bend * (1 + 1e-14)) * along : after;
}

bool LaunchFinder::settle(Vec3 lead, double time, double tolerance) {
  Guess best = tryLead(lead, time);
  double share = 1;
  for (int flight = 0; flight < kMostFlights && problem_.ticksLeft > 0; ++flight) {
    const Vec3 change = best.missPerLead.solve(-best.miss);
    if (!(length(change) < 1e100)) return false;
    if (length(best.miss) <= tolerance) {
      // This step doubles the digits, and needs no flight to confirm it.
      last_ = {moved(best.lead, change, time), {}, best.missPerLead};
      return true;
    }
    const Guess next = tryLead(moved(best.lead, share * change, time), time);
    const bool isBetter = length(next.miss) < length(best.miss);
    if (isBetter) best = next;
    share = isBetter ? std::min(1.0, 4 * share) : share / 2;
  }
  return false;
}

Attempt LaunchFinder::at(double time) {
  const Vec3 gap = gapAt(time);
  if (!problem_.rule.needsStepping()) return attemptOf(gap, time);
  const double tolerance =
      1e-7 * length(gap) + 1e-10 * (length(dropped_.offsetAt(time)) + problem_.barrelLength);
  const Vec3 followed = moved(last_.lead, last_.missPerLead.solve(gap - lastGap_), time);
  if (problem_.ticksLeft > 0 && (settle(followed, time, tolerance) || settle(gap, time, tolerance))) {
    lastGap_ = gap;
    return attemptOf(last_.lead, time);
  }
  hasFailed_ = true;
  Attempt failed = attemptOf(gap, time);
  failed.isReal = false;
  return failed;
}

} // namespace hitlab
