#include "support.hpp"

namespace hitlab::test {
namespace {

SceneObject cube() {
  return {.center = {5, 0, 0}, .size = {2, 2, 2}};
}
SceneObject ball() {
  return {.shape = Shape::Sphere, .center = {5, 0, 0}, .radius = 1};
}

} // namespace

TEST_CASE("an object without a name, and a blast without points, can be constants") {
  constexpr SceneObject kCrate{.center = {5, 0, 0}};
  constexpr ExplosionInput kBlast{.distance = 0};
  CHECK(valueOf(raycast({.objects = {kCrate}}, {{}, {1, 0, 0}})).distance == 4.5);
  CHECK(valueOf(explosion(kBlast)).damage == 100);
}

TEST_CASE("a ray gives the point, normal, distance and angle of the nearest surface") {
  const RayHit face = valueOf(
      raycast({.objects = {{.center = {9, 0, 0}}, cube()}}, {.origin = {0, -3, 0}, .direction = {4, 3, 0}}));
  CHECK(face.object == 1);
  checkNear(face.point, {4, 0, 0});
  checkNear(face.normal, {-1, 0, 0});
  CHECK_THAT(face.distance, near(5));
  CHECK_THAT(face.angle, near(36.86989764584402));

  const RayHit round = valueOf(raycast({.objects = {ball()}}, {.origin = {0, 0.6, 0}}));
  checkNear(round.point, {4.2, 0.6, 0});
  checkNear(round.normal, {-0.8, 0.6, 0});
}

TEST_CASE("the ground faces the scene's up") {
  const RayHit floor = valueOf(raycast({.ground = -2, .up = UpAxis::NegativeY}, {.direction = {0, 5, 0}}));
  CHECK(floor.hit);
  CHECK_FALSE(floor.object);
  checkNear(floor.point, {0, 2, 0});
  checkNear(floor.normal, {0, -1, 0});
  CHECK_FALSE(valueOf(raycast({.ground = -2}, {})).hit);
}

TEST_CASE("a ray leaves what it starts inside, and hits a surface it starts on only when heading in") {
  for (const SceneObject& solid : {cube(), ball()}) {
    const auto hits = [&](const Ray& ray) { return valueOf(raycast({.objects = {solid}}, ray)).hit; };
    CHECK_FALSE(hits({.origin = {4.5, 0, 0}}));
    CHECK(hits({.origin = {4, 0, 0}}));
    CHECK_FALSE(hits({.origin = {6, 0, 0}}));
    CHECK_FALSE(hits({.maxDistance = 3.99}));
    CHECK(hits({.direction = {1e-300, 0, 0}}));
  }
  CHECK(valueOf(raycast({.objects = {{.center = {5, 0, 0}, .size = {0, 1, 1}}}}, {})).hit);
}

TEST_CASE("a bad scene names the object, and a large one is refused") {
  CHECK(errorOf(raycast({.objects = {{}, {.size = {1, -1, 1}}}}, {})).field == "objects[1].size");
  CHECK(errorOf(raycast({.objects = std::vector<SceneObject>(kMostSceneObjects + 1)}, {})).field ==
        "objects");
  CHECK(errorOf(raycast({}, {.direction = {}})).field == "direction");
}

TEST_CASE("plane projection and signed angles") {
  checkNear(valueOf(projectOnPlane({.vector = {1, 2, 3}, .normal = {0, 5, 0}})).vector, {1, 0, 3});
  CHECK_THAT(valueOf(signedAngle({.from = {0, 7, 1}, .to = {-1, -3, 0}})).angle, near(-90));
  CHECK(valueOf(signedAngle({.to = {0, 0, -1}})).angle == 180);
  CHECK(valueOf(signedAngle({.to = {0, 1, 0}})).angle == 0);
}

TEST_CASE("a cursor lies flat on any surface") {
  const CursorFrame wall = valueOf(cursorFrame({.point = {10, 3, 4}, .normal = {-1, 0, 0}}));
  checkNear(wall.forward, {0, 0.6, 0.8});
  Random random(8);
  for (int i = 0; i < 100; ++i) {
    const Vec3 normal = i == 0 ? Vec3{0, -1, 0} : random.vector(1);
    // Every other surface faces the cannon squarely, which leaves no direction to project.
    const CursorFrame frame =
        valueOf(cursorFrame({.point = i % 2 == 0 ? -3 * normal : random.vector(9), .normal = normal}));
    checkNear(frame.up, normal / length(normal));
    checkNear(rotate(frame.orientation, {0, 1, 0}), frame.up);
    checkNear(rotate(frame.orientation, {0, 0, 1}), frame.forward);
    checkNear(rotate(frame.orientation, {1, 0, 0}), frame.side);
  }
}

} // namespace hitlab::test
