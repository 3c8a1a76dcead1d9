#include "weapon/judge.hpp"

#include <cmath>
#include <numeric>

namespace hitlab {

Verdict Judge::verdictOn(Measured measured) const {
  const auto [value, isLowerBound] = measured;
  const bool isTooLow = rule_.min && isLess(value, *rule_.min);
  if (rule_.max && isLess(*rule_.max, value)) return Verdict::Broken;
  if (isLowerBound) return rule_.max || isTooLow ? Verdict::Unknown : Verdict::Holds;
  return isTooLow ? Verdict::Broken : Verdict::Holds;
}

double Judge::excessOf(double value) const {
  return std::max(rule_.min ? *rule_.min - value : -kNever, rule_.max ? value - *rule_.max : -kNever);
}

bool Judge::isWorse(double value) const {
  const double rounding = value < kNever ? 1e-9 * std::abs(value) : 0;
  return !hasSeen_ || excessOf(value) - rounding > worst_.excess;
}

void Judge::see(std::size_t weapon, std::size_t enemy, double distance, Measured measured) {
  const WorstCase found{verdictOn(measured),
                        excessOf(measured.value),
                        static_cast<int>(weapon),
                        static_cast<int>(enemy),
                        distance,
                        measured.value,
                        measured.isLowerBound};
  if (found.verdict == Verdict::Broken && brokenWeapons_.empty()) brokenWeapons_.push_back(found.weapon);
  keepIfWorse(found);
}

void Judge::see(const Judge& other) {
  brokenWeapons_.insert(brokenWeapons_.end(), other.brokenWeapons_.begin(), other.brokenWeapons_.end());
  keepIfWorse(other.worst_);
}

void Judge::keepIfWorse(const WorstCase& found) {
  if (!hasSeen_ || std::pair(found.verdict, found.excess) > std::pair(worst_.verdict, worst_.excess))
    worst_ = found;
  hasSeen_ = true;
}

WorstCase Judge::worst() const {
  WorstCase result = worst_;
  result.brokenWeapons = brokenWeapons_;
  return result;
}

std::vector<std::size_t> placesOf(std::optional<int> named, std::size_t count) {
  std::vector<std::size_t> places(named ? 1 : count);
  std::iota(places.begin(), places.end(), static_cast<std::size_t>(named.value_or(0)));
  return places;
}

std::vector<double> distancesFor(const WeaponRule& rule, int steps, std::span<const double> turns) {
  std::vector<double> distances;
  for (int step = 0; step <= steps; ++step)
    addDistance(distances, std::lerp(rule.from, rule.to, static_cast<double>(step) / steps));
  for (const double turn : turns) {
    if (turn > rule.from && turn < rule.to) addDistance(distances, turn);
  }
  return distances;
}

Measured LongFights::timeAt(const ExpectedTimes& duel, double distance, double ceiling) {
  const Expectation quick = duel.at(distance, ceiling);
  const bool isWorthFinishing = quick.isTooLong && quick.time <= ceiling;
  if (!isWorthFinishing || finished_ == kMostFinished) return {quick.time, !quick.isExact};
  ++finished_;
  Fight fight = fight_;
  fight.distance = distance;
  const std::optional<double> time =
      timeToKill(duel.allHit().contender.weapon, duel.allHit().enemy, fight)->expectedTime;
  return {time.value_or(quick.time), !time};
}

} // namespace hitlab
