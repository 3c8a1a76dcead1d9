// Between two turns of a falloff, damage only rises or only falls, and so do the shots to kill. So the worst
// case is at a turn, unless a shot's travel works against rising damage, or spread plays a part.
#include "weapon/rules.hpp"

#include <utility>

#include "math/search.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"
#include "weapon/judge.hpp"
#include "weapon/spread.hpp"

namespace hitlab {
namespace {

constexpr int kStepsWithSpread = 32;
constexpr int kMostHalvings = 64;

WeaponMeasure allHitMeasure(RuleMeasure measure) {
  if (measure == RuleMeasure::Shots) return WeaponMeasure::Shots;
  return measure == RuleMeasure::SustainedDps ? WeaponMeasure::Dps : WeaponMeasure::Time;
}

/// Passes a judge the distances at which one weapon may do worst against one enemy.
class DuelSearch {
public:
  struct Places {
    std::size_t weapon = 0;
    std::size_t enemy = 0;
  };

  DuelSearch(const Lineup& lineup, const Fight& fight, const WeaponRule& rule, const Contender& contender,
             Places places, LongFights& longFights)
      : rule_(rule), places_(places), longFights_(longFights),
        duel_{contender, lineup.enemies[places.enemy], allHitMeasure(rule.measure)} {
    if (rule.measure == RuleMeasure::ExpectedTime) expected_.emplace(contender, duel_.enemy, fight);
  }

  void showTo(Judge& judge) {
    const Weapon& weapon = duel_.contender.weapon;
    const bool isSampled = expected_ && scatters(weapon);
    const bool travels = duel_.measure == WeaponMeasure::Time && weapon.projectileSpeed;
    std::optional<Sample> previous;
    for (const double distance :
         distancesFor(rule_, isSampled ? kStepsWithSpread : 1, duel_.contender.turns)) {
      const Sample sample = show(judge, distance);
      if (previous && travels && !isSampled) showBetween(judge, *previous, sample, 0);
      previous = sample;
    }
  }

  /// It follows a long fight as far as `timeToKill` does.
  Measured measureAt(double distance) {
    return expected_ ? longFights_.timeAt(*expected_, distance) : Measured{duel_.valueAt(distance)};
  }

private:
  Sample show(Judge& judge, double distance) {
    const Expectation quick = expected_ ? expected_->at(distance) : Expectation{.isExact = true};
    const Measured bound{quick.time, true};
    const bool isSettled = !quick.isExact && judge.verdictOn(bound) != Verdict::Unknown;
    const Measured measured = isSettled ? bound : measureAt(distance);
    judge.see(places_.weapon, places_.enemy, distance, measured);
    return {distance, measured.value};
  }

  /// Where damage rises, the time climbs with the travel and drops at each breakpoint. This halves the
  /// stretch for as long as a drop in it could hide a worse time.
  void showBetween(Judge& judge, Sample near, Sample far, int depth) {
    const double travel = (far.at - near.at) / duel_.contender.weapon.projectileSpeed.value_or(kNever);
    const double highest = near.value + travel;
    const double lowest = far.value - travel;
    const double middle = (near.at + far.at) / 2;
    if (!isLess(far.value, highest) || (!judge.isWorse(highest) && !judge.isWorse(lowest))) return;
    if (depth == kMostHalvings || middle == near.at || middle == far.at) return;
    const Sample sample = show(judge, middle);
    showBetween(judge, near, sample, depth + 1);
    showBetween(judge, sample, far, depth + 1);
  }

  const WeaponRule& rule_;
  Places places_;
  LongFights& longFights_;
  Duel duel_;
  std::optional<ExpectedTimes> expected_;
};

} // namespace

std::optional<Error> validateRule(const Lineup& lineup, const WeaponRule& rule) {
  if (auto error = validate(rule)) return error;
  if (rule.to < rule.from) return invalidInput("to", {"To must be at least From, which is ", rule.from, "."});
  if (!rule.min && !rule.max) return invalidInput("max", {"A rule needs a Min, a Max or both."});
  if (std::cmp_greater_equal(rule.weapon.value_or(0), lineup.weapons.size()))
    return invalidInput("weapon", {"The line-up has no such weapon."});
  if (std::cmp_greater_equal(rule.enemy.value_or(0), lineup.enemies.size()))
    return invalidInput("enemy", {"The line-up has no such enemy."});
  return std::nullopt;
}

WorstCase worstCaseOf(const Lineup& lineup, const Fight& fight, const WeaponRule& rule) {
  if (rule.measure == RuleMeasure::Rank) return worstRank(lineup, fight, rule);
  LongFights longFights(fight);
  Judge overall(rule);
  for (const std::size_t weapon : placesOf(rule.weapon, lineup.weapons.size())) {
    const Contender contender(lineup.weapons[weapon], fight, rule.to);
    Judge judge(rule);
    for (const std::size_t enemy : placesOf(rule.enemy, lineup.enemies.size()))
      DuelSearch(lineup, fight, rule, contender, {weapon, enemy}, longFights).showTo(judge);
    overall.see(judge);
  }

  WorstCase worst = overall.worst();
  const DuelSearch::Places places{static_cast<std::size_t>(worst.weapon),
                                  static_cast<std::size_t>(worst.enemy)};
  const Contender contender(lineup.weapons[places.weapon], fight, rule.to);
  DuelSearch duel(lineup, fight, rule, contender, places, longFights);
  if (!worst.isLowerBound) {
    worst.distance =
        roundedDistance(worst, rule, [&](double distance) { return duel.measureAt(distance).value; });
  }
  return worst;
}

Result<WorstCase> checkWeaponRule(const Lineup& lineup, const Fight& fight, const WeaponRule& rule) {
  if (auto error = validateLineup(lineup, Enemy{}, fight)) return *error;
  if (auto error = validateRule(lineup, rule)) return *error;
  return worstCaseOf(lineup, fight, rule);
}

} // namespace hitlab
