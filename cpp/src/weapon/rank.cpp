// A rank changes wherever any two weapons' times cross, so it is read at samples. They include each stretch
// of the chart's winners, and both sides of the named weapon's breakpoints.
#include <algorithm>
#include <ranges>
#include <utility>

#include "weapon/judge.hpp"
#include "weapon/leaders.hpp"
#include "weapon/spread.hpp"

namespace hitlab {
namespace {

constexpr int kSteps = 64;
constexpr std::size_t kMostBreakpoints = 50;
/// This is a share of the distance. Two weapons whose breakpoints differ only by rounding still tie this far
/// from the breakpoint.
constexpr double kBeside = 1e-7;
/// A rival that takes this many times as long is sure not to tie.
constexpr double kPastATie = 1 + 1e-6;

/// The times of all weapons against one enemy at one distance.
class Race {
public:
  Race(std::span<const ExpectedTimes> duels, int rivals, double distance, double ceiling,
       LongFights& longFights) {
    for (const ExpectedTimes& duel : duels) {
      const auto place = static_cast<int>(times_.size());
      const Measured time = times_.emplace_back(longFights.timeAt(duel, distance, ceiling));
      if (place >= rivals) continue;
      if (time.isLowerBound)
        leastUnknown_ = std::min(leastUnknown_, time.value);
      else
        finishers_.emplace_back(time.value, place);
    }
    std::ranges::sort(finishers_);
  }

  [[nodiscard]] std::span<const std::pair<double, int>> fasterThan(std::size_t place) const {
    const auto isFaster = [&](const auto& rival) { return isLess(rival.first, times_[place].value); };
    return {finishers_.begin(), std::ranges::partition_point(finishers_, isFaster)};
  }

  [[nodiscard]] Measured rankOf(std::size_t place) const {
    const auto [time, isLowerBound] = times_[place];
    if (time == kNever) return {kNever};
    return {1 + static_cast<double>(fasterThan(place).size()), isLowerBound || isLess(leastUnknown_, time)};
  }

private:
  std::vector<Measured> times_;
  /// The rivals whose times are known, the fastest first.
  std::vector<std::pair<double, int>> finishers_;
  double leastUnknown_ = kNever;
};

/// One weapon's ranks at sorted distances. It needs only the side of its own time that each rival is on, so
/// it works out far fewer fights than a `Race` at each distance would.
class OwnRanks {
public:
  OwnRanks(const ExpectedTimes& own, std::span<const double> distances, LongFights& longFights)
      : distances_(distances), longFights_(longFights) {
    for (const double distance : distances) {
      const auto [time, isLowerBound] = longFights.timeAt(own, distance);
      times_.push_back(time);
      ranks.push_back({time == kNever ? kNever : 1, isLowerBound});
    }
  }

  std::vector<Measured> ranks;

  void count(const ExpectedTimes& rival) {
    const bool isBounded = !rival.isSure() && !scatters(rival.allHit().contender.weapon);
    const std::size_t last = distances_.size() - 1;
    if (isBounded && last > 0) {
      const Reading first = countAt(rival, 0, kNever);
      countBetween(rival, first, countAt(rival, last, kNever));
      return;
    }
    for (std::size_t index = 0; index <= last; ++index) {
      if (times_[index] < kNever) countAt(rival, index, times_[index] * kPastATie);
    }
  }

private:
  struct Reading {
    std::size_t index = 0;
    Measured time;
  };

  Reading countAt(const ExpectedTimes& rival, std::size_t index, double ceiling) {
    const Measured time = longFights_.timeAt(rival, distances_[index], ceiling);
    if (times_[index] < kNever && isLess(time.value, times_[index])) {
      ranks[index].value += time.isLowerBound ? 0 : 1;
      ranks[index].isLowerBound = ranks[index].isLowerBound || time.isLowerBound;
    }
    return {index, time};
  }

  /// Without spread, and between two turns of its falloff, a rival's time less its travel stays between the
  /// values at the ends. That often settles every distance between them.
  void countBetween(const ExpectedTimes& rival, const Reading& near, const Reading& far) {
    const auto inside = std::views::iota(near.index + 1, far.index);
    if (inside.empty()) return;
    const Contender& contender = rival.allHit().contender;
    const auto nextTurn = std::ranges::upper_bound(contender.turns, distances_[near.index]);
    const double speed = contender.weapon.projectileSpeed.value_or(kNever);
    const auto isFasterFrom = [&](const Reading& end, std::size_t index) {
      return isLess(end.time.value + (distances_[index] - distances_[end.index]) / speed, times_[index]);
    };
    const bool isSettled = *nextTurn >= distances_[far.index] && !near.time.isLowerBound &&
                           !far.time.isLowerBound && std::ranges::all_of(inside, [&](std::size_t index) {
                             return isFasterFrom(near, index) == isFasterFrom(far, index);
                           });
    if (isSettled) {
      for (const std::size_t index : inside)
        ranks[index].value += isFasterFrom(near, index) ? 1 : 0;
      return;
    }
    const auto atTurn =
        static_cast<std::size_t>(std::ranges::lower_bound(distances_, *nextTurn) - distances_.begin());
    const std::size_t split =
        *nextTurn < distances_[far.index] ? std::min(atTurn, far.index - 1) : (near.index + far.index) / 2;
    const Reading middle = countAt(rival, split, kNever);
    countBetween(rival, near, middle);
    countBetween(rival, middle, far);
  }

