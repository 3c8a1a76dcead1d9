// The seeded shots are in tests/web. These few take the same code through the sanitizers.
#include "hitlab/hitlab.hpp"
#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {

TEST_CASE("A shot with every modifier hits in each mode, when it is stepped literally") {
  AimInput input{.engine = Engine::Rapier,
                 .speed = 16,
                 .pitch = 35,
                 .apex = 9,
                 .time = 2.2,
                 .lateralSpeed = 11,
                 .targetVelocity = {1, 0, 2},
                 .shooterVelocity = {0, 0, 1},
                 .drag = 0.003,
                 .wind = {2, 0, -3},
                 .gravityScale = 0.8,
                 .thrust = 12,
                 .burnTime = 0.5,
                 .maxSpeed = 24,
                 .fallGravityScale = 1.6,
                 .maxFallSpeed = 11};
  for (const AimMode mode : {AimMode::Fixed, AimMode::Angle, AimMode::Speed, AimMode::Apex, AimMode::Time,
                             AimMode::LateralSpeed, AimMode::LeastSpeed}) {
    input.mode = mode;
    const Result<Aim> result = aim(input);
    INFO(result.error().message);
    REQUIRE(result.ok());
    for (const Shot& shot : result->shots) {
      CHECK(std::abs(length(Stepper(input, shot.velocity).flyFor(shot.time) - targetAt(input, shot.time)) -
                     shot.miss) < 1e-9);
      CHECK((shot.miss < 1e-6 || mode == AimMode::Fixed || warns(result->warnings, "no-exact-launch")));
    }
  }
  input.mode = AimMode::Speed;
  input.target = {300, 0, 0};
  CHECK(aim(input).error().field == "maxSpeed");
  CHECK(reach(input)->maxRange.value_or(0) > 30);
}

TEST_CASE("A jump with two gravities lands on its target, and its log gives the fall's scale back") {
  AimInput input{
      .engine = Engine::Godot, .apex = 2, .time = 0.7, .target = {4, 0, 0}, .motion = Motion::Script};
  const GravityFit jump = *fitGravity(input, {.riseTime = 0.4});
  input.gravity = jump.gravity;
  AimInput game = input;
  game.fallGravityScale = jump.fallGravityScale;
  CHECK(length(Stepper(game, jump.velocity).flyFor(0.7) - input.target) < 1e-8);

  std::vector<double> samples;
  Stepper body(game, jump.velocity);
  for (int tick = 0; tick < 70; ++tick, body.step())
    samples.insert(samples.end(), {tick / 60.0, body.position.x, body.position.y, body.position.z});
  const Result<FlightFit> fit = fitFlight(input, {jump.velocity}, samples);
  CHECK(std::abs(fit->input.fallGravityScale - jump.fallGravityScale) < 1e-4);
}

} // namespace hitlab::test
