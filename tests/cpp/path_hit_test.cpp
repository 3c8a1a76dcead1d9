#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {
namespace {

/// Raycasts each tick's move, as a game would.
RayHit firstHitByTicks(const AimInput& input, const Scene& scene, Vec3 velocity, int ticks) {
  Stepper body(input, velocity);
  for (int tick = 0; tick < ticks; ++tick) {
    const Vec3 from = body.position;
    body.step();
    const RayHit hit = *raycast(scene, {from, body.position - from, length(body.position - from)});
    if (hit.hit) return hit;
  }
  return {};
}

} // namespace

TEST_CASE("a wall with no thickness stops a fast shot") {
  const AimInput input{.speed = 900, .target = {100, 0, 0}};
  const PathHit hit = valueOf(pathHit(input, {.objects = {{.center = {50.123, 0, 0}, .size = {0, 1, 1}}}}));
  CHECK(hit.blocked);
  CHECK_THAT(hit.point.x, near(50.123));
  checkNear(hit.normal, {-1, 0, 0});
}

TEST_CASE("neither the floor under the cannon nor the target's own surface blocks a shot") {
  const Scene floor{.ground = 0};
  CHECK_FALSE(valueOf(pathHit({}, floor)).blocked);
  const PathHit landing = valueOf(pathHit({.gravity = 10}, floor, {.velocity = Vec3{10, 10, 0}, .time = 9}));
  checkNear(landing.point, {20, 0, 0});
  CHECK(valueOf(pathHit({}, floor, {.velocity = Vec3{10, -1, 0}, .time = 9})).time == 0);
}

TEST_CASE("a level shot that lands within a tick is clear, in every engine") {
  Random random(22);
  CHECK_FALSE(
      valueOf(pathHit({.engine = Engine::Unity, .speed = 400, .target = {5, 0, 0}}, {.ground = 0})).blocked);
  for (int i = 0; i < 2000; ++i) {
    AimInput input{.engine = random.choice<Engine>(), .speed = random.between(300, 3000), .up = UpAxis::Y};
    const double floor = random.chance(0.5) ? 0 : std::round(random.between(-9, 9));
    input.origin = {0, floor, 0};
    input.target = {random.between(0.01, 1) * input.speed / profileOf(input.engine).tickRate, floor, 0};
    CAPTURE(i);
    CHECK_FALSE(valueOf(pathHit(input, {.ground = floor})).blocked);
    CHECK_FALSE(
        valueOf(pathHit(input, {.objects = {{.center = {0, floor - 1, 0}, .size = {999, 2, 9}}}})).blocked);
  }
  // Followed further, it leaves the floor's plane when its second tick begins.
  const AimInput unity{.engine = Engine::Unity, .speed = 400, .target = {5, 0, 0}};
  CHECK_THAT(valueOf(pathHit(unity, {.ground = 0}, {.time = 1})).time, near(0.02));
}

TEST_CASE("a path stops where raycasts along its ticks stop") {
  Random random(10);
  int objectHits = 0;
  for (int i = 0; i < 500; ++i) {
    const AimInput input{.engine = random.chance(0.5) ? Engine::Jolt : Engine::Rapier,
                         .damping = random.between(0, 0.9)};
    Scene scene{.ground = -25};
    for (int n = 0; n < 30; ++n) {
      scene.objects.push_back({random.choice<Shape>(),
                               random.vector(15),
                               {random.between(0, 0.01), random.between(1, 9), 8},
                               random.between(0.1, 4)});
    }
    const Vec3 velocity = random.vector(18);
    const RayHit expected = firstHitByTicks(input, scene, velocity, 240);
    const PathHit hit = valueOf(pathHit(input, scene, {.velocity = velocity, .time = 4}));
    CAPTURE(i);
    CHECK(hit.hit == expected.hit);
    CHECK(hit.object == expected.object);
    if (expected.hit) checkNear(hit.point, expected.point, 1e-7);
    if (expected.hit) checkNear(hit.normal, expected.normal, 1e-6);
    objectHits += expected.object ? 1 : 0;
  }
  CHECK(objectHits > 100);
}

TEST_CASE("a clear peak is offered over a wall, but not into a closed box") {
  const Scene wall{.objects = {{.center = {15, 10, 0}, .size = {0, 20, 10}}}};
  const double apex = valueOf(clearApex({}, wall)).apex;
  CHECK(apex > 20);
  CHECK(apex < 22.5);
  CHECK(errorOf(clearApex({}, {.objects = {{.center = {30, 0, 0}}}}), ErrorCode::Unreachable).field ==
        "target");
}

TEST_CASE("a scene converts with its shot") {
  const Scene scene =
      valueOf(convertScene({}, {.objects = {{.center = {1, 2, 3}, .size = {4, 5, 6}}}, .ground = -1},
                           {.engine = Engine::Unreal}))
          .scene;
  checkNear(scene.objects[0].center, {100, 300, 200});
  checkNear(scene.objects[0].size, {400, 600, 500});
  CHECK(scene.ground == -100);
}

} // namespace hitlab::test
