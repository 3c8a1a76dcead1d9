#include "aim/fly_past.hpp"

#include <algorithm>
#include <utility>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

constexpr double kLongestSearchedSeconds = 300;
/// A shot that nothing brings back is given up once it is this many times as far away as at its launch.
constexpr double kFarthestRetreat = 8;
/// A moving target's path bends within a tick. Each split of the tick at the closest approach squares the
/// error that this makes.
constexpr int kTickSplits = 3;

/// From the shot to the target, in the upright plane.
struct PlaneGap {
  double time = 0;
  double ahead = 0;
  double above = 0;
  Vec3 offset;
  /// The point from which level distances are measured.
  Vec3 centre;

  [[nodiscard]] double squared() const { return square(ahead) + square(above); }
};

/// A launch that is stepped a tick at a time. Its work counts against the problem's.
class SteppedShot {
public:
  SteppedShot(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, bool hasTwin)
      : problem_(problem), heading_(heading), side_(cross(heading, problem.rule.up)),
        start_(problem.barrelLength * directionOr(launch.towards(heading, problem.rule.up), heading)),
        stepper_(problem.rule, launch.towards(heading, problem.rule.up) + problem.shooterVelocity),
        longest_(longestSearchedFlight(problem.rule)) {
    if (hasTwin)
      twin_.emplace(problem.rule, launch.towards(-heading, problem.rule.up) + problem.shooterVelocity);
  }

  [[nodiscard]] double time() const { return stepper_.body().time; }
  [[nodiscard]] Vec3 offset() const { return start_ + stepper_.body().offset; }
  [[nodiscard]] bool mayGoOn() const { return time() < longest_ && problem_.ticksLeft > 0; }

  void step() {
    stepper_.step(HUGE_VAL);
    if (twin_) twin_->step(HUGE_VAL);
    problem_.ticksLeft -= (twin_ ? 2 : 1) * problem_.rule.stepsPerTick();
  }

  [[nodiscard]] PlaneGap gap() const {
    return gapAt(time(), offset(), twin_ ? (stepper_.body().offset + twin_->body().offset) / 2 : Vec3{});
  }

  [[nodiscard]] PlaneGap gapBetween(const PlaneGap& from, const PlaneGap& to, double share) const {
    return gapAt(from.time + share * (to.time - from.time), from.offset + share * (to.offset - from.offset),
                 from.centre + share * (to.centre - from.centre));
  }

  [[nodiscard]] Pass passAt(const PlaneGap& gap, double miss) const {
    const Vec3 target = problem_.target.at(gap.time);
    return {gap.time, miss, dot(target - gap.centre, heading_), dot(target - gap.offset, side_)};
  }

private:
  /// The target is swung round into the plane, so the gap is the one that the right heading would leave.
  [[nodiscard]] PlaneGap gapAt(double time, Vec3 offset, Vec3 centre) const {
    const Vec3 target = problem_.target.at(time);
    const double distance =
        std::sqrt(square(dot(target - centre, heading_)) + square(dot(target - offset, side_)));
    return {time, distance - dot(offset - centre, heading_), dot(target - offset, problem_.rule.up), offset,
            centre};
  }

  const AimProblem& problem_;
  Vec3 heading_;
  Vec3 side_;
  Vec3 start_;
  Stepper stepper_;
  std::optional<Stepper> twin_;
  double longest_;
};

/// Keeps a flight's closest approach, and whether it has passed over the target an odd number of times.
class Approach {
public:
  PlaneGap closest;
  bool isOver = false;

  explicit Approach(const SteppedShot& shot) : shot_(shot) {}

