#include "distance.hpp"
#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {
namespace {

double gapAt(const Scene& scene, Vec3 point) {
  double gap = scene.ground ? point.y - *scene.ground : 1e9;
  for (const SceneObject& object : scene.objects)
    gap = std::min(gap, distanceTo(object, point));
  return gap;
}

/// Walls, some without thickness, and balls, none of them within `room` of the origin.
Scene drawScene(Random& random, double room) {
  Scene scene{.ground = -6, .up = UpAxis::Y};
  while (scene.objects.size() < 20) {
    const SceneObject object{
        random.choice<Shape>(),
        random.vector(8),
        {random.chance(0.3) ? 0 : random.between(0, 4), random.between(0.5, 5), random.between(0.5, 5)},
        random.between(0.1, 2)};
    if (distanceTo(object, {}) > room) scene.objects.push_back(object);
  }
  return scene;
}

/// The first time at which a ball overlaps the scene, to a 200th of a tick.
std::optional<double> firstOverlap(const AimInput& input, const Scene& scene, Vec3 velocity, int ticks) {
  Stepper body(input, velocity);
  for (int tick = 0; tick < ticks; ++tick) {
    const Vec3 from = body.position;
    body.step();
    for (int piece = 1; piece <= 200; ++piece) {
      const double share = piece / 200.0;
      if (gapAt(scene, from + share * (body.position - from)) < input.radius)
        return (tick + share) * body.tick();
    }
  }
  return std::nullopt;
}

Scene closedRoom(double half) {
  Scene room{.up = UpAxis::Y};
  const double side = 2 * half + 2;
  for (const double at : {-half, half}) {
    room.objects.push_back({.center = {at, 0, 0}, .size = {0, side, side}});
    room.objects.push_back({.center = {0, at, 0}, .size = {side, 0, side}});
    room.objects.push_back({.center = {0, 0, at}, .size = {side, side, 0}});
  }
  return room;
}

} // namespace

TEST_CASE("a swept ball first touches where a fine march of its distance does") {
  Random random(31);
  int onEdges = 0;
  for (int i = 0; i < 250; ++i) {
    const AimInput input{.engine = random.chance(0.5) ? Engine::Jolt : Engine::Unity,
                         .drag = random.chance(0.3) ? 0.02 : 0,
                         .radius = random.between(0.05, 0.8)};
    const Scene scene = drawScene(random, 1);
    const Vec3 velocity = random.vector(12);
    const double tick = Stepper(input, velocity).tick();
    const std::optional<double> expected = firstOverlap(input, scene, velocity, 60);
    const PathHit hit = valueOf(pathHit(input, scene, {.velocity = velocity, .time = 60 * tick}));
    CAPTURE(i);
    REQUIRE(hit.hit == expected.has_value());
    if (!expected) continue;
    CHECK_THAT(hit.time, near(*expected, tick / 199));
    CHECK_THAT(gapAt(scene, hit.point), near(input.radius, 1e-7));
    const BouncingFlight flight = valueOf(bounce(input, scene, {.velocity = velocity, .fuse = 60 * tick}));
    // A graze is leant on, and is no bounce.
    if (!flight.bounces.empty() && flight.bounces[0].time < hit.time + 1e-6) {
      checkNear(flight.bounces[0].point, hit.point, 1e-7);
      checkNear(flight.bounces[0].normal, hit.normal, 1e-6);
      const bool isBox =
          hit.object && scene.objects[static_cast<std::size_t>(*hit.object)].shape == Shape::Box;
      onEdges +=
          isBox && std::max({std::abs(hit.normal.x), std::abs(hit.normal.y), std::abs(hit.normal.z)}) < 0.999
              ? 1
              : 0;
    }
  }
  CHECK(onEdges > 10);
}

TEST_CASE("a bouncing ball enters nothing, under any flight rule") {
  Random random(32);
  std::size_t bounces = 0;
  for (int i = 0; i < 200; ++i) {
    const AimInput input{.engine = Engine::Rapier,
                         .order = random.choice<StepOrder>(),
                         .drag = random.chance(0.3) ? 0.01 : 0,
                         .wind = random.vector(5),
                         .radius = random.chance(0.3) ? 0 : random.between(0.01, 0.8)};
    const Scene scene = drawScene(random, 1);
    const BouncingFlight flight = valueOf(
        bounce(input, scene,
               {random.vector(20), 4, random.choice<Contact>(), random.between(0, 1), random.between(0, 1)}));
    double least = 1e9;
    for (const BouncePoint& point : flight.points)
      least = std::min(least, gapAt(scene, point.position));
    CAPTURE(i);
    CHECK(least > input.radius - 1e-7);
    bounces += flight.bounces.size();
  }
  CHECK(bounces > 400);
}

