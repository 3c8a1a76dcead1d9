#include <cstdlib>
#include <numbers>

#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {
namespace {

/// HITLAB_SEED and HITLAB_RUNS (a factor) search further.
int setting(const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr ? static_cast<int>(std::strtol(text, nullptr, 10)) : 1;
}

Random seeded(int test) {
  return Random(static_cast<std::uint32_t>(100 * setting("HITLAB_SEED") + test));
}

/// Any rule, with any mixture of drag, wind, push, barrel and motion.
AimInput randomWorld(Random& random) {
  AimInput input{.engine = random.choice<Engine>()};
  const double unit = 1 / profileOf(input.engine).unit.metres;
  if (random.chance(0.2)) input.motion = Motion::Script;
  if (random.chance(0.6)) input.order = random.choice<StepOrder>();
  if (random.chance(0.3)) input.subSteps = static_cast<int>(random.between(1, 7));
  if (random.chance(0.3)) input.dampingRule = random.choice<DampingRule>();
  input.damping = dampingFor(input, random.chance(0.4) ? 0 : random.between(0, 0.4));
  input.tickRate = random.between(20, 120);
  input.gravity = unit * random.between(4, 25);
  input.origin = random.vector(10 * unit);
  if (random.chance(0.7)) input.drag = std::pow(10.0, random.between(-3.5, -1.2)) / unit;
  if (random.chance(0.6)) input.wind = random.vector(8 * unit);
  if (random.chance(0.4)) input.acceleration = random.vector(2 * unit);
  if (random.chance(0.4)) input.barrelLength = random.between(0, 3 * unit);
  if (random.chance(0.4)) input.targetVelocity = random.vector(6 * unit);
  if (random.chance(0.3)) input.targetAcceleration = random.vector(unit);
  if (random.chance(0.3)) input.shooterVelocity = random.vector(5 * unit);
  return input;
}

double unitOf(const AimInput& input) {
  return 1 / profileOf(input.engine).unit.metres;
}

double peakOf(const AimInput& input, Vec3 velocity, double time) {
  Stepper body(input, velocity);
  double peak = dot(body.position - input.origin, upOf(input));
  for (int tick = 1; tick * body.tick() < time; ++tick) {
    body.step();
    peak = std::max(peak, dot(body.position - input.origin, upOf(input)));
  }
  return peak;
}

/// A problem made backwards: the target is put where a random launch arrives, and every mode is given that
/// launch's value.
struct Made {
  AimInput input;
  Vec3 velocity;
  double time = 0;
};

Made randomShot(Random& random) {
  AimInput input = randomWorld(random);
  const Vec3 up = upOf(input);
  const Vec3 muzzle = unitOf(input) * (random.vector(30) + 10 * up);
  const Vec3 velocity = muzzle + input.shooterVelocity;
  input.time = random.between(0.1, 5);
  input.target = {};
  input.target = Stepper(input, velocity).flyFor(input.time) - targetAt(input, input.time);
  input.speed = length(muzzle);
  input.lateralSpeed = length(muzzle - dot(muzzle, up) * up);
  input.pitch = std::atan2(dot(muzzle, up), input.lateralSpeed) * 180 / std::numbers::pi;
  return {input, velocity, input.time};
}

double missOf(const AimInput& input, Vec3 velocity, double time) {
  return length(Stepper(input, velocity).flyFor(time) - targetAt(input, time)) / unitOf(input);
}

void checkAllHit(const AimInput& input, const Aim& result) {
  CHECK(std::ranges::is_sorted(result.shots, {}, &Shot::time));
  for (const Shot& shot : result.shots) {
    const bool canBeStepped = shot.time < 40 && shot.speed < 1000 * unitOf(input);
    if (canBeStepped) CHECK(missOf(input, shot.velocity, shot.time) < 1e-6);
  }
}

double& givenOf(AimInput& input) {
  if (input.mode == AimMode::Apex) return input.apex.emplace(input.apex.value_or(0));
  if (input.mode == AimMode::Angle) return input.pitch;
  return input.mode == AimMode::Speed ? input.speed : input.lateralSpeed;
}

} // namespace

