#include "support.hpp"

namespace hitlab::test {
namespace {

constexpr ExplosionInput kLinear{.model = ExplosionModel::Radial, .innerRadius = 0};

double exposure(const std::vector<SceneObject>& objects, double width = 3) {
  return valueOf(blastDamage(kLinear, {.objects = objects}, {.targets = {{{4, 0, 0}, width}}}))
      .targets.at(0)
      .exposure;
}

} // namespace

TEST_CASE("hits are counted from unrounded damage, and its display agrees") {
  const HitsToKill close = valueOf(hitsToKill({.distance = 0, .maxDamage = 7.996}, {.health = 40}));
  CHECK(close.hits == 6);
  CHECK(close.damageDecimals == 3);
  CHECK(valueOf(hitsToKill({.distance = 0, .maxDamage = 8}, {.health = 40})).hits == 5);
  CHECK(valueOf(hitsToKill({.distance = 0, .maxDamage = 0.1}, {.health = 1.1})).hits == 11);
  CHECK_FALSE(valueOf(hitsToKill({.distance = 11, .tail = Tail::Cut})).hits);
}

TEST_CASE("the lethal radius") {
  const ExplosionInput grenade{
      .model = ExplosionModel::Radial, .maxDamage = 350, .maxDistance = 40, .innerRadius = 0, .exponent = 7};
  CHECK_THAT(valueOf(valueOf(hitsToKill(grenade, {.health = 100})).lethalRadius), near(6.5546, 1e-5));
  CHECK_FALSE(valueOf(hitsToKill(grenade, {.health = 351})).lethalRadius);
}

TEST_CASE("a curve that rises has several bands for one count") {
  std::vector<int> counts;
  for (const KillBand& band :
       valueOf(hitsToKill({.sigma = 2, .mu = 4, .tail = Tail::Restart}, {.health = 60, .mostHits = 2})).bands)
    counts.push_back(band.hits);
  CHECK(counts == std::vector{2, 1, 2, 1, 2});
}

TEST_CASE("bands agree with the damage at every distance") {
  Random random(11);
  for (int i = 0; i < 200; ++i) {
    ExplosionInput input{.model = random.choice<ExplosionModel>(),
                         .sigma = random.between(0.5, 9),
                         .mu = random.between(-3, 16),
                         .tail = random.choice<Tail>(),
                         .falloff = random.chance(0.2) ? 0 : random.between(0, 1),
                         .cutoff = random.between(0, 20),
                         .minDamage = random.between(0, 130),
                         .exponent = random.between(0, 4),
                         .targetRadius = random.between(0, 2),
                         .points = random.curve()};
    const double health = random.between(10, 200);
    const auto bands = valueOf(hitsToKill(input, {.health = health})).bands;
    for (int n = 0; n < 30; ++n) {
      input.distance = random.between(0, 25);
      const double hits = std::ceil(health / valueOf(explosion(input)).damage);
      const auto band = std::ranges::find_if(bands, [&](const KillBand& b) {
        return b.from <= input.distance && input.distance <= b.to.value_or(1e9);
      });
      CAPTURE(i, input.distance);
      CHECK((band == bands.end() ? 0 : band->hits) == (hits <= 8 ? hits : 0));
    }
  }
}

TEST_CASE("the shape that gives this damage at this distance") {
  CHECK_THAT(valueOf(fitExplosion({}, {50, 8})).value, near(8 / std::sqrt(2 * std::log(2.0))));
  CHECK_THAT(valueOf(fitExplosion({}, {3.271243493901981, 11})).value, near(5));
  CHECK(valueOf(fitExplosion(kLinear, {25, 5})).field == "exponent");
  CHECK_THAT(valueOf(fitExplosion(kLinear, {25, 5})).value, near(2));
  CHECK_THAT(valueOf(fitExplosion({.model = ExplosionModel::InverseSquare}, {16, 5})).value, near(2));
}

TEST_CASE("a goal that no shape meets gets its reason") {
  const auto reason = [](const ExplosionInput& input, DamageGoal goal) {
    return errorOf(fitExplosion(input, goal), ErrorCode::Unreachable);
  };
  CHECK(reason({}, {120, 8}).limit == 100);
  CHECK(reason({}, {50, 0}).field == "wantedDistance");
  CHECK(reason({.cutoff = 5}, {4, 8}).limit == 5);
  CHECK(reason({.tail = Tail::Restart}, {10, 11}).field == "wantedDistance");
  CHECK(reason(kLinear, {10, 11}).limit == 10);
  CHECK(reason({.model = ExplosionModel::Radial}, {50, 1}).limit == 2);
}

TEST_CASE("a target one third exposed takes a third of the damage") {
  // The wall's end, half way there and 0.25 to the side, shades the target up to 0.5 of its -1.5 to 1.5.
  const Scene scene{.objects = {{.center = {2, 0, -4.75}, .size = {0, 2, 10}}}};
  const TargetDamage target =
      valueOf(blastDamage(kLinear, scene, {.targets = {{{4, 0, 0}, 3}}})).targets.at(0);
  CHECK_THAT(target.exposure, near(1.0 / 3));
  CHECK_THAT(target.damage, near(20));
  CHECK(exposure({{.center = {5, 0, 0}}}) == 1);
  CHECK(exposure({{.center = {2, 3, 0}}}) == 1);
  CHECK(exposure({{.center = {2, 0, 0}}}, 0) == 0);
}

TEST_CASE("exposure matches a fine fan of rays") {
  Random random(12);
  for (int i = 0; i < 100; ++i) {
    Scene scene;
    for (int n = 0; n < 3; ++n) {
      scene.objects.push_back({random.choice<Shape>(),
                               {random.between(0, 5), random.between(-0.4, 0.4), random.between(-2, 2)},
                               {random.between(0, 2), 1, random.between(0, 1)},
                               random.between(0.1, 1)});
    }
    int lit = 0;
    for (int ray = 0; ray < 500; ++ray) {
      const Vec3 point{4, 0, -1.5 + 3 * (ray + 0.5) / 500};
      lit += raycast(scene, {{}, point, length(point)})->hit ? 0 : 1;
    }
    CAPTURE(i);
    CHECK_THAT(exposure(scene.objects), near(lit / 500.0, 0.006));
  }
}

TEST_CASE("the damage map is the curve, less the shadows") {
  const MapArea area{.from = {-8, 0, -1}, .to = {8, 0, 1}, .columns = 4, .rows = 1};
  CHECK(valueOf(damageMap(kLinear, {.objects = {{.center = {4, 0, 0}}}}, area)).damage ==
        std::vector<float>{40, 80, 80, 0});
}

TEST_CASE("a cell of the damage map is dark just when a raycast to it hits") {
  Random random(9);
  const auto within = [&](double most) {
    return Vec3{random.between(-most, most), random.between(-0.5, 0.5), random.between(-most, most)};
  };
  int dark = 0;
  for (int i = 0; i < 100; ++i) {
    Scene scene;
    for (int object = 0; object < 4; ++object) {
      scene.objects.push_back({.shape = random.choice<Shape>(),
                               .center = within(5),
                               .size = {random.between(0, 3), 1, random.between(0, 3)},
                               .radius = random.between(0.1, 2)});
    }
    // With the blast at the origin, one row and one column pass through it.
    const MapArea area{.blast = i % 2 == 0 ? Vec3{} : within(1),
                       .from = {5.5, 0, -5.5},
                       .to = {-5.5, 0, 5.5},
                       .columns = 11,
                       .rows = 11};
    const std::vector<float> cells = valueOf(damageMap(kLinear, scene, area)).damage;
    auto cell = cells.begin();
    for (int z = -5; z <= 5; ++z) {
      for (int x = 5; x >= -5; --x, ++cell) {
        const Vec3 way{x - area.blast.x, 0, z - area.blast.z};
        const bool hit = way != Vec3{} && valueOf(raycast(scene, {area.blast, way, length(way)})).hit;
        CAPTURE(i, x, z);
        CHECK((*cell == 0) == hit);
        dark += hit ? 1 : 0;
      }
    }
  }
  CHECK(dark > 2000);
}

} // namespace hitlab::test
