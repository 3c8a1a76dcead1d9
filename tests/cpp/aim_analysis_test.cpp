#include <numbers>

#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {

TEST_CASE("textbook aim lands short by the known amounts") {
  const auto shortfall = [](Engine engine) {
    const double gravity = profileOf(engine).gravity;
    const AimInput input{
        .engine = engine, .mode = AimMode::Angle, .pitch = 45, .target = {400 / gravity, 0, 0}};
    return valueOf(valueOf(textbookAim(input)).shots.at(0).shortfall);
  };
  CHECK_THAT(shortfall(Engine::Ideal), near(0));
  CHECK_THAT(shortfall(Engine::Rapier), near(0.06, 0.005));
  CHECK_THAT(shortfall(Engine::PhysX), near(0.24, 0.005));
  CHECK_THAT(shortfall(Engine::Cannon), near(1.0, 0.05));
  CHECK_THAT(shortfall(Engine::Jolt), near(3.8, 0.013));
  CHECK_THAT(shortfall(Engine::Godot), near(7.0, 0.007));
}

TEST_CASE("from a height the best pitch is below 45 degrees") {
  const Reach cliff = valueOf(reach({.speed = 20, .target = {10, -20, 0}, .gravity = 10}));
  // range = v sqrt(v² + 2 g h) / g, at tan(pitch) = v / sqrt(v² + 2 g h)
  CHECK_THAT(valueOf(cliff.maxRange), near(2 * std::sqrt(800.0)));
  CHECK_THAT(valueOf(cliff.bestPitch), near(std::atan(std::sqrt(0.5)) * 180 / std::numbers::pi));
  for (const Vec3 point : cliff.envelope)
    CHECK_THAT(point.y, near(20 - point.x * point.x / 80));
  CHECK_FALSE(valueOf(reach({.speed = 20, .target = {10, 21, 0}, .gravity = 10})).maxRange);
  CHECK(valueOf(reach({.gravity = 0})).envelope.empty());
}

TEST_CASE("the maximum range is within 2 mm of the farthest target that can be hit") {
  Random random(7);
  for (int i = 0; i < 100; ++i) {
    AimInput input{.engine = random.choice<Engine>(),
                   .target = {5, 0, 0},
                   .shooterVelocity = random.vector(3),
                   .gravity = 9.81,
                   .up = UpAxis::Y};
    input.damping = dampingFor(input, random.between(0, 0.9));
    input.target.y = random.between(-20, 3);
    const double range = valueOf(valueOf(reach(input)).maxRange);
    CAPTURE(i);
    input.target.x = range - 0.002;
    CHECK(aim(input).ok());
    input.target.x = range + 0.002;
    CHECK_FALSE(aim(input).ok());
  }
}

TEST_CASE("converting keeps the shot, in the new engine's axes and units") {
  const AimInput metric{.speed = 20, .target = {30, 4, 2}};
  const AimInput unreal = valueOf(convertAim(metric, {.engine = Engine::Unreal})).input;
  checkNear(unreal.target, {3000, 200, 400});
  CHECK_THAT(unreal.speed, near(2000));
  checkNear(valueOf(convertAim(unreal, {.engine = Engine::Unity})).input.target, {30, 4, -2});
  checkNear(valueOf(convertAim({.target = {-3, 1, 4}}, {.engine = Engine::Godot2d})).input.target,
            {-500, -100, 0});

  // Roblox pulls 5.6 times as hard, so the same arc is flown faster.
  const AimInput roblox = valueOf(convertAim(metric, {.engine = Engine::Roblox})).input;
  CHECK_THAT(valueOf(aim(roblox)).shots.back().pitch, near(valueOf(aim(metric)).shots.back().pitch, 0.002));
  CHECK_THAT(valueOf(convertAim(roblox, {.engine = Engine::Ideal})).input.speed, near(20));
}

} // namespace hitlab::test