TEST_CASE("a launch that was stepped to its target is among the shots, which all hit") {
  Random random = seeded(1);
  for (int i = 0; i < 400 * setting("HITLAB_RUNS"); ++i) {
    Made made = randomShot(random);
    for (const AimMode mode : {AimMode::Speed, AimMode::Angle, AimMode::LateralSpeed, AimMode::Time}) {
      made.input.mode = mode;
      CAPTURE(i, mode);
      const Aim result = valueOf(aim(made.input));
      checkAllHit(made.input, result);
      // Where two arcs merge, the ticks can split one into several within a hair of each other.
      const auto isIt = [&](const Shot& shot) {
        return length(shot.velocity - made.velocity) < 1e-5 * made.input.speed ||
               std::abs(shot.time - made.time) * valueOf(made.input.tickRate) < 3;
      };
      CHECK(std::ranges::any_of(result.shots, isIt));
    }
  }
}

TEST_CASE("a given peak is met in any air") {
  Random random = seeded(2);
  int found = 0;
  for (int i = 0; i < 400 * setting("HITLAB_RUNS"); ++i) {
    auto [input, velocity, time] = randomShot(random);
    const double apex = peakOf(input, velocity, time);
    const double lowest =
        std::max(input.barrelLength, dot(targetAt(input, time) - input.origin, upOf(input)));
    if (apex < lowest + 0.2 * unitOf(input)) continue;
    input.mode = AimMode::Apex;
    input.apex = apex;
    CAPTURE(i);
    const Aim result = valueOf(aim(input));
    checkAllHit(input, result);
    for (const Shot& shot : result.shots) {
      CHECK_THAT(dot(Stepper(input, shot.velocity).flyFor(shot.apexTime) - input.origin, upOf(input)),
                 near(apex, 1e-6));
      CHECK(peakOf(input, shot.velocity, shot.time) < apex * (1 + 1e-6));
    }
    ++found;
  }
  CHECK(found > 100);
}

TEST_CASE("the slowest launch hits, and no slower one does") {
  Random random = seeded(3);
  for (int i = 0; i < 200 * setting("HITLAB_RUNS"); ++i) {
    AimInput input = randomShot(random).input;
    input.mode = AimMode::LeastSpeed;
    CAPTURE(i);
    const Aim result = valueOf(aim(input));
    const double least = result.shots.front().speed;
    CHECK(least <= input.speed * (1 + 1e-9));
    if (least < 1e-3) continue;
    checkAllHit(input, result);
    input.mode = AimMode::Speed;
    input.speed = least * (1 - 1e-4);
    CHECK_THAT(valueOf(errorOf(aim(input), ErrorCode::Unreachable).limit), near(least, 1e-5));
  }
}

TEST_CASE("no tick of a fixed shot in air comes closer than its closest approach") {
  Random random = seeded(4);
  for (int i = 0; i < 200 * setting("HITLAB_RUNS"); ++i) {
    AimInput input = randomShot(random).input;
    input.mode = AimMode::Fixed;
    input.pitch = random.between(-30, 85);
    CAPTURE(i);
    const Shot shot = valueOf(aim(input)).shots.front();
    if (shot.time < 40)
      CHECK_THAT(missOf(input, shot.velocity, shot.time), near(shot.miss / unitOf(input), 1e-6));
    Stepper body(input, shot.velocity);
    double nearest = length(input.target - body.position);
    for (int tick = 1; tick < 600; ++tick) {
      body.step();
      nearest = std::min(nearest, length(targetAt(input, tick * body.tick()) - body.position));
    }
    CHECK(shot.miss <= nearest * (1 + 1e-7));
  }
}

TEST_CASE("in air too, a limit parts the values that reach from those that don't") {
  Random random = seeded(5);
  int limits = 0;
  for (int i = 0; i < 200 * setting("HITLAB_RUNS"); ++i) {
    AimInput input = randomShot(random).input;
    input.mode = std::array{AimMode::Speed, AimMode::Angle, AimMode::LateralSpeed,
                            AimMode::Apex}[static_cast<std::size_t>(i % 4)];
    givenOf(input) =
        input.mode == AimMode::Angle ? input.pitch / 4 - 60 : random.between(0.1, 3) * unitOf(input);
    const Result<Aim> result = aim(input);
    const Error& error = result.error();
    if (!error.limit) continue;
    const double inwards =
        std::copysign(1e-3 * std::max(1.0, std::abs(*error.limit)), *error.limit - givenOf(input));
    const auto reaches = [&](double value) {
      AimInput changed = input;
      givenOf(changed) = value;
      return aim(changed).ok();
    };
    CAPTURE(i, error.message);
    CHECK(reaches(*error.limit + inwards));
    CHECK_FALSE(reaches(*error.limit - inwards));
    CHECK(reaches(valueOf(error.suggestion)));
    ++limits;
  }
  CHECK(limits > 60);
}

