#include <numbers>

#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {
namespace {

constexpr double kLongestSteppedFlight = 40;

AimInput randomInput(Random& random) {
  AimInput input{.engine = random.choice<Engine>(), .mode = random.choice<AimMode>()};
  const double unit = 1 / profileOf(input.engine).unit.metres;
  if (random.chance(0.3)) input.order = random.choice<StepOrder>();
  input.speed = unit * random.between(5, 60);
  input.pitch = random.between(-60, 89);
  if (random.chance(0.7)) input.apex = unit * random.between(0, 40);
  input.time = random.between(0.005, 6);
  input.lateralSpeed = unit * random.between(3, 40);
  input.origin = random.vector(10 * unit);
  input.target = input.origin + random.vector((random.chance(0.2) ? 1 : 35) * unit);
  if (random.chance(0.5)) input.targetVelocity = random.vector((random.chance(0.3) ? 60 : 8) * unit);
  if (random.chance(0.3)) input.shooterVelocity = random.vector(10 * unit);
  if (random.chance(0.7)) input.tickRate = random.between(20, 144);
  if (random.chance(0.7))
    input.damping = dampingFor(input, random.chance(0.2) ? std::pow(10.0, random.between(-14, -2))
                                                         : random.between(0, 0.95));
  if (random.chance(0.2)) input.gravity = random.chance(0.3) ? 0 : unit * random.between(1, 30);
  if (random.chance(0.2)) input.up = random.choice<UpAxis>();
  return input;
}

/// The engine's own, or Earth's where it has none.
void restoreGravity(AimInput& input) {
  input.gravity.reset();
  if (settingsOf(input).gravity == 0) input.gravity = 9.81 / profileOf(input.engine).unit.metres;
}

/// The speed, pitch or lateral speed of a muzzle velocity: whichever the mode gives.
double measure(const AimInput& input, Vec3 muzzle) {
  const Vec3 up = upOf(input);
  const double lateral = length(muzzle - dot(muzzle, up) * up);
  if (input.mode == AimMode::LateralSpeed) return lateral;
  return input.mode == AimMode::Angle ? std::atan2(dot(muzzle, up), lateral) * 180 / std::numbers::pi
                                      : length(muzzle);
}

/// The field that the mode gives, if it is one of those three.
double* givenField(AimInput& input) {
  if (input.mode == AimMode::Angle) return &input.pitch;
  if (input.mode == AimMode::LateralSpeed) return &input.lateralSpeed;
  return input.mode == AimMode::Speed ? &input.speed : nullptr;
}

/// The measure of the launch that hits at each tick. Motion is linear in the launch, so two flights give them
/// all.
std::vector<double> measuresByTick(const AimInput& input, double duration) {
  Stepper carried(input, input.shooterVelocity);
  Stepper pushed(input, input.shooterVelocity + Vec3{1, 0, 0});
  std::vector<double> measures;
  for (int tick = 1; tick * carried.tick() < duration; ++tick) {
    carried.step();
    pushed.step();
    const Vec3 gap = input.target + (tick * carried.tick()) * input.targetVelocity - carried.position;
    measures.push_back(measure(input, gap / (pushed.position.x - carried.position.x)));
  }
  return measures;
}

void checkFlight(AimInput input, const Shot& shot) {
  const double unit = 1 / profileOf(input.engine).unit.metres;
  const Vec3 arrival = Stepper(input, shot.velocity).flyFor(shot.time);
  const double miss = length(arrival - input.target - shot.time * input.targetVelocity);
  CHECK(length(arrival - shot.hitPoint) < 1e-6 * unit);
  CHECK(std::abs(miss - (input.mode == AimMode::Fixed ? shot.miss : 0)) < 1e-6 * unit);
  if (const double* given = givenField(input))
    CHECK_THAT(measure(input, shot.velocity - input.shooterVelocity), near(*given));
  if (input.mode == AimMode::Apex && input.apex) {
    CHECK_THAT(dot(Stepper(input, shot.velocity).flyFor(shot.apexTime) - input.origin, upOf(input)),
               near(*input.apex, 1e-7));
    CHECK(shot.apexTime <= shot.time);
  }
}

} // namespace

