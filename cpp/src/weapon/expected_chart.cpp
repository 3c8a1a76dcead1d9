#include "weapon/expected_chart.hpp"

#include <algorithm>
#include <cmath>

#include "weapon/chart_line.hpp"
#include "weapon/leaders.hpp"

namespace hitlab {
namespace {

constexpr int kLineSamples = 16;

/// A share of the line's height.
constexpr double kTolerance = 4e-3;

// These are shares of the range.
constexpr double kLongSegment = 1.0 / 48;
constexpr double kShortestSegment = 1.0 / 512;
constexpr double kLeadPrecision = 1e-6;

double rangeOf(const ExpectedTimes& duel) {
  return duel.allHit().contender.turns.back();
}

/// About `count` steps. Their length is a power of two, so a chart whose range grows asks for the same
/// distances again, and finds them remembered.
std::vector<double> equalSteps(double range, int count) {
  const double length = std::exp2(std::round(std::log2(range / count)));
  std::vector<double> distances;
  for (int step = 0; step * length < range; ++step)
    distances.push_back(step * length);
  distances.push_back(range);
  return distances;
}

class LineTracer {
public:
  LineTracer(const ExpectedTimes& duel, double scale) : duel_(duel), scale_(scale) {}

  std::vector<float> trace() {
    std::vector<double> distances = equalSteps(rangeOf(duel_), kLineSamples);
    for (const double turn : duel_.allHit().contender.turns)
      addDistance(distances, turn);
    for (const double distance : distances)
      height_ = std::max(height_, std::min(scale_, shownAt(distance)));
    add(0);
    for (std::size_t index = 1; index < distances.size(); ++index)
      extend(distances[index - 1], distances[index]);
    return line_;
  }

private:
  [[nodiscard]] double shownAt(double distance) const {
    return std::min(duel_.at(distance, kCeiling * scale_).time, kCeiling * scale_);
  }

  [[nodiscard]] bool isUnknownAt(double distance) const {
    const Expectation expectation = duel_.at(distance, kCeiling * scale_);
    return !expectation.isExact && expectation.time <= kCeiling * scale_;
  }

  void add(double distance) {
    const Expectation expectation = duel_.at(distance, kCeiling * scale_);
    line_.push_back(static_cast<float>(distance));
    // A cached fight may have been followed past the ceiling. It is capped here, so that the line doesn't
    // depend on the cache.
    const double value = expectation.time < kNever ? shownAt(distance) : kNoKill;
    line_.push_back(static_cast<float>(isUnknownAt(distance) ? kUnknown : value));
  }

  /// An interval in which the body shots change is always subdivided, since two steps could cancel and hide a
  /// bend.
  [[nodiscard]] bool canJoin(double from, double to) const {
    if (to - from <= kShortestSegment * rangeOf(duel_)) return true;
    const double start = shownAt(from);
    const double end = shownAt(to);
    if (isUnknownAt(from) || isUnknownAt(to)) return true;
    if (std::min(start, end) >= kCeiling * scale_) return true;
    const Duel& allHit = duel_.allHit();
    const bool steps =
        shotsFor(allHit.enemy, allHit.damageAt(from)) != shotsFor(allHit.enemy, allHit.damageAt(to));
    if (steps && std::abs(end - start) > 4 * kTolerance * height_) return false;
    const auto isOnLine = [&](double share) {
      return std::abs(shownAt(std::lerp(from, to, share)) - std::lerp(start, end, share)) <=
             kTolerance * height_;
    };
    // Pellets make many small steps, and the middle alone may be on the line by chance.
    const bool isLong = to - from > kLongSegment * rangeOf(duel_);
    return isOnLine(0.5) && (!isLong || start == end || (isOnLine(0.25) && isOnLine(0.75)));
  }

  void extend(double from, double to) {
    if (canJoin(from, to)) {
      add(to);
      return;
    }
    const double middle = std::lerp(from, to, 0.5);
    extend(from, middle);
    extend(middle, to);
  }

  const ExpectedTimes& duel_;
  double scale_;
  /// The chart's axis is lower than the scale if no line reaches that.
  double height_ = 0;
  std::vector<float> line_;
};

/// Starting with the weapon that is likely to lead lets the other fights be left early.
std::vector<int> leadersStartingWith(std::span<const ExpectedTimes> duels, double distance,
                                     std::size_t likely) {
  std::vector<int> leaders;
  double best = kNever;
  double leastUnknown = kNever;
  for (std::size_t turn = 0; turn < duels.size(); ++turn) {
    const std::size_t place = (likely + turn) % duels.size();
    const Expectation expectation = duels[place].at(distance, best * (1 + 1e-6));
    if (expectation.isTooLong) leastUnknown = std::min(leastUnknown, expectation.time);
    if (!expectation.isExact || expectation.time == kNever || isLess(best, expectation.time)) continue;
    if (isLess(expectation.time, best)) leaders.clear();
    best = std::min(best, expectation.time);
    leaders.push_back(static_cast<int>(place));
  }
  if (leastUnknown <= best) leaders.clear();
  std::ranges::sort(leaders);
  return leaders;
}

class LeadSearch {
public:
  LeadSearch(std::span<const ExpectedTimes> duels, double range)
      : duels_(duels), range_(range), leads_{{0, 0, leadersStartingWith(duels, 0, 0)}} {}

