#include "aim/launch_scan.hpp"

#include <algorithm>
#include <vector>

#include "aim/launch_family.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// The searches take only positive brackets, so they are given angles that are a whole turn larger.
constexpr double kTurn = 360;
/// A motor widens the jump that a heavier fall makes, but not by more than this.
constexpr double kWidestJumpFactor = 4;

/// From 0 to 90 degrees. They are denser near the vertical, where a motor makes a small turn count for much.
constexpr std::array kPitches{0.0,  7.5,  15.0, 22.5, 30.0, 37.5, 45.0, 52.5,
                              60.0, 67.5, 75.0, 81.0, 86.0, 88.5, 90.0};
/// Their tangents run from 0 to half a million.
constexpr std::array kTangents{0.0, 5.0, 15.0, 25.0, 35.0, 45.0, 55.0, 65.0, 75.0, 83.0, 88.0, 89.9, 89.9999};

/// A change of sign that is still this share of its first size after so many steps is a jump, and no hit.
constexpr double kUnshrunkShare = 0.02;
constexpr int kStepsToShrink = 14;
/// This narrows a dip until the miss at its bottom is known to nine digits.
constexpr int kMostDipSteps = 28;
/// Around a jump of a heavier fall, at most this many ticks on either side are searched, with so many samples
/// in each.
constexpr int kTicksAround = 20;
constexpr int kSamplesPerTick = 8;

/// The angles to try, in rising order.
std::vector<double> fanOf(Measure measure) {
  const bool isPitch = measure == Measure::Speed;
  std::vector<double> angles;
  for (const double angle :
       isPitch ? std::span<const double>(kPitches) : std::span<const double>(kTangents)) {
    // Such an upward speed would stay in the air for longer than a search follows it.
    if (measure != Measure::LateralSpeed || angle < 89.99) angles.push_back(angle);
    if (angle > 0 && (isPitch || measure == Measure::LateralSpeed)) angles.insert(angles.begin(), -angle);
  }
  // The hits on a target that is nearly overhead can both lie in the last step, and show only as a dip around
  // it.
  if (isPitch) angles.push_back(180 - kPitches[kPitches.size() - 2]);
  return angles;
}

class LaunchScan {
public:
  LaunchScan(const AimProblem& problem, Condition condition)
      : problem_(problem), condition_(condition), family_(problem, condition) {}

  void scan(std::span<const double> angles) {
    Sample first;
    Sample middle;
    int hitsInARow = 0;
    for (const double angle : angles) {
      const TrialShot trial = family_.at(angle);
      const bool hits = addIfItHits(trial, angle);
      const Sample last{angle + kTurn, hits ? 0 : trial.pass.miss};
      hitsInARow = hits ? hitsInARow + 1 : 0;
      hitsAtManySpeeds_ |= hitsInARow == 3;
      isCutShort_ |= trial.pass.isCutShort;
      if (middle.at > 0) addRoots(first, middle, last);
      first = middle.at > 0 ? middle : last;
      middle = last;
    }
  }

  /// The earliest four.
  Solutions solutions(double preferredSpeed) {
    if (hitsAtManySpeeds_) keepOneSpeed(preferredSpeed);
    std::ranges::sort(found_, {}, &Solution::time);
    Solutions solutions{.anySpeed = hitsAtManySpeeds_,
                        .gaveUp = problem_.ticksLeft <= 0 || (found_.empty() && isCutShort_),
                        .needsMoreThanTopSpeed = needsMoreThanTopSpeed_};
    solutions.count = std::min(found_.size(), solutions.items.size());
    std::copy_n(found_.begin(), solutions.count, solutions.items.begin());
    return solutions;
  }

private:
  double missAt(double turnedAngle) { return family_.at(turnedAngle - kTurn).pass.miss; }

