#include "support.hpp"

namespace hitlab::test {
namespace {

Error unreachableError(const AimInput& input) {
  return errorOf(aim(input), ErrorCode::Unreachable);
}

bool says(const AimInput& input, std::string_view words) {
  const std::string message = unreachableError(input).message;
  UNSCOPED_INFO(message);
  return message.find(words) != std::string::npos;
}

} // namespace

TEST_CASE("a suggestion is a shot that a game could use") {
  const AimInput chase{.mode = AimMode::LateralSpeed, .lateralSpeed = 5, .targetVelocity = {8, 0, 0}};
  // The target starts 30 m away, and the shot gains on it by the difference of their speeds.
  CHECK(30 / (valueOf(unreachableError(chase).suggestion) - 8) < 8);

  for (const Engine engine : {Engine::Unity2d, Engine::Box2d, Engine::Havok}) {
    AimInput flat{.engine = engine, .mode = AimMode::Angle, .pitch = 0, .target = {300, 0, 0}};
    flat.pitch = valueOf(unreachableError(flat).suggestion);
    CHECK(valueOf(aim(flat)).warnings.empty());
  }
  // 5 km takes 221 m/s at the least.
  CHECK(says({.engine = Engine::Box2d, .target = {5000, 0, 0}},
             "passes the speed cap of Box2D 2 / planck, 120 m/s"));
}

TEST_CASE("a suggestion stays under the speed cap whenever the slowest launch does") {
  Random random(21);
  int checked = 0;
  for (int i = 0; i < 3000; ++i) {
    AimInput input{.engine = random.chance(0.5) ? Engine::Box2d : Engine::Unity2d,
                   .mode = AimMode::LeastSpeed,
                   .pitch = random.between(-80, 10),
                   .apex = 1,
                   .lateralSpeed = 1,
                   .target = {random.between(1, 900), random.between(-40, 90), 0},
                   .targetVelocity = {random.between(0, 20), 0, 0}};
    const Result<Aim> slowest = aim(input);
    input.mode = std::array{AimMode::Angle, AimMode::LateralSpeed, AimMode::Apex}[i % 3];
    const std::optional<double> suggestion = aim(input).error().suggestion;
    if (!slowest.ok() || !slowest->warnings.empty() || !suggestion) continue;
    if (input.mode == AimMode::Angle) input.pitch = *suggestion;
    if (input.mode == AimMode::LateralSpeed) input.lateralSpeed = *suggestion;
    if (input.mode == AimMode::Apex) input.apex = suggestion;
    const Aim aimed = valueOf(aim(input));
    CAPTURE(i);
    CHECK(aimed.warnings.empty());
    CHECK(aimed.shots[0].time <= std::max(15.0, 2 * slowest->shots[0].time));
    ++checked;
  }
  CHECK(checked > 500);
}

TEST_CASE("a message says whether its limit works itself") {
  CHECK(says({.mode = AimMode::Angle, .pitch = -5}, "it must be above 0°."));
  CHECK(says({.mode = AimMode::Angle, .pitch = 90}, "it must be below 90°."));
  CHECK(says({.speed = 10, .targetVelocity = {10, 0, 0}, .gravity = 0}, "it takes more than 10 m/s."));
  CHECK(says({.mode = AimMode::LateralSpeed, .lateralSpeed = 0}, "it takes more than 0 m/s."));
  CHECK(says({.mode = AimMode::LateralSpeed, .target = {0, 5, 0}}, "it can be at most 0 m/s."));
  CHECK(says({.mode = AimMode::Apex, .apex = 1, .target = {10, 8, 0}}, "it must be at least 8 m."));
  // The square root of 9.81 x 50 is 22.147235.
  CHECK(says({.speed = 22.1472, .target = {50, 0, 0}},
             "of 22.1472 m/s is too slow to reach the target: it takes at least 22.14723 m/s."));
}

TEST_CASE("a target straight above or below takes exactly a right angle") {
  for (const double side : {1.0, -1.0}) {
    const AimInput input{.mode = AimMode::Angle, .target = {0, 5 * side, 0}, .gravity = side > 0 ? 9.81 : 0};
    CHECK(says(input, side > 0 ? "exactly 90° works" : "exactly -90° works"));
    CHECK(unreachableError(input).suggestion == 90 * side);
  }
}

} // namespace hitlab::test