TEST_CASE("energy never grows in a bounce") {
  Random random(33);
  std::size_t bounces = 0;
  for (int i = 0; i < 300; ++i) {
    // Without gravity, all of the energy is in the speed, and in a spin that starts at 0.
    const AimInput input{
        .engine = random.chance(0.5) ? Engine::Ideal : Engine::Rapier, .gravity = 0, .radius = 0.2};
    Scene scene = drawScene(random, 1);
    std::ranges::copy(closedRoom(9).objects, std::back_inserter(scene.objects));
    const BounceOptions options{random.vector(30), 3, random.choice<Contact>(),
                                random.chance(0.3) ? 1 : random.between(0, 1),
                                random.chance(0.3) ? 0 : random.between(0, 1)};
    double most = length(valueOf(options.velocity));
    for (const Bounce& hit : valueOf(bounce(input, scene, options)).bounces) {
      CAPTURE(i, hit.time);
      CHECK(length(hit.velocity) <= most * (1 + 1e-9));
      // A ball may get back from its spin what it gave to it.
      if (options.contact == Contact::Script) most = length(hit.velocity);
      ++bounces;
    }
  }
  CHECK(bounces > 1000);
}

TEST_CASE("a lossless ball never climbs above its start, where gravity comes before the move") {
  for (const Engine engine : {Engine::Ideal, Engine::Unity}) {
    const BouncingFlight flight =
        valueOf(bounce({.engine = engine, .origin = {0, 2, 0}}, {.ground = 0},
                       {.velocity = Vec3{}, .fuse = 60, .restitution = 1, .friction = 0}));
    CHECK(flight.bounces.size() > 30);
    CHECK(std::ranges::max(flight.points, {}, [](const BouncePoint& point) {
            return point.position.y;
          }).position.y < 2 + 1e-6);
  }
}

TEST_CASE("the fastest shot stays in a room of walls without thickness, and its work is bounded") {
  for (const Engine engine : {Engine::Ideal, Engine::Unity}) {
    const BouncingFlight flight =
        valueOf(bounce({.engine = engine}, closedRoom(1),
                       {.velocity = Vec3{9000, 9000, 9000}, .fuse = 60, .restitution = 1, .friction = 0}));
    CHECK(flight.bounces.size() == kMostBounces);
    CHECK(warns(flight.warnings, "bounce-limit"));
    for (const BouncePoint& point : flight.points)
      REQUIRE(std::max(
                  {std::abs(point.position.x), std::abs(point.position.y), std::abs(point.position.z)}) <= 1);
  }
}

TEST_CASE("a ball comes to rest in the crease between two others") {
  const Scene crease{.objects = {{.shape = Shape::Sphere, .center = {-1, -2, 0}, .radius = 1},
                                 {.shape = Shape::Sphere, .center = {1, -2, 0}, .radius = 1}}};
  for (const Engine engine : {Engine::Ideal, Engine::Jolt}) {
    const BouncingFlight flight = valueOf(bounce({.engine = engine, .origin = {0.1, 0, 0}, .radius = 0.25},
                                                 crease, {.velocity = Vec3{}, .fuse = 20}));
    CHECK(flight.resting);
    CHECK(flight.bounces.size() < 50);
    checkNear(flight.position, {0, -1.25, 0}, 1e-3);
  }
}

TEST_CASE("a shot that slides off a ledge falls, and one that friction holds does not") {
  const Scene ledge{.objects = {{.center = {0, -1, 0}, .size = {4, 2, 4}}}, .ground = -2};
  const AimInput input{.origin = {0, 0.1, 0}, .radius = 0.1};
  const auto slide = [&](double speed) {
    return valueOf(
        bounce(input, ledge, {.velocity = Vec3{speed, 0, 0}, .fuse = 9, .restitution = 0, .friction = 0.5}));
  };
  // It slides v² / (2 mu g).
  checkNear(slide(3).position, {9 / 9.81, 0.1, 0}, 0.02);
  CHECK(slide(3).resting);
  CHECK_THAT(slide(6).position.y, near(-1.9, 1e-6));
}

TEST_CASE("a fuse of too many ticks, and a scripted friction above 1, are refused") {
  CHECK(errorOf(bounce({.engine = Engine::Unity, .tickRate = 1000}, {}, {.fuse = 21})).field == "fuse");
  CHECK(errorOf(bounce({}, {}, {.friction = 1.5})).field == "friction");
  CHECK(bounce({}, {}, {.contact = Contact::Ball, .friction = 1.5}).ok());
}

} // namespace hitlab::test
