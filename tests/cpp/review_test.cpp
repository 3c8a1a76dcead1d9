#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "weapon/patch.hpp"
#include "weapon/rules.hpp"

namespace hitlab {
namespace {

using Catch::Matchers::WithinAbs;

const Weapon kRifle{.damage = 26, .falloffStart = 30, .falloffEnd = 60, .minDamage = 18};
const Weapon kSmg{.damage = 19, .fireRate = 800, .falloffStart = 12, .falloffEnd = 25, .minDamage = 11};

Weapon nerfedRifle() {
  Weapon rifle = kRifle;
  rifle.damage = 24;
  return rifle;
}

TEST_CASE("a rank rule finds the weapon that is ahead, with and without chance") {
  const Fight fight{.accuracy = GENERATE(1.0, 0.9)};
  const WeaponRule rule{.measure = RuleMeasure::Rank, .to = 30, .max = 1, .weapon = 0};
  CHECK(checkWeaponRule({.weapons = {kRifle, kSmg}, .enemies = {{}}}, fight, rule)->verdict ==
        Verdict::Holds);

  const Lineup nerfed{.weapons = {nerfedRifle(), kSmg}, .enemies = {{}}};
  const Result<WorstCase> worst = checkWeaponRule(nerfed, fight, rule);
  CHECK(worst->verdict == Verdict::Broken);
  CHECK(worst->value == 2);
  CHECK(worst->faster == std::vector{1});
  CHECK(fixWeaponRule(nerfed, fight, rule, {}, {.step = 1})->value == 25);
}

TEST_CASE("a rule that names what the line-up lacks is refused") {
  const Lineup lineup{.weapons = {kRifle}, .enemies = {{}}};
  CHECK(checkWeaponRule(lineup, {}, {.max = 4, .weapon = 1}).error().field == "weapon");
  CHECK(checkWeaponRule(lineup, {}, {.max = 4, .enemy = 1}).error().field == "enemy");
  CHECK(checkWeaponRule({}, {}, {.max = 4}).error().field == "weapon");
}

TEST_CASE("a patch's stretches end at the breakpoints of both versions") {
  const Result<DuelChange> change = duelChange(kRifle, {}, {}, nerfedRifle(), {}, {});
  REQUIRE(change->shots.size() == 1);
  const std::vector<ShotStretch>& stretches = change->shots.front().stretches;
  REQUIRE(stretches.size() == 2);
  // 26 falls to 25 at 33.75 m and to 20 at 52.5 m, and 24 falls to 20 at 50 m.
  CHECK_THAT(stretches[0].to.value_or(0), WithinAbs(33.75, 1e-6));
  CHECK_THAT(stretches[1].from, WithinAbs(50, 1e-6));
  CHECK_THAT(stretches[1].to.value_or(0), WithinAbs(52.5, 1e-6));
  CHECK(change->times.empty());
}

} // namespace
} // namespace hitlab
