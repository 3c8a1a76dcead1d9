// A rank changes wherever any two weapons' times cross, so it is read at samples. They include each stretch
// of the chart's winners, and both sides of the named weapon's breakpoints.
#include <algorithm>
#include <utility>

#include "weapon/judge.hpp"
#include "weapon/leaders.hpp"

namespace hitlab {
namespace {

constexpr int kSteps = 64;
constexpr std::size_t kMostBreakpoints = 50;
/// A share of the distance. Two weapons whose breakpoints differ only by rounding still tie this far from it.
constexpr double kBeside = 1e-7;

/// The weapons' times against one enemy at one distance.
class Race {
public:
  /// With a named weapon, only those that may be faster are worked out.
  Race(std::span<const ExpectedTimes> duels, const WeaponRule& rule, double distance, LongFights& longFights)
      : times_(duels.size()) {
    const auto timeOf = [&](std::size_t place, double ceiling) {
      const Expectation expectation = duels[place].at(distance, ceiling);
      if (expectation.isTooLong && expectation.time <= ceiling)
        return longFights.finish(duels[place], distance, expectation);
      return Measured{expectation.time, !expectation.isExact};
    };
    double ceiling = kNever;
    if (rule.weapon) {
      const auto named = static_cast<std::size_t>(*rule.weapon);
      times_[named] = timeOf(named, kNever);
      ceiling = times_[named].value * (1 + 1e-6);
    }
    for (std::size_t place = 0; place < duels.size(); ++place) {
      const bool isRival = std::cmp_less(place, rule.rivals);
      if (!rule.weapon || (isRival && std::cmp_not_equal(place, *rule.weapon)))
        times_[place] = timeOf(place, ceiling);
      if (!isRival) continue;
      if (times_[place].isLowerBound)
        leastUnknown_ = std::min(leastUnknown_, times_[place].value);
      else
        finishers_.emplace_back(times_[place].value, static_cast<int>(place));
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

} // namespace

WorstCase worstRank(const Lineup& lineup, const Fight& fight, const WeaponRule& rule) {
  std::vector<Contender> contenders;
  contenders.reserve(lineup.weapons.size());
  for (const Weapon& weapon : lineup.weapons)
    contenders.emplace_back(weapon, fight, rule.to);
  const std::vector<std::size_t> subjects = placesOf(rule.weapon, contenders.size());
  std::vector<Judge> judges(subjects.size(), Judge(rule));
  LongFights longFights(fight);
  for (const std::size_t enemy : placesOf(rule.enemy, lineup.enemies.size())) {
    const std::vector<ExpectedTimes> duels = duelsAgainst(lineup.enemies[enemy], contenders, fight);
    for (const double distance : sampledDistances(duels, rule)) {
      const Race race(duels, rule, distance, longFights);
      for (std::size_t index = 0; index < subjects.size(); ++index)
        judges[index].see(subjects[index], enemy, distance, race.rankOf(subjects[index]));
    }
  }
  Judge overall(rule);
  for (const Judge& judge : judges)
    overall.see(judge);

  WorstCase worst = overall.worst();
  const auto subject = static_cast<std::size_t>(worst.weapon);
  const std::vector<ExpectedTimes> duels =
      duelsAgainst(lineup.enemies[static_cast<std::size_t>(worst.enemy)], contenders, fight);
  LongFights again(fight);
  const auto raceAt = [&](double distance) { return Race(duels, rule, distance, again); };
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