  std::span<const double> distances_;
  LongFights& longFights_;
  std::vector<double> times_;
};

std::vector<ExpectedTimes> duelsAgainst(const Enemy& enemy, std::span<const Contender> contenders,
                                        const Fight& fight) {
  std::vector<ExpectedTimes> duels;
  for (const Contender& contender : contenders)
    duels.emplace_back(contender, enemy, fight);
  return duels;
}

std::vector<double> breakpointSides(const Duel& duel, double range) {
  std::vector<double> sides = duel.contender.turns;
  const std::vector<KillBand> bands =
      shotBands(curveOf(duel.contender.weapon, duel.enemy, range), duel.enemy.health).bands;
  for (const KillBand& band : std::span(bands).first(std::min(bands.size(), kMostBreakpoints)))
    sides.insert(sides.end(), {band.from * (1 - kBeside), band.from * (1 + kBeside)});
  return sides;
}

std::vector<double> sampledDistances(std::span<const ExpectedTimes> duels, const WeaponRule& rule) {
  if (rule.from == rule.to) return {rule.from};
  std::vector<double> special;
  if (rule.weapon) special = breakpointSides(duels[static_cast<std::size_t>(*rule.weapon)].allHit(), rule.to);
  std::vector<Duel> allHit;
  for (std::size_t place = 0; place < duels.size(); ++place) {
    if (std::cmp_less(place, rule.rivals) || std::cmp_equal(place, rule.weapon.value_or(-1)))
      allHit.push_back(duels[place].allHit());
  }
  for (const Lead& lead : leadsOf(allHit, rule.to))
    special.push_back((std::max(lead.from, rule.from) + lead.to) / 2);
  return distancesFor(rule, kSteps, special);
}

/// `judges` has one for the named weapon, or else one for each weapon.
void showRanks(std::span<Judge> judges, std::span<const ExpectedTimes> duels, const WeaponRule& rule,
               std::size_t enemy, LongFights& longFights) {
  const std::vector<double> distances = sampledDistances(duels, rule);
  if (!rule.weapon) {
    for (const double distance : distances) {
      const Race race(duels, rule.rivals, distance, kNever, longFights);
      for (std::size_t place = 0; place < duels.size(); ++place)
        judges[place].see(place, enemy, distance, race.rankOf(place));
    }
    return;
  }
  const auto named = static_cast<std::size_t>(*rule.weapon);
  OwnRanks own(duels[named], distances, longFights);
  for (std::size_t place = 0; place < duels.size() && std::cmp_less(place, rule.rivals); ++place) {
    if (place != named) own.count(duels[place]);
  }
  for (std::size_t index = 0; index < distances.size(); ++index)
    judges.front().see(named, enemy, distances[index], own.ranks[index]);
}

} // namespace

WorstCase worstRank(const Lineup& lineup, const Fight& fight, const WeaponRule& rule) {
  std::vector<Contender> contenders;
  contenders.reserve(lineup.weapons.size());
  for (const Weapon& weapon : lineup.weapons)
    contenders.emplace_back(weapon, fight, rule.to);
  std::vector<Judge> judges(rule.weapon ? 1 : contenders.size(), Judge(rule));
  LongFights longFights(fight);
  for (const std::size_t enemy : placesOf(rule.enemy, lineup.enemies.size())) {
    const std::vector<ExpectedTimes> duels = duelsAgainst(lineup.enemies[enemy], contenders, fight);
    showRanks(judges, duels, rule, enemy, longFights);
  }
  Judge overall(rule);
  for (const Judge& judge : judges)
    overall.see(judge);

  WorstCase worst = overall.worst();
  const auto subject = static_cast<std::size_t>(worst.weapon);
  const std::vector<ExpectedTimes> duels =
      duelsAgainst(lineup.enemies[static_cast<std::size_t>(worst.enemy)], contenders, fight);
  LongFights again(fight);
  const auto raceAt = [&](double distance) {
    const double ceiling = again.timeAt(duels[subject], distance).value * kPastATie;
    return Race(duels, rule.rivals, distance, ceiling, again);
  };
  if (!worst.isLowerBound) {
    worst.distance =
        roundedDistance(worst, rule, [&](double distance) { return raceAt(distance).rankOf(subject).value; });
  }
  const Race race = raceAt(worst.distance);
  for (const auto& [time, rival] : race.fasterThan(subject))
    worst.faster.push_back(rival);
  return worst;
}

} // namespace hitlab
