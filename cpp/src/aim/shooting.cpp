#include "aim/shooting.hpp"

#include <algorithm>
#include <vector>

#include "aim/time_scan.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// With drag, and no speed given, a search that is no longer closing in ends at launches this many times as
/// fast as those that it has found.
constexpr double kFasterStillSought = 10;

struct Peak {
  double height = 0;
  /// Whether it is reached between the launch and the hit.
  bool isOnTheWay = false;
};

/// A peak that is not on the way is estimated, so that its height still changes smoothly with the launch.
Peak peakOf(const AimProblem& problem, Vec3 muzzleVelocity, double time) {
  const Path path = problem.pathOf(muzzleVelocity);
  const double until = 1.000001 * time + 2 * path.tick();
  const double at = path.peakTime(until);
  const double upward = dot(path.velocityAt(at), path.up());
  const double rest = upward * std::abs(upward) / (2 * problem.rule.fall());
  const bool dives = at == 0 && rest < -1e-12 * problem.target.travel(time);
  // The margin admits a hit at the very peak, whose time is only known to the square root of rounding.
  return {path.heightAt(at) + (dives || at == until ? rest : 0), !dives && at <= time * (1 + 1e-7)};
}

/// A condition as a function of the flight time.
class Search {
public:
  LaunchFinder finder;

  Search(const AimProblem& problem, Condition condition)
      : finder(problem), problem_(problem), condition_(condition) {}

  /// How far the launch's measure is above the condition's.
  [[nodiscard]] double excessOf(const Attempt& attempt) const {
    const Vec3 up = problem_.rule.up;
    if (condition_.measure == Measure::Pitch) return elevation(attempt.direction, up) - condition_.value;
    if (condition_.measure != Measure::Peak)
      return attempt.speed * measureOf(condition_.measure, attempt.direction, up) - condition_.value;
    const double speed = std::min(std::max(attempt.speed, kSmallest), finder.fastestLaunch());
    return peakOf(problem_, speed * attempt.direction, attempt.time).height - condition_.value;
  }

  /// Whether it is a shot of the kind that the mode asks for.
  [[nodiscard]] bool allows(const Attempt& attempt) const {
    return attempt.isReal && (condition_.measure != Measure::Peak ||
                              peakOf(problem_, attempt.muzzleVelocity(), attempt.time).isOnTheWay);
  }

  double excessAt(double time) { return excessOf(finder.at(time)); }

  /// Where the excess, times `sign`, is least between two times.
  Sample turnBetween(double low, Sample middle, double high, double sign) {
    const auto valueAt = [&](double time) { return sign * excessAt(time); };
    Sample best = findLeast(low, {middle.at, sign * middle.value}, high, valueAt);
    // The path bends at each tick, so near a turn every tick can be a dip of its own.
    const double tick = problem_.rule.tick();
    for (const double direction : {-1.0, 1.0}) {
      for (int walked = 0; tick > 0 && walked < 16; ++walked) {
        const double time = (std::round(best.at / tick) + direction) * tick;
        const Sample next{time, time > low && time < high ? valueAt(time) : best.value};
        if (next.value >= best.value) break;
        best = next;
      }
    }
    return {best.at, sign * best.value};
  }

  void addIfItHits(double time, Solutions& solutions) {
    const Attempt attempt = finder.at(time);
    const double size = problem_.target.travel(time) + condition_.value;
    // Conforming the launch tests every measure but the peak.
    const bool meets = condition_.measure != Measure::Peak || std::abs(excessOf(attempt)) <= 1e-9 * size;
    if (meets && allows(attempt))
      solutions.addIfItHits(problem_, conform(attempt.muzzleVelocity(), condition_, problem_.rule.up), time);
  }

  void addRoot(Sample low, Sample high, Solutions& solutions) {
    addIfItHits(findRoot(low, high, [&](double time) { return excessAt(time); }, 1e-14), solutions);
  }

