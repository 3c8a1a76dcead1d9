#include <map>

#include "support.hpp"
#include "weapon/comparison.hpp"

namespace hitlab::test {
namespace {

/// A weapon as a game runs it: one shot after another, counting rounds.
class Gun {
public:
  Gun(const Weapon& weapon, const Fight& fight) : weapon_(weapon), fight_(fight) {}

  /// When the next shot lands.
  double fire() {
    const double landing = time_ + (weapon_.projectileSpeed ? fight_.distance / *weapon_.projectileSpeed : 0);
    double gap = 60 / weapon_.fireRate;
    if (++inBurst_ == weapon_.burst) {
      inBurst_ = 0;
      if (weapon_.burst > 1) gap = weapon_.burstDelay.value_or(gap);
    }
    if (++fired_ == weapon_.magazine) {
      fired_ = inBurst_ = 0;
      gap = std::max(gap, weapon_.reloadTime);
    }
    int ticks = 0;
    while (fight_.tickRate && ticks / *fight_.tickRate < gap)
      ++ticks;
    time_ += fight_.tickRate ? ticks / *fight_.tickRate : gap;
    return landing;
  }

private:
  const Weapon& weapon_;
  const Fight& fight_;
  double time_ = 0;
  int inBurst_ = 0;
  int fired_ = 0;
};

double pelletAt(const Weapon& weapon, double distance) {
  if (distance > weapon.maxRange.value_or(1e9)) return 0;
  const double past = std::max(0.0, distance - weapon.falloffStart);
  if (weapon.falloff == Falloff::Exponential)
    return std::max(weapon.minDamage,
                    weapon.damage * std::pow(weapon.rangeModifier, past / weapon.rangeStep));
  if (weapon.falloff == Falloff::Linear)
    return weapon.damage + (weapon.minDamage - weapon.damage) *
                               std::min(1.0, past / (weapon.falloffEnd.value_or(0) - weapon.falloffStart));
  std::vector<DamagePoint> points = weapon.points;
  std::ranges::stable_sort(points, {}, &DamagePoint::distance);
  double damage = points.front().damage;
  for (std::size_t i = 0; i < points.size() && points[i].distance < distance; ++i) {
    damage = points[i].damage;
    if (weapon.falloff == Falloff::Curve && i + 1 < points.size() && points[i + 1].distance > distance)
      damage += (points[i + 1].damage - damage) * (distance - points[i].distance) /
                (points[i + 1].distance - points[i].distance);
  }
  return damage;
}

double shotAt(const Weapon& weapon, const Enemy& enemy, double distance, double multiplier = 1) {
  return weapon.pellets *
         std::max(0.0, multiplier * pelletAt(weapon, distance) * (1 - enemy.armor) - enemy.flatArmor);
}

Weapon drawWeapon(Random& random) {
  const auto whole = [&](double most) { return static_cast<int>(random.between(1, most + 1)); };
  const auto maybe = [&](auto value) { return random.chance(0.6) ? std::optional(value) : std::nullopt; };
  return {.damage = random.between(15, 60),
          .fireRate = random.between(60, 1200),
          .pellets = random.chance(0.3) ? whole(4) : 1,
          .headshotMultiplier = random.between(0.5, 3),
          .falloff = random.choice<Falloff>(),
          .falloffStart = random.between(0, 10),
          .falloffEnd = random.between(10, 30),
          .minDamage = random.between(4, 15),
          .rangeModifier = random.between(0.5, 1),
          .points = random.curve(),
          .burst = whole(4),
          .burstDelay = maybe(random.between(0, 0.5)),
          .magazine = maybe(whole(7)),
          .reloadTime = random.between(0, 2),
          .projectileSpeed = maybe(random.between(50, 500)),
          .maxRange = maybe(random.between(20, 60))};
}

Enemy drawEnemy(Random& random) {
  return {random.between(50, 300), random.between(0, 0.5), random.chance(0.5) ? random.between(0, 4) : 0};
}

double timeOrNever(const Weapon& weapon, const Enemy& enemy, double distance) {
  const Result<TimeToKill> kill = timeToKill(weapon, enemy, {.distance = distance});
  return kill.ok() ? kill->time : 1e300;
}

} // namespace

TEST_CASE("a kill takes the shots and the time of firing them one by one") {
  Random random(41);
  int kills = 0;
  for (int i = 0; i < 2000; ++i) {
    const Weapon weapon = drawWeapon(random);
    const Enemy enemy = drawEnemy(random);
    const Fight fight{random.between(0, 35),
                      random.chance(0.5) ? std::optional(random.between(10, 128)) : std::nullopt};
    const double damage = shotAt(weapon, enemy, fight.distance);
    const Result<TimeToKill> kill = timeToKill(weapon, enemy, fight);
    CAPTURE(i);
    REQUIRE(kill.ok() == (damage > 0));
    if (damage < 0.1) continue;
    Gun gun(weapon, fight);
    double time = 0;
    int shots = 0;
    for (; shots * damage < enemy.health; ++shots)
      time = gun.fire();
    CHECK(kill->shots == shots);
    CHECK_THAT(kill->time, near(time));
    CHECK_THAT(kill->damagePerShot, near(damage));

    // 420 shots are whole magazines and whole bursts.
    Gun steady(weapon, fight);
    const double first = steady.fire();
    for (int shot = 0; shot < 420; ++shot)
      time = steady.fire();
    CHECK_THAT(kill->sustainedDps, near(420 * damage / (time - first)));
    ++kills;
  }
  CHECK(kills > 1500);
}

TEST_CASE("the distribution is that of every way that the shots can fall") {
  Random random(42);
  for (int i = 0; i < 150; ++i) {
    const Weapon weapon = drawWeapon(random);
    const Enemy enemy = drawEnemy(random);
    const Fight fight{.distance = random.between(0, 20),
                      .tickRate = 60,
                      .accuracy = random.chance(0.2) ? 1 : random.between(0.3, 1),
                      .headshotShare = random.chance(0.2) ? 0 : random.between(0, 1)};
    const double body = shotAt(weapon, enemy, fight.distance);
    const double head = shotAt(weapon, enemy, fight.distance, weapon.headshotMultiplier);
    if (std::min(body, head) < 10) continue;
    // The chance of each count of body shots and headshots that it has lived through.
    std::map<std::pair<int, int>, double> living{{{0, 0}, 1}};
    Gun gun(weapon, fight);
    double dead = 0;
    double expected = 0;
    std::optional<double> time90;
    std::map<double, double> deadAfter;
    for (int shot = 1; dead < 1 - 1e-13; ++shot) {
      const double time = gun.fire();
      std::map<std::pair<int, int>, double> next;
      for (const auto& [hits, chance] : living) {
        const auto land = [&, chance = chance](int bodies, int heads, double share) {
          const bool kills = bodies * body + heads * head >= enemy.health;
          (kills ? dead : next[{bodies, heads}]) += chance * share;
          if (kills) expected += chance * share * time;
        };
        land(hits.first, hits.second, 1 - fight.accuracy);
        land(hits.first + 1, hits.second, fight.accuracy * (1 - fight.headshotShare));
        land(hits.first, hits.second + 1, fight.accuracy * fight.headshotShare);
      }
      living = next;
      deadAfter[shot] = dead;
      if (!time90 && dead >= 0.9) time90 = time;
    }
    const TimeToKill kill = valueOf(timeToKill(weapon, enemy, fight));
    CAPTURE(i);
    CHECK_THAT(valueOf(kill.expectedTime), near(expected));
    CHECK_THAT(valueOf(kill.time90), near(valueOf(time90)));
    for (const KillChance& point : valueOf(killChances(weapon, enemy, fight)).points)
      CHECK_THAT(point.chance, near(deadAfter.at(point.shots)));
  }
}

TEST_CASE("a million shots are counted, and their chances refused") {
  const Weapon peashooter{.damage = 1e-4, .magazine = 100, .reloadTime = 2};
  const TimeToKill sure = valueOf(timeToKill(peashooter));
  CHECK(sure.shots == 1e6);
  CHECK_THAT(valueOf(sure.expectedTime), near(9999 * 11.9 + 9.9));
  const TimeToKill chancy = valueOf(timeToKill(peashooter, {}, {.accuracy = 0.5}));
  CHECK_FALSE(chancy.expectedTime);
  CHECK(warns(chancy.warnings, "no-distribution"));
}

TEST_CASE("each range ends where the count of shots changes") {
  const std::vector<KillRange> ranges =
      valueOf(killRanges({.damage = 30, .falloffStart = 10, .falloffEnd = 30, .minDamage = 20})).ranges;
  REQUIRE(ranges.size() == 2);
  CHECK_THAT(valueOf(ranges[0].to), near(20));
  CHECK(ranges[1].shots == 5);
  CHECK_FALSE(ranges[1].to);
  CHECK(warns(valueOf(killRanges({.falloffEnd = 30})).warnings, "ranges-cut"));

  Random random(43);
  for (int i = 0; i < 200; ++i) {
    const Weapon weapon = drawWeapon(random);
    const Enemy enemy = drawEnemy(random);
    const KillRanges solved = valueOf(killRanges(weapon, enemy));
    for (int n = 0; n < 20; ++n) {
      const double distance = random.between(0, 70);
      const double shots = std::ceil(enemy.health / shotAt(weapon, enemy, distance));
      const auto range = std::ranges::find_if(solved.ranges, [&](const KillRange& each) {
        return each.from <= distance && distance <= each.to.value_or(1e9);
      });
      CAPTURE(i, distance);
      CHECK((range == solved.ranges.end() ? std::isinf(shots) || warns(solved.warnings, "ranges-cut")
                                          : range->shots == shots));
    }
  }
}

TEST_CASE("the least damage or fire rate meets its goal, and a little less does not") {
  CHECK(valueOf(fitWeapon({}, {}, {}, {.wantedShots = 5})).value == 20);
  CHECK(
      valueOf(fitWeapon({}, {}, {.tickRate = 60}, {.solveFor = WeaponSetting::FireRate, .wantedTime = 0.29}))
          .value == 720);
  Random random(44);
  int fitted = 0;
  for (int i = 0; i < 300; ++i) {
    const Enemy enemy = drawEnemy(random);
    const Fight fight{random.between(0, 20)};
    const KillGoal goal{.solveFor = random.choice<WeaponSetting>(), .wantedTime = random.between(0.1, 3)};
    const Result<WeaponFit> fit = fitWeapon(drawWeapon(random), enemy, fight, goal);
    if (!fit.ok() || fit->value <= 1e-3) continue;
    Weapon less = fit->weapon;
    const auto shrink = [](double& value) { value *= 1 - 3e-5; };
    if (goal.solveFor == WeaponSetting::FireRate) shrink(less.fireRate);
    if (goal.solveFor == WeaponSetting::Damage) {
      shrink(less.damage);
      shrink(less.minDamage);
      for (DamagePoint& point : less.points)
        shrink(point.damage);
    }
    CAPTURE(i);
    CHECK(timeOrNever(fit->weapon, enemy, fight.distance) <= valueOf(goal.wantedTime) + 1e-9);
    CHECK(timeOrNever(less, enemy, fight.distance) > valueOf(goal.wantedTime));
    ++fitted;
  }
  CHECK(fitted > 150);
}

TEST_CASE("a breakpoint within 2% of flipping is a warning, either way") {
  const auto isNear = [](double damage) {
    return warns(valueOf(timeToKill({.damage = damage})).warnings, "near-breakpoint");
  };
  CHECK(isNear(25.4));
  CHECK(isNear(24.6));
  CHECK_FALSE(isNear(25.6));
  CHECK_FALSE(isNear(24.4));
}

TEST_CASE("the leaders and the outclassed are those that a fine walk along the range finds") {
  Random random(45);
  int outclassed = 0;
  for (int i = 0; i < 40; ++i) {
    Lineup lineup{.enemies = {drawEnemy(random), drawEnemy(random)}};
    while (lineup.weapons.size() < 5)
      lineup.weapons.push_back(drawWeapon(random));
    const Comparison comparison = valueOf(compareWeapons(lineup, lineup.enemies[0], {}));
    CAPTURE(i);
    for (int step = 0; step < 200; ++step) {
      const double distance = comparison.range * (step + 0.371) / 200;
      const auto timeOf = [&](std::size_t weapon, const Enemy& enemy) {
        return timeOrNever(lineup.weapons[weapon], enemy, distance);
      };
      const auto lead =
          std::ranges::find_if(comparison.leads, [&](const Lead& each) { return distance <= each.to; });
      const double best = lead->weapons.empty()
                              ? 1e300
                              : timeOf(static_cast<std::size_t>(lead->weapons[0]), lineup.enemies[0]);
      for (std::size_t weapon = 0; weapon < 5; ++weapon) {
        REQUIRE(best <= timeOf(weapon, lineup.enemies[0]) + 1e-9);
        const std::optional<int> winner = comparison.standings[weapon].beatenBy;
        if (!winner) continue;
        for (const Enemy& enemy : lineup.enemies)
          REQUIRE(timeOf(static_cast<std::size_t>(*winner), enemy) <= timeOf(weapon, enemy) + 1e-9);
        outclassed += step == 0 ? 1 : 0;
      }
    }
  }
  CHECK(outclassed > 20);
  const Lineup twins{.weapons = {{}, {}, {.fireRate = 599}}, .enemies = {{}}};
  const Comparison tied = valueOf(compareWeapons(twins, {}, {}));
  CHECK(tied.leads.at(0).weapons == std::vector{0, 1});
  CHECK_FALSE(tied.standings[1].beatenBy);
  CHECK(tied.standings[2].beatenBy == 0);
}

} // namespace hitlab::test