TEST_CASE("the maximum range in air parts the targets that a speed reaches from those that it doesn't") {
  Random random = seeded(6);
  int ranges = 0;
  for (int i = 0; i < 150 * setting("HITLAB_RUNS"); ++i) {
    AimInput input = randomWorld(random);
    input.targetVelocity = input.targetAcceleration = {};
    input.speed = random.between(20, 50) * unitOf(input);
    input.target = input.origin + unitOf(input) * (Vec3{20, 0, 0} + random.between(-5, 2) * upOf(input));
    CAPTURE(i);
    const Reach found = valueOf(reach(input));
    if (found.maxRange.value_or(0) < 5 * unitOf(input)) continue;
    const auto reaches = [&](double share) {
      input.target.x = input.origin.x + share * valueOf(found.maxRange);
      return aim(input).ok();
    };
    CHECK(reaches(0.998));
    CHECK_FALSE(reaches(1.002));
    ++ranges;
  }
  CHECK(ranges > 120);
}

TEST_CASE("a fitted jump, when stepped, peaks and lands as asked") {
  Random random = seeded(7);
  for (int i = 0; i < 200 * setting("HITLAB_RUNS"); ++i) {
    AimInput input = randomWorld(random);
    const double unit = unitOf(input);
    input.barrelLength = 0;
    input.targetVelocity = input.targetAcceleration = {};
    input.target = input.origin + random.vector(2 * unit);
    input.apex = random.between(2.5, 6) * unit;
    input.time = random.between(0.4, 1.2);
    CAPTURE(i);
    const GravityFit fit = valueOf(fitGravity(input));
    input.gravity = fit.gravity;
    CHECK(missOf(input, fit.velocity, input.time) < 1e-6);
    if (settingsOf(input).order == StepOrder::Continuous &&
        settingsOf(input).dampingRule != DampingRule::SharePerTick)
      input.tickRate = 10000;
    const bool isSampled = settingsOf(input).order == StepOrder::Continuous;
    CHECK_THAT(peakOf(input, fit.velocity, input.time),
               near(*input.apex, isSampled && input.tickRate != 10000 ? 2e-2 : 1e-6));
  }
}

TEST_CASE("a ball in air hits a scene where fine steps first touch it") {
  Random random = seeded(8);
  int hits = 0;
  for (int i = 0; i < 300 * setting("HITLAB_RUNS"); ++i) {
    auto [input, velocity, time] = randomShot(random);
    const double unit = unitOf(input);
    input.radius = random.chance(0.8) ? random.between(0.05, 1) * unit : 0;
    const Trajectory path = valueOf(trajectory(input, {velocity, time, kMostTrajectoryPoints}));
    const SceneObject object{.shape = random.choice<Shape>(),
                             .center = path.points[1200].position + random.vector(1.5 * unit),
                             .size = unit * (Vec3{2, 2, 2} + random.vector(1.9)),
                             .radius = random.between(0.2, 2) * unit};
    const auto clearance = [&](Vec3 point) {
      const Vec3 d = point - object.center;
      if (object.shape == Shape::Sphere) return (length(d) - object.radius - input.radius) / unit;
      const Vec3 past = Vec3{std::abs(d.x), std::abs(d.y), std::abs(d.z)} - object.size / 2;
      const double inside = std::min(0.0, std::max({past.x, past.y, past.z}));
      return (inside + length({std::max(0.0, past.x), std::max(0.0, past.y), std::max(0.0, past.z)}) -
              input.radius) /
             unit;
    };
    if (clearance(path.points[0].position) <= 0) continue;
    CAPTURE(i);
    const PathHit hit = valueOf(pathHit(input, {.objects = {object}}, {.velocity = velocity, .time = time}));
    CHECK(std::ranges::none_of(path.points, [&](const TrajectoryPoint& point) {
      return point.time < hit.time && clearance(point.position) < -1e-9;
    }));
    if (!hit.hit) continue;
    CHECK_THAT(clearance(Stepper(input, velocity).flyFor(hit.time)), near(0, 1e-6));
    CHECK_THAT(clearance(hit.point + 1e-3 * unit * hit.normal), near(1e-3, 1e-6));
    ++hits;
  }
  CHECK(hits > 120);
}

} // namespace hitlab::test
