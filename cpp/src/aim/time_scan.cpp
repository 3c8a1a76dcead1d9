#include "aim/time_scan.hpp"

#include <algorithm>

#include "math/next_sample.hpp"

namespace hitlab {
namespace {

/// A gap that comes within reach between two samples is within this many reaches at the second.
constexpr double kSlack = (1 + kChangePerSample) / (1 - kChangePerSample);

class Scan {
public:
  Scan(const AimProblem& problem, LaunchFinder& finder, double speed)
      : problem_(problem), rule_(problem.rule), finder_(finder), speed_(speed) {}

  ScanEnd run(const ScanVisitor& visitor) {
    const double latest = rule_.longestFlight();
    double before = 0;
    bool visitedBefore = false;
    bool wasInReach = false;
    for (double time = kShortestFlight; problem_.ticksLeft > 0; time = nextTimeAfter(before, latest)) {
      const bool isRuledOut = isPastAFailure(time);
      const bool isInReach =
          !rule_.needsStepping() || (!isRuledOut && length(finder_.gapAt(time)) <= reachAt(time));
      // Each reachable range of times is visited with one neighbour on either side, to bracket a root at its
      // edge.
      if (isInReach && !visitedBefore && before > 0) visit(before, false, visitor);
      visitedBefore = isInReach || (wasInReach && !isRuledOut);
      if (visitedBefore) visit(time, before > 0, visitor);

      if (time == latest && rule_.needsStepping()) {
        if (visitedBefore) return ScanEnd::AtLastVisit;
        return !isRuledOut && comesNearer(before, time) ? ScanEnd::GaveUp : ScanEnd::Complete;
      }
      if (time == latest || (!isInReach && hasFallenAway(time))) return ScanEnd::Complete;
      before = time;
      wasInReach = isInReach;
    }
    return ScanEnd::GaveUp;
  }

private:
  void visit(double time, bool follows, const ScanVisitor& visitor) {
    latest_ = finder_.at(time);
    latestPace_ = finder_.gapAt(time) / time;
    speed_ = visitor(latest_, follows);
  }

  [[nodiscard]] double reachAt(double time) const { return kSlack * finder_.reachOf(speed_, time); }

  // With drag, reach grows no faster than time. So where one gap took far too fast a launch, so does a later
  // one that has grown faster than time.
  [[nodiscard]] bool isPastAFailure(double time) const {
    return rule_.needsStepping() && latest_.speed > std::min(1.5 * speed_, finder_.fastestLaunch()) &&
           dot(finder_.gapAt(time) / time, latestPace_) >= dot(latestPace_, latestPace_);
  }

  // Reach grows ever more slowly, so it can't catch up with a shot that falls away faster than it has grown.
  [[nodiscard]] bool hasFallenAway(double time) const {
    const double growth = (reachAt(time) - reachAt(time / 2)) / (time / 2);
    return dot(finder_.gapAt(time), rule_.up) > reachAt(time) &&
           finder_.dropped().outfalls(problem_.target, time, growth);
  }

  [[nodiscard]] bool comesNearer(double before, double time) const {
    return length(finder_.gapAt(time)) * reachAt(before) <
           (1 - 1e-9) * length(finder_.gapAt(before)) * reachAt(time);
  }

  [[nodiscard]] double nextTimeAfter(double time, double latest) const {
    const double gap = length(finder_.gapAt(time));
    // Over a few times 1 / drag, the speed that it takes changes many times over.
    const double sensitive = rule_.drag > 1e-100 ? 6 / rule_.drag + std::max(0.0, gap - reachAt(time)) : gap;
    const double allowed = kChangePerSample * std::min(gap, sensitive) + 1e-9 * problem_.target.travel(time);
    return nextSampleTime(time, latest, allowed, [&](double at) { return finder_.gapAt(at); });
  }

  const AimProblem& problem_;
  const FlightRule& rule_;
  LaunchFinder& finder_;
  double speed_;
  Attempt latest_;
  /// That attempt's gap divided by its time.
  Vec3 latestPace_;
};

} // namespace

ScanEnd scanFlightTimes(const AimProblem& problem, LaunchFinder& finder, double speed,
                        const ScanVisitor& visit) {
  return Scan(problem, finder, speed).run(visit);
}

} // namespace hitlab
