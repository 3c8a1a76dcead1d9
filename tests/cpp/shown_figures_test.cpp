// The calls that only the page makes.

#include "aim/free_flight.hpp"
#include "damage/damage_rule.hpp"
#include "explosion/shown_goals.hpp"
#include "impact/shown_goals.hpp"
#include "support.hpp"

namespace hitlab::test {

TEST_CASE("a rounded shape still meets its goal") {
  ExplosionInput input{.model = ExplosionModel::Radial, .distance = 6, .innerRadius = 3};
  // ln(1/2) / ln(4/7) is 1.2386126.
  input.exponent = valueOf(roundedExplosionFit(input, {50, 6})).value;
  CHECK(input.exponent == 1.23861);
  CHECK(valueOf(hitsToKill(input, {.health = 100})).hits == 2);
  CHECK(valueOf(roundedExplosionFit({.model = ExplosionModel::Radial}, {25, 6})).value == 2);

  Random random(23);
  for (int i = 0; i < 1000; ++i) {
    const DamageGoal goal{random.between(1, 99), random.between(2.1, 9.9)};
    input = {.model = random.choice<ExplosionModel>(), .distance = goal.wantedDistance};
    // A drawn curve has no shape to fit.
    if (input.model == ExplosionModel::Curve) input.model = ExplosionModel::Gaussian;
    const auto [field, value] = valueOf(roundedExplosionFit(input, goal));
    if (field == "sigma") input.sigma = value;
    if (field == "exponent") input.exponent = value;
    if (field == "innerRadius") input.innerRadius = value;
    CHECK(valueOf(explosion(input)).damage >= goal.wantedDamage);
    CHECK_THAT(value, near(valueOf(fitExplosion(input, goal)).value, 2e-5));

    const double magnitude = valueOf(roundedImpactFit({}, {goal.wantedDamage})).magnitude;
    CHECK(valueOf(impact({.magnitude = magnitude})).force >= goal.wantedDamage);
  }
}

TEST_CASE("a tough target gets bands from the fewest hits that kill it") {
  const ExplosionInput linear{.model = ExplosionModel::Radial, .innerRadius = 0};
  const std::vector<KillBand> bands = valueOf(fewestHitsToKill(linear, {.health = 1050})).bands;
  REQUIRE(bands.size() == 8);
  CHECK(bands.front().hits == 11);
  CHECK_THAT(valueOf(bands.back().to), near(10 * (1 - 1050.0 / 18 / 100)));
  CHECK(valueOf(fewestHitsToKill({.maxDamage = 0}, {})).bands.empty());
}

TEST_CASE("a free flight goes on past its closest approach") {
  const AimInput input{.mode = AimMode::Fixed, .speed = 40, .pitch = 45};
  const FreeFlight flight = valueOf(freeFlight(input, {}));
  CHECK(flight.lands);
  CHECK_THAT(flight.whole.apex, near(800 / (2 * 9.81)));
  CHECK_THAT(flight.whole.time, near(2 * std::sqrt(800) / 9.81));
  CHECK_THAT(flight.closest.miss, near(valueOf(aim(input)).shots[0].miss));

  const double rise = std::sqrt(800) * 0.1 - 9.81 * 0.01 / 2;
  CHECK_THAT(valueOf(freeFlight(input, {.time = 0.1})).closest.miss,
             near(std::hypot(30 - std::sqrt(8), rise)));
  CHECK_FALSE(valueOf(freeFlight({.mode = AimMode::Fixed, .gravity = 0}, {})).lands);
}

TEST_CASE("the rule names the branch that gives the damage") {
  const auto branchOf = [](const ExplosionInput& input) { return valueOf(damageRule(input)).branch; };
  CHECK(branchOf({.distance = 10}) == DamageBranch::Bell);
  CHECK(branchOf({.distance = 11, .tail = Tail::Restart}) == DamageBranch::RestartTail);
  CHECK(branchOf({.distance = 11, .tail = Tail::Cut}) == DamageBranch::Outside);
  CHECK(branchOf({.model = ExplosionModel::Radial, .targetRadius = 3}) == DamageBranch::Inner);
  CHECK(valueOf(damageRule({.cutoff = 99})).cutOff);
}

} // namespace hitlab::test