  /// Adds the roots that the latest three samples show.
  void addRoots(Sample first, Sample middle, Sample last, Solutions& solutions) {
    if (oppositeSigns(middle.value, last.value)) addRoot(middle, last, solutions);
    if (last.value == 0 && middle.value != 0) addIfItHits(last.at, solutions);
    const double sign = middle.value < 0 ? -1 : 1;
    const double shallower = std::min(sign * first.value, sign * last.value) - sign * middle.value;
    const double deeper = std::max(sign * first.value, sign * last.value) - sign * middle.value;
    if (first.at == middle.at || middle.value == 0 || shallower <= 0 || sign * middle.value > 4 * deeper)
      return;
    // The excess dips towards zero, and may cross it and come back between two samples.
    const Sample turn = turnBetween(first.at, middle, last.at, sign);
    if (sign * turn.value >= -1e-12 * std::abs(condition_.value)) {
      addIfItHits(turn.at, solutions);
      return;
    }
    addRoot(first, turn, solutions);
    addRoot(turn, last, solutions);
  }

private:
  const AimProblem& problem_;
  Condition condition_;
};

struct Nearest {
  /// The time, and the excess there.
  std::optional<Sample> sample;
  /// Whether the excess has a real turning point there, and is not just cut off by the search's limits.
  bool turns = false;
  bool gaveUp = false;
};

/// The shot whose measure is nearest to a value that none has.
Nearest nearestTo(const AimProblem& problem, Condition unmet, Search& search) {
  struct ScanPoint {
    Sample sample;
    bool isAllowed;
    bool follows;
  };
  std::vector<ScanPoint> points;
  std::optional<std::size_t> best;
  const double fastest = search.finder.fastestLaunch();
  double slowest = fastest;
  double bestSpeed = 0;
  const ScanEnd end =
      scanFlightTimes(problem, search.finder, fastest, [&](const Attempt& attempt, bool follows) {
        const ScanPoint& point = points.emplace_back(
            ScanPoint{{attempt.time, search.excessOf(attempt)}, search.allows(attempt), follows});
        if (point.isAllowed &&
            (!best || std::abs(point.sample.value) < std::abs(points[*best].sample.value))) {
          best = points.size() - 1;
          bestSpeed = attempt.speed;
        }
        if (attempt.isReal) slowest = std::min(slowest, attempt.speed);
        if (!best) return fastest;
        if (unmet.measure == Measure::Speed) return std::max(unmet.value, bestSpeed);
        return *best + 1 == points.size() ? fastest : std::min(fastest, kFasterStillSought * slowest);
      });
  Nearest nearest{.gaveUp = search.finder.hasFailed() || end == ScanEnd::GaveUp};
  if (!best) return nearest;
  const Sample middle = points[*best].sample;
  nearest.sample = middle;
  const bool isLast = *best + 1 == points.size() || !points[*best + 1].follows;
  if (isLast || !points[*best].follows) return nearest;

  const auto allowedUpTo = [&](const ScanPoint& point) {
    if (point.isAllowed) return point.sample.at;
    return findBoundary(middle.at, point.sample.at,
                        [&](double time) { return search.allows(search.finder.at(time)); });
  };
  const double low = allowedUpTo(points[*best - 1]);
  const double high = allowedUpTo(points[*best + 1]);
  const double sign = middle.value < 0 ? -1 : 1;
  const Sample turn = search.turnBetween(low, middle, high, sign);
  const double outer = std::min(sign * points[*best - 1].sample.value, sign * points[*best + 1].sample.value);
  // Where it only levels off, as it does towards a flight of no time, rounding picks the best point.
  const bool isLevel = std::abs(outer - sign * turn.value) <= 1e-12 * std::abs(unmet.value + turn.value);
  nearest.sample = turn;
  nearest.turns = !isLevel && turn.at - low > 1e-9 * low && high - turn.at > 1e-9 * high;
  return nearest;
}

} // namespace

