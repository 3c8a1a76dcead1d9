#include "distance.hpp"
#include "support.hpp"

namespace hitlab::test {
namespace {

/// The share of a jittered grid over the target that a ray from the blast reaches.
double exposureByRays(Random& random, const Scene& scene, Vec3 blast, const StandingTarget& target) {
  constexpr int kSide = 90;
  const Vec3 level = cross({0, 1, 0}, target.position - blast);
  const Vec3 across = level / length(level);
  int lit = 0;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const double x = (column + random.between(0, 1)) / kSide - 0.5;
      const double y = (row + random.between(0, 1)) / kSide - 0.5;
      const Vec3 sight =
          target.position + (x * target.width) * across + Vec3{0, y * target.height, 0} - blast;
      lit += raycast(scene, {blast, sight, length(sight)})->hit ? 0 : 1;
    }
  }
  return static_cast<double>(lit) / (kSide * kSide);
}

TargetBlow blowOn(const StandingTarget& target, const Scene& scene, Vec3 blast = {}) {
  return valueOf(detonate({}, scene, {.blast = blast, .targets = {target}})).targets.at(0);
}

} // namespace

TEST_CASE("exposure is the share of rays that arrive") {
  Random random(34);
  int partial = 0;
  for (int i = 0; i < 80; ++i) {
    Scene scene{.ground = -4};
    while (scene.objects.size() < 8) {
      const SceneObject object{random.choice<Shape>(), random.vector(4), Vec3{1, 1, 1} + random.vector(1),
                               random.between(0.2, 1)};
      if (distanceTo(object, {}) > 0.1) scene.objects.push_back(object);
    }
    const StandingTarget target{random.vector(5), random.between(0.5, 3), random.between(0.5, 3)};
    const double exposure = blowOn(target, scene).exposure;
    CAPTURE(i);
    CHECK_THAT(exposure, near(exposureByRays(random, scene, {}, target), 0.01));
    partial += exposure > 0.05 && exposure < 0.95 ? 1 : 0;
  }
  CHECK(partial > 15);
}

TEST_CASE("a slab shields a target upstairs, and a kerb only the feet of a standing one") {
  CHECK(blowOn({{2, 4.1, 0}}, {.objects = {{.center = {0, 3, 0}, .size = {20, 0.4, 20}}}}).damage == 0);
  // From the floor, a kerb 0.15 high at 2 m hides 0.3 of the 1.8 at 4 m.
  const Scene kerb{.objects = {{.center = {2.1, 0.075, 0}, .size = {0.2, 0.15, 20}}}, .ground = 0};
  CHECK_THAT(blowOn({{4, 0.9, 0}}, kerb).exposure, near(1.5 / 1.8, 0.01));
}

TEST_CASE("a wall that the blast touches shades only what is behind it") {
  const Scene wall{.objects = {{.center = {0.4, 0, 0}, .size = {0.2, 9, 9}}}};
  const Vec3 blast{0.1 + 0.2, 0, 0};
  CHECK(blowOn({{-3, 0, 0}}, wall, blast).exposure == 1);
  CHECK(blowOn({{3, 0, 0}}, wall, blast).exposure == 0);
}

TEST_CASE("a knockback throws a target as far as its own flight goes") {
  const ExplosionInput input{.model = ExplosionModel::Curve, .points = {{0, 80}, {8, 0}}};
  const TargetBlow blow =
      valueOf(detonate(input, {}, {{}, 1000, 3, {{.position = {4, 0, 0}, .mass = 50}}})).targets.at(0);
  checkNear(blow.impulse, {400, 300, 0});
  checkNear(blow.velocityChange, {8, 6, 0});
  const PathHit landing = valueOf(pathHit({}, {.ground = 0}, {.velocity = blow.velocityChange, .time = 9}));
  CHECK_THAT(valueOf(blow.thrown), near(landing.point.x));
}

TEST_CASE("the level blast says when it ignores a height") {
  CHECK(warns(valueOf(blastDamage({}, {}, {{}, {{.position = {3, 2, 0}}}})).warnings, "height-ignored"));
  CHECK(valueOf(blastDamage({}, {}, {{}, {{.position = {3, 0, 2}}}})).warnings.empty());
}

TEST_CASE("a drawn curve joins its points in any order, steps, and has kill bands") {
  ExplosionInput input{.model = ExplosionModel::Curve, .points = {{10, 0}, {3, 100}, {6, 50}, {6, 20}}};
  for (const auto [distance, damage] : {DamagePoint{0, 100}, {4.5, 75}, {6, 50}, {8, 10}, {10.1, 0}}) {
    input.distance = distance;
    CHECK_THAT(valueOf(explosion(input)).damage, near(damage));
  }
  CHECK(valueOf(explosion(input)).warnings.empty());
  const HitsToKill kills = valueOf(hitsToKill(input, {.health = 100}));
  CHECK_THAT(valueOf(kills.bands.at(0).to), near(3));
  CHECK_THAT(valueOf(kills.bands.at(1).to), near(6));
  CHECK(kills.bands.at(2).hits == 5);
  CHECK(errorOf(explosion({.model = ExplosionModel::Curve})).field == "points");
}

} // namespace hitlab::test
