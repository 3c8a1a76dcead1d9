#include "bytes.hpp"
#include "checks.hpp"
#include "weapon/rules.hpp"
#include "weapon/spread_picture.hpp"

namespace hitlab {

HITLAB_OUTPUT(ByPlace, body, head, miss)
HITLAB_OUTPUT(Silhouette, width, height, headSize)
HITLAB_OUTPUT(ShotSpread, spread, radius, atBody, atHead)
HITLAB_OUTPUT(SpreadPicture, silhouette, shots, pellets)

} // namespace hitlab

namespace hitlab::test {
namespace {

void checkKill(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  const auto kill = checked(timeToKill, weapon, enemy, fight);
  const auto chances = checked(killChances, weapon, enemy, fight);
  if (!kill.ok()) return;
  requireAtMost(enemy.health, kill->shots * kill->damagePerShot * (1 + 2e-12), "its shots kill");
  require(chances.ok() == kill->time90.has_value(), "both calls have a distribution, or neither");
  require(std::ranges::is_sorted(chances->points, {}, &KillChance::chance), "a chance only grows");
  require(kill->hitChance >= 0 && kill->hitChance <= 1, "a hit chance is a chance");
  if (kill->expectedShots) requireAtMost(1 - 1e-9, *kill->expectedShots, "a kill takes a shot");
  // A stray pellet can find the head, and a miss can land where its blast is strongest.
  const bool bodyIsBest =
      fight.headshotShare == 0 && !weapon.blast && weapon.spread == 0 && weapon.bloom == 0;
  if (kill->expectedTime && bodyIsBest)
    requireAtMost(kill->time, *kill->expectedTime * (1 + 1e-9), "misses make no kill faster");
}

void checkPicture(const Weapon& weapon, const Enemy& enemy, const Fight& fight, const PicturedShot& shot) {
  const auto picture = checked(spreadPicture, weapon, enemy, fight, shot);
  for (const ShotSpread& each : picture->shots) {
    requireAtMost(weapon.spread, each.spread, "bloom only widens");
    for (const auto [body, head, miss] : {each.atBody, each.atHead}) {
      require(std::min({body, head, miss}) >= 0, "no chance is negative");
      requireAtMost(std::abs(body + head + miss - 1), 1e-12, "a pellet lands somewhere");
    }
  }
}

void checkRanges(Weapon weapon, const Enemy& enemy, Fight fight) {
  const auto result = checked(killRanges, weapon, enemy, fight);
  require(result->ranges.size() <= 500, "the ranges keep to their limit");
  // Spread changes no range, and would have the chances of each worked out.
  weapon.spread = weapon.bloom = 0;
  for (const KillRange& range : result->ranges) {
    fight = {.distance = (range.from + range.to.value_or(kLargestCoordinate)) / 2, .engine = fight.engine};
    requireAtMost(checked(timeToKill, weapon, enemy, fight)->shots, range.shots + 1, "a range's shots kill");
  }
}

void checkFit(const Weapon& weapon, const Enemy& enemy, const Fight& fight, const KillGoal& goal) {
  const auto fit = checked(fitWeapon, weapon, enemy, fight, goal);
  if (!fit.ok()) return;
  const auto kill = checked(timeToKill, fit->weapon, enemy, fight);
  require(kill.ok(), "a fitted weapon kills");
  if (fit->upTo) requireAtMost(fit->value, *fit->upTo, "a span starts at its value");
  if (goal.wantedShots) requireAtMost(kill->shots, *goal.wantedShots, "a fit meets its shots");
  if (goal.wantedTime) requireAtMost(kill->time, *goal.wantedTime * (1 + 2e-12), "a fit meets its time");
}

/// The rule runs from 0 to the fight's distance, where `timeToKill` must find nothing worse.
void checkRule(Weapon weapon, const Enemy& enemy, const Fight& fight, const KillGoal& goal) {
  weapon.spread = weapon.bloom = 0;
  const Fight sure{.distance = fight.distance, .tickRate = fight.tickRate, .engine = fight.engine};
  const auto kill = checked(timeToKill, weapon, enemy, sure);
  const Lineup lineup{.weapons = {weapon}, .enemies = {enemy}};
  const WeaponRule rule{
      .measure = RuleMeasure::Time, .to = fight.distance, .max = goal.wantedTime.value_or(1), .weapon = 0};
  const Result<WorstCase> worst = checkWeaponRule(lineup, sure, rule);
  if (!kill.ok() || !worst.ok()) return;
  // Cases are ordered by their distance from the limit, which can't tell apart less than the limit's last
  // digit.
  require(kill->time <= worst->value * (1 + 1e-8) + 1e-15 * rule.max.value_or(0),
          "no time is worse than the worst case");
  const Result<RuleFix> fix = fixWeaponRule(lineup, sure, rule, {}, goal);
  if (!fix.ok()) return;
  require(checkWeaponRule({.weapons = {fix->weapon}, .enemies = {enemy}}, sure, rule)->verdict ==
              Verdict::Holds,
          "a suggested fix makes the rule hold");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes bytes(data, size);
  const int call = bytes.byte() % 5;
  const auto fight = bytes.input<Fight>();
  const auto enemy = bytes.input<Enemy>();
  const auto weapon = bytes.input<Weapon>();
  if (call == 0) checkKill(weapon, enemy, fight);
  if (call == 1) checkRanges(weapon, enemy, fight);
  if (call == 2) checkFit(weapon, enemy, fight, bytes.input<KillGoal>());
  if (call == 3) checkPicture(weapon, enemy, fight, bytes.input<PicturedShot>());
  if (call == 4) checkRule(weapon, enemy, fight, bytes.input<KillGoal>());
  return 0;
}

} // namespace hitlab::test