  /// Adds the hits that the latest three samples show.
  void addRoots(Sample first, Sample middle, Sample last) {
    if (oppositeSigns(middle.value, last.value)) addRoot(middle, last);
    const double sign = middle.value < 0 ? -1 : 1;
    const double shallower = std::min(sign * first.value, sign * last.value) - sign * middle.value;
    const double deeper = std::max(sign * first.value, sign * last.value) - sign * middle.value;
    if (middle.value == 0 || shallower <= 0 || sign * middle.value > 4 * deeper) return;
    // The miss dips towards zero, and may cross it and come back between two samples.
    bool hasCrossed = false;
    int steps = 0;
    const Sample dip = findLeast(first.at, {middle.at, sign * middle.value}, last.at, [&](double angle) {
      const double miss = hasCrossed || ++steps > kMostDipSteps ? HUGE_VAL : sign * missAt(angle);
      hasCrossed = hasCrossed || miss < 0;
      return miss;
    });
    if (!hasCrossed) {
      const TrialShot nearest = family_.at(dip.at - kTurn);
      if (!addIfItHits(nearest, dip.at - kTurn) && dip.value < widestGapAt(nearest.pass.time))
        addHitAround(dip.at - kTurn);
      return;
    }
    addRoot(first, {dip.at, sign * dip.value});
    addRoot({dip.at, sign * dip.value}, last);
  }

  /// The angle at which the miss changes its sign.
  double crossingBetween(Sample low, Sample high) {
    const double unshrunk = kUnshrunkShare * std::max(std::abs(low.value), std::abs(high.value));
    int steps = 0;
    const auto missUnlessJump = [&](double turnedAngle) {
      const Pass pass = family_.at(turnedAngle - kTurn).pass;
      const bool isJump =
          ++steps > kStepsToShrink && std::abs(pass.miss) > std::max(unshrunk, widestGapAt(pass.time));
      return isJump ? 0 : pass.miss;
    };
    return findRoot(low, high, missUnlessJump, 1e-15) - kTurn;
  }

  void addRoot(Sample low, Sample high) {
    const double angle = crossingBetween(low, high);
    if (addIfItHits(family_.at(angle), angle) || problem_.rule.modifiers.fallGravityScale == 1) return;
    const TrialShot nearest = family_.besideTheJump(angle);
    if (trueMiss(nearest) <= widestGapAt(nearest.pass.time) && !addHitAround(angle)) add(nearest, false);
  }

  /// Near the greatest range, a heavier fall makes the miss a sawtooth, and any of its teeth may hold a hit.
  bool addHitAround(double angle) {
    if (condition_.measure == Measure::Time || condition_.measure == Measure::Peak) return false;
    const double step = family_.anglePerTick(angle) / kSamplesPerTick;
    for (const double direction : {-1.0, 1.0}) {
      Sample inner;
      for (int count = 0; count <= kTicksAround * kSamplesPerTick; ++count) {
        const double turned = angle + kTurn + direction * step * (count + 0.01);
        const Pass pass = family_.at(turned - kTurn).pass;
        const Sample outer{turned, pass.miss};
        if (oppositeSigns(inner.value, outer.value)) {
          const double crossing =
              direction > 0 ? crossingBetween(inner, outer) : crossingBetween(outer, inner);
          if (addIfItHits(family_.at(crossing), crossing)) return true;
        }
        // From a miss this large, no tooth of the sawtooth can reach zero.
        if (std::abs(pass.miss) > widestGapAt(pass.time) / 2) break;
        inner = outer;
      }
    }
    return false;
  }

  /// A heavier fall starts on a whole tick, so the flights on either side of a launch can straddle the
  /// target.
  [[nodiscard]] double widestGapAt(double time) const {
    const FlightRule& rule = problem_.rule;
    return kWidestJumpFactor * length(rule.fallingPull() - rule.pull) * rule.tick() * time;
  }

  [[nodiscard]] Vec3 muzzleVelocityOf(const TrialShot& trial) const {
    return trial.launch.towards(trial.heading, problem_.rule.up);
  }