Solutions shootToMeet(const AimProblem& problem, Condition condition) {
  Search search(problem, condition);
  const double fastest = search.finder.fastestLaunch();
  const bool speedIsGiven = condition.measure == Measure::Speed;
  Solutions solutions;
  Sample first;
  Sample middle;
  bool isLastReal = false;
  double slowest = fastest;
  const auto visit = [&](const Attempt& attempt, bool follows) {
    const Sample last{attempt.time, search.excessOf(attempt)};
    if (follows) search.addRoots(first, middle, last, solutions);
    first = follows ? middle : last;
    middle = last;
    isLastReal = attempt.isReal;
    if (problem.stopsAtFirstHit && solutions.count > 0) return 0.0;
    if (speedIsGiven) return condition.value;
    if (attempt.isReal) slowest = std::min(slowest, attempt.speed);
    if (solutions.count == 0 && std::abs(last.value) <= std::abs(first.value)) return fastest;
    double found = slowest;
    for (const Solution& solution : solutions)
      found = std::max(found, length(solution.muzzleVelocity));
    return std::min(fastest, kFasterStillSought * found);
  };
  const ScanEnd end =
      scanFlightTimes(problem, search.finder, speedIsGiven ? condition.value : fastest, visit);
  const bool wasClosingIn = isLastReal && std::abs(middle.value) < 0.99 * std::abs(first.value);
  solutions.gaveUp =
      search.finder.hasFailed() || end == ScanEnd::GaveUp || (end == ScanEnd::AtLastVisit && wasClosingIn);
  return solutions;
}

Solutions shootInTime(const AimProblem& problem, double time) {
  LaunchFinder finder(problem);
  const Attempt attempt = finder.at(time);
  Solutions solutions{.gaveUp = finder.hasFailed()};
  if (attempt.isReal) solutions.addIfItHits(problem, attempt.muzzleVelocity(), time);
  return solutions;
}

Solutions shootSlowest(const AimProblem& problem) {
  const Condition standstill{Measure::Speed, 0};
  Search search(problem, standstill);
  const Nearest nearest = nearestTo(problem, standstill, search);
  Solutions solutions{.gaveUp = nearest.gaveUp};
  if (!nearest.sample) return solutions;
  const double time = nearest.sample->at;
  // A shot that only has to roll out of the barrel is the slowest too, though the speed doesn't turn there.
  const bool rollsOut =
      problem.barrelLength > 0 && nearest.sample->value * time <= 1e-9 * problem.barrelLength;
  if (nearest.turns || rollsOut) {
    const Attempt attempt = search.finder.at(time);
    solutions.addIfItHits(problem, std::max(attempt.speed, kSmallest) * attempt.direction, time);
  }
  solutions.gaveUp |=
      problem.rule.needsStepping() && time == problem.rule.longestFlight() && problem.rule.fall() > 0;
  return solutions;
}

bool holdsForEveryShot(const AimProblem& problem, Condition condition) {
  Search search(problem, condition);
  return std::ranges::all_of(std::array{0.001, 0.3, 2.0}, [&](double time) {
    const Attempt attempt = search.finder.at(std::min(time, problem.rule.longestFlight()));
    const double excess = search.excessOf(attempt);
    // An upright barrel may have to point the other way.
    return std::abs(condition.measure == Measure::Pitch ? sinDegrees(excess) : excess) <= 1e-14;
  });
}

std::optional<Limit> shootingLimit(const AimProblem& problem, Condition unmet) {
  Search search(problem, unmet);
  const Nearest nearest = nearestTo(problem, unmet, search);
  if (!nearest.sample) return std::nullopt;
  const double value = unmet.value + nearest.sample->value;
  // The scan never reaches a time of 0 or of infinity, so a limit that is really 0 comes out as a tiny
  // number.
  const bool isZero = !nearest.turns && std::abs(value) < 1e-7 && std::abs(unmet.value) >= std::abs(value);
  return Limit{isZero ? 0 : value, nearest.sample->value >= 0, nearest.turns};
}

} // namespace hitlab