  void extendTo(double distance) {
    const std::vector<int>& latest = leads_.back().weapons;
    const auto likely = static_cast<std::size_t>(latest.empty() ? 0 : latest.front());
    std::vector<int> leaders = leadersStartingWith(duels_, distance, likely);
    const double from = leads_.back().to;
    if (leaders == latest) {
      leads_.back().to = distance;
    } else if (distance - from <= kLeadPrecision * range_) {
      leads_.push_back({from, distance, std::move(leaders)});
    } else {
      extendTo((from + distance) / 2);
      extendTo(distance);
    }
  }

  [[nodiscard]] const std::vector<Lead>& leads() const { return leads_; }

private:
  std::span<const ExpectedTimes> duels_;
  double range_;
  std::vector<Lead> leads_;
};

/// Whether `winner` is never slower at these distances. It sets `isFaster` if it is faster at one.
bool isNeverSlower(const ExpectedTimes& winner, const ExpectedTimes& loser, std::span<const double> distances,
                   bool& isFaster) {
  return std::ranges::all_of(distances, [&](double distance) {
    const Expectation own = winner.at(distance);
    const Expectation other = loser.at(distance, own.time * (1 + 1e-6));
    isFaster = isFaster || isLess(own.time, other.time);
    return own.isExact && !isLess(other.time, own.time);
  });
}

} // namespace

double expectedScale(std::span<const ExpectedTimes> duels) {
  std::vector<Duel> allHit;
  double slowestBest = 0;
  for (const ExpectedTimes& duel : duels) {
    allHit.push_back(duel.allHit());
    double best = kNever;
    for (const double turn : duel.allHit().contender.turns) {
      if (const Expectation expectation = duel.at(turn, best); expectation.isExact)
        best = std::min(best, expectation.time);
    }
    if (best < kNever) slowestBest = std::max(slowestBest, best);
  }
  return std::max(chartScale(allHit), kScalePerBestTime * slowestBest);
}

std::vector<float> expectedLine(const ExpectedTimes& duel, double scale) {
  return duel.isSure() ? chartLine(duel.allHit(), scale) : LineTracer(duel, scale).trace();
}

std::vector<int> expectedLeadersAt(std::span<const ExpectedTimes> duels, double distance) {
  return leadersStartingWith(duels, distance, 0);
}

std::vector<Lead> expectedLeads(std::span<const ExpectedTimes> duels, double range, double cursor) {
  LeadSearch search(duels, range);
  for (const double distance : equalSteps(range, kLeadSamples))
    search.extendTo(distance);
  const auto lead = std::ranges::lower_bound(search.leads(), cursor, {}, &Lead::to);
  if (lead == search.leads().end() || lead->weapons == expectedLeadersAt(duels, cursor))
    return lastingLeads(search.leads(), range, 4 * kLeadPrecision);
  // The chosen distance is in a lead that the samples missed. It is added only then, so that the cached
  // samples stay useful.
  LeadSearch finer(duels, range);
  std::vector<double> distances = equalSteps(range, kLeadSamples);
  addDistance(distances, cursor);
  for (const double distance : distances)
    finer.extendTo(distance);
  return lastingLeads(finer.leads(), range, 4 * kLeadPrecision);
}

std::optional<int> expectedWinnerOver(std::size_t loser, std::span<const Contender> contenders,
                                      std::span<const Enemy> enemies, const Fight& fight) {
  const double range = contenders[loser].turns.back();
  for (std::size_t other = 0; other < contenders.size(); ++other) {
    bool isFaster = false;
    const auto holdsAt = [&](int steps) {
      return std::ranges::all_of(enemies, [&](const Enemy& enemy) {
        return isNeverSlower({contenders[other], enemy, fight}, {contenders[loser], enemy, fight},
                             equalSteps(range, steps), isFaster);
      });
    };
    // Most pairs are told apart by a few distances.
    if (other != loser && holdsAt(2) && holdsAt(kLeadSamples) && isFaster) return static_cast<int>(other);
  }
  return std::nullopt;
}

} // namespace hitlab