  /// In three dimensions, and by the path that every other call reads.
  [[nodiscard]] double trueMiss(const TrialShot& trial) const {
    const double time = trial.pass.time;
    return length(problem_.pathOf(muzzleVelocityOf(trial)).offsetAt(time) - problem_.target.at(time));
  }

  [[nodiscard]] bool hits(const TrialShot& trial) const {
    const double time = trial.pass.time;
    const double tolerance = 1e-9 * (problem_.target.travel(time) + problem_.barrelLength +
                                     time * time * length(problem_.rule.pull));
    return time > 0 && std::abs(trial.pass.miss) <= tolerance && trueMiss(trial) <= tolerance;
  }

  bool addIfItHits(const TrialShot& trial, double angle) {
    if (!hits(trial)) return false;
    add(trial, true);
    // A shot that goes straight up passes the same point again on its way down.
    if (trial.launch.forward == 0 && condition_.measure == Measure::Speed) {
      const TrialShot again = family_.at(angle, trial.pass.time + 2 * problem_.rule.tick());
      if (hits(again)) add(again, true);
    }
    return true;
  }

  void add(const TrialShot& trial, bool isExact) {
    const Vec3 muzzleVelocity = muzzleVelocityOf(trial);
    const Solution solution{muzzleVelocity, trial.pass.time, isExact};
    const auto isSame = [&](const Solution& other) {
      return length(other.muzzleVelocity - muzzleVelocity) <= 1e-9 * trial.launch.speed() &&
             std::abs(other.time - solution.time) <= 1e-6 * solution.time;
    };
    // A speed that was solved for is of no use if the first tick cuts it.
    const bool isTooFast =
        condition_.measure != Measure::Speed &&
        length(muzzleVelocity + problem_.shooterVelocity) > (1 + 1e-6) * problem_.rule.modifiers.maxSpeed;
    needsMoreThanTopSpeed_ |= isTooFast;
    if (!isTooFast && meetsCondition(solution) && std::ranges::none_of(found_, isSame))
      found_.push_back(solution);
  }

  /// A family holds its condition by construction, except where the upward speed for a peak was not found.
  [[nodiscard]] bool meetsCondition(const Solution& solution) const {
    // A shot that is merely dropped has no pitch to match.
    if (condition_.measure == Measure::Pitch) return family_.angleOf(length(solution.muzzleVelocity)) > 1e-6;
    if (condition_.measure != Measure::Peak) return true;
    const Path path = problem_.pathOf(solution.muzzleVelocity);
    const double peak = path.heightAt(path.peakTime(solution.time + path.tick()));
    return std::abs(peak - condition_.value) <=
           1e-9 * (condition_.value + problem_.target.travel(solution.time));
  }

  void keepOneSpeed(double preferredSpeed) {
    if (found_.empty()) return;
    const Solution slowest =
        std::ranges::min(found_, {}, [](const Solution& each) { return length(each.muzzleVelocity); });
    found_.clear();
    const TrialShot preferred = family_.at(family_.angleOf(preferredSpeed));
    if (hits(preferred)) add(preferred, true);
    if (found_.empty()) found_.push_back(slowest);
  }

  const AimProblem& problem_;
  Condition condition_;
  LaunchFamily family_;
  std::vector<Solution> found_;
  bool hitsAtManySpeeds_ = false;
  bool needsMoreThanTopSpeed_ = false;
  bool isCutShort_ = false;
};

} // namespace

Solutions scanLaunches(const AimProblem& problem, Condition condition, double preferredSpeed) {
  LaunchScan scan(problem, condition);
  scan.scan(fanOf(condition.measure));
  return scan.solutions(preferredSpeed);
}

Solutions scanPitches(const AimProblem& problem, double speed, std::span<const double> pitches) {
  LaunchScan scan(problem, {Measure::Speed, speed});
  scan.scan(pitches);
  return scan.solutions(speed);
}

} // namespace hitlab