  void restartAt(const PlaneGap& gap) {
    closest = gap;
    isOver = gap.ahead < 0 && gap.above < 0;
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is at most kTickSplits
  void follow(const PlaneGap& from, const PlaneGap& to, int splits = kTickSplits) {
    const double run = to.ahead - from.ahead;
    const double rise = to.above - from.above;
    const bool turnsAway = from.ahead * run + from.above * rise < 0 && to.ahead * run + to.above * rise > 0;
    if (turnsAway && splits > 0) {
      const double share = -(from.ahead * run + from.above * rise) / (square(run) + square(rise));
      const PlaneGap nearest = shot_.gapBetween(from, to, share);
      follow(from, nearest, splits - 1);
      follow(nearest, to, splits - 1);
      return;
    }
    // Of two passes that only rounding tells apart, the earlier is kept.
    const bool hasHitEarlier = isHit(closest) && to.time > closest.time * (1 + 1e-6);
    if (to.squared() < closest.squared() && !hasHitEarlier) closest = to;
    if ((from.ahead < 0) != (to.ahead < 0) && from.above - rise * from.ahead / run < 0) isOver = !isOver;
  }

private:
  static bool isHit(const PlaneGap& gap) { return gap.squared() < square(1e-12 * largestPart(gap.offset)); }

  const SteppedShot& shot_;
};

/// Tells when a flight has left the target behind.
class Retreat {
public:
  explicit Retreat(const AimProblem& problem) {
    const FlightRule& rule = problem.rule;
    const auto& [offset, velocity, acceleration] = problem.target;
    const double distance = length(offset) + problem.barrelLength + 1 / rule.unit.metres;
    const bool isStill = velocity == Vec3{} && acceleration == Vec3{} && !drifts(problem);
    slack_ = isStill && rule.fall() >= 0 ? 0 : distance;
    farthest_ = kFarthestRetreat * distance;
    comesDown_ = rule.fall() > std::max(0.0, -dot(acceleration, rule.up)) && !rule.outclimbsGravity();
  }

  [[nodiscard]] bool isFinal(const PlaneGap& before, const PlaneGap& now, const PlaneGap& closest) const {
    if (now.squared() <= before.squared()) return false;
    const double beyond = now.ahead < before.ahead ? -now.ahead : 0;
    const double below = now.above > before.above ? now.above : 0;
    const double past = std::max(beyond, below) - slack_;
    if (past > 0 && square(past) > closest.squared()) return true;
    const bool willFallBack = comesDown_ && now.above < 0;
    return now.squared() > square(farthest_) && !willFallBack;
  }

private:
  /// If the shooter or the target moves, a shot that has passed may still be hit later, so it is followed
  /// this much farther.
  double slack_;
  double farthest_;
  bool comesDown_;
};

} // namespace

bool drifts(const AimProblem& problem) {
  const FlightRule& rule = problem.rule;
  const std::array carriers{problem.shooterVelocity, rule.pull, rule.drag > 0 ? rule.wind : Vec3{}};
  return std::ranges::any_of(carriers, [&](Vec3 v) { return flatten(v, rule.up) != Vec3{}; });
}

double longestSearchedFlight(const FlightRule& rule) {
  return std::min(kLongestSearchedSeconds, rule.longestFlight());
}

Pass flyPast(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, PassWindow window) {
  SteppedShot shot(problem, launch, heading, drifts(problem));
  const Retreat retreat(problem);
  Approach approach(shot);
  PlaneGap gap = shot.gap();
  approach.restartAt(gap);
  bool isRising = window.isAfterPeak;
  while (shot.mayGoOn()) {
    shot.step();
    const PlaneGap before = std::exchange(gap, shot.gap());
    isRising = isRising && dot(gap.offset - before.offset, problem.rule.up) > 0;
    if (isRising || gap.time <= window.from) {
      approach.restartAt(gap);
    } else {
      approach.follow(before, gap);
      if (retreat.isFinal(before, gap, approach.closest)) break;
    }
  }
  // A shot that leaves above the target, without ever getting as far, counts as going over.
  const bool escapes = gap.ahead >= 0 && gap.above < 0;
  Pass pass = shot.passAt(approach.closest,
                          (approach.isOver != escapes ? 1 : -1) * std::sqrt(approach.closest.squared()));
  pass.isCutShort = !shot.mayGoOn() && pass.time == gap.time;
  return pass;
}

TimedPass flyFor(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, double time) {
  SteppedShot shot(problem, launch, heading, drifts(problem));
  while (shot.time() + problem.rule.tick() < time && problem.ticksLeft > 0)
    shot.step();
  const PlaneGap before = shot.gap();
  shot.step();
  PlaneGap gap = shot.gapBetween(before, shot.gap(), (time - before.time) / problem.rule.tick());
  gap.time = time;
  return {shot.passAt(gap, -gap.ahead), -gap.above};
}

double peakHeight(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, double ceiling) {
  SteppedShot shot(problem, launch, heading, false);
  double peak = dot(shot.offset(), problem.rule.up);
  while (peak <= ceiling && shot.mayGoOn()) {
    shot.step();
    const double height = dot(shot.offset(), problem.rule.up);
    if (height <= peak) break;
    peak = height;
  }
  return peak;
}

} // namespace hitlab