TEST_CASE("every returned shot, flown tick by tick, hits and meets its mode") {
  Random random(2);
  int flown = 0;
  for (int i = 0; i < 6000; ++i) {
    const AimInput input = randomInput(random);
    CAPTURE(i);
    const Result<Aim> result = aim(input);
    CHECK(std::ranges::is_sorted(result->shots, {}, &Shot::time));
    for (const Shot& shot : result->shots) {
      if (shot.time > kLongestSteppedFlight) continue;
      checkFlight(input, shot);
      ++flown;
    }
  }
  CHECK(flown > 5000);
}

TEST_CASE("no solution that a scan of the ticks finds is missing") {
  Random random(3);
  int found = 0;
  for (int i = 0; i < 5000; ++i) {
    AimInput input = randomInput(random);
    const double* given = givenField(input);
    if (given == nullptr) continue;
    const double tick = Stepper(input, {}).tick();
    const std::vector<double> measures = measuresByTick(input, 12);
    const Result<Aim> result = aim(input);
    for (std::size_t n = 1; n < measures.size(); ++n) {
      if ((measures[n - 1] - *given) * (measures[n] - *given) >= 0) continue;
      CAPTURE(i, n);
      CHECK(std::ranges::any_of(result->shots, [&](const Shot& shot) {
        return std::abs(shot.time / tick - static_cast<double>(n) - 0.5) <= 0.5;
      }));
      ++found;
    }
  }
  CHECK(found > 1500);
}

TEST_CASE("no tick has a slower launch than the least speed") {
  Random random(4);
  for (int i = 0; i < 400; ++i) {
    AimInput input = randomInput(random);
    input.mode = AimMode::LeastSpeed;
    restoreGravity(input);
    CAPTURE(i);
    CHECK(valueOf(aim(input)).shots.front().speed <=
          std::ranges::min(measuresByTick(input, 12)) * (1 + 1e-8));
  }
}

TEST_CASE("no tick comes closer than the closest approach") {
  Random random(5);
  for (int i = 0; i < 400; ++i) {
    AimInput input = randomInput(random);
    input.mode = AimMode::Fixed;
    const Shot shot = valueOf(aim(input)).shots.front();
    Stepper body(input, shot.velocity);
    double nearest = length(input.target - input.origin);
    for (int tick = 1; tick < 600; ++tick) {
      body.step();
      nearest = std::min(nearest,
                         length(input.target + (tick * body.tick()) * input.targetVelocity - body.position));
    }
    CAPTURE(i);
    CHECK(shot.miss <= nearest * (1 + 1e-8));
  }
}

TEST_CASE("a limit parts the values that reach from those that don't") {
  Random random(6);
  int limits = 0;
  for (int i = 0; i < 4000; ++i) {
    AimInput input = randomInput(random);
    if (settingsOf(input).gravity == 0) restoreGravity(input);
    const Result<Aim> result = aim(input);
    const Error& error = result.error();
    if (result.ok() || !error.limit) continue;
    const auto reaches = [&](double value) {
      AimInput changed = input;
      changed.apex = std::abs(value);
      if (double* given = givenField(changed)) *given = value;
      return aim(changed).ok();
    };
    const double limit = *error.limit;
    const double suggestion = valueOf(error.suggestion);
    const double inwards = std::copysign(1e-5 * std::max(1.0, std::abs(limit)), suggestion - limit);
    CAPTURE(i, error.message);
    CHECK(reaches(suggestion));
    const bool onlyZeroWorks = limit == 0 && suggestion == 0;
    CHECK(reaches(onlyZeroWorks ? 0 : limit + inwards));
    CHECK_FALSE(reaches(limit - inwards));
    if (input.mode == AimMode::Speed) CHECK(reaches(limit));
    ++limits;
  }
  CHECK(limits > 500);
}

} // namespace hitlab::test
