#include "stepper.hpp"
#include "support.hpp"

namespace hitlab::test {
namespace {

constexpr Vec3 kLaunch{12, 10, 3};

double toFourDecimals(double value) {
  return std::round(value * 1e4) / 1e4;
}

/// A log of the independent stepper. `disturb` may change the body before each tick.
template <class Disturb>
std::vector<double> logOf(const AimInput& game, Vec3 velocity, double seconds, Disturb disturb) {
  Stepper body(game, velocity);
  std::vector<double> samples;
  for (int tick = 0; tick * body.tick() <= seconds; ++tick) {
    for (const double part : {tick * body.tick(), body.position.x, body.position.y, body.position.z})
      samples.push_back(toFourDecimals(part));
    disturb(body);
    body.step();
  }
  return samples;
}

std::vector<double> logOf(const AimInput& game, Vec3 velocity = kLaunch, double seconds = 2) {
  return logOf(game, velocity, seconds, [](Stepper& /*body*/) {});
}

std::vector<std::string> changedFields(const FlightFit& fit) {
  std::vector<std::string> fields;
  fields.reserve(fit.changes.size());
  for (const SettingChange& change : fit.changes)
    fields.push_back(change.field);
  return fields;
}

} // namespace

TEST_CASE("Every engine's own flight confirms its profile") {
  for (std::size_t index = 0; index < kEngines.size(); ++index) {
    INFO(kEngines[index].label);
    const AimInput input{.engine = static_cast<Engine>(index)};
    const FlightFit fit = valueOf(fitFlight(input, {kLaunch}, logOf(input)));
    CHECK(fit.changes.empty());
    CHECK(fit.worstError < 2e-4);
  }
}

TEST_CASE("One wrong setting is named alone, with its value") {
  const AimInput believed{.engine = Engine::Unity};
  const auto changeFor = [&](auto member, auto value) {
    AimInput game = believed;
    game.*member = value;
    const FlightFit fit = valueOf(fitFlight(believed, {kLaunch}, logOf(game)));
    REQUIRE(fit.changes.size() == 1);
    return std::pair(fit.changes[0].field, fit.changes[0].to);
  };
  using Change = std::pair<std::string, SettingValue>;
  CHECK(changeFor(&AimInput::gravity, 10.791) == Change("gravity", 10.791));
  CHECK(changeFor(&AimInput::damping, 0.05) == Change("damping", 0.05));
  CHECK(changeFor(&AimInput::tickRate, 30.0) == Change("tickRate", 30.0));
  CHECK(changeFor(&AimInput::drag, 0.01) == Change("drag", 0.01));
  CHECK(changeFor(&AimInput::subSteps, 3) == Change("subSteps", 3.0));
  CHECK(changeFor(&AimInput::order, StepOrder::Verlet) == Change("order", "verlet"));
}

TEST_CASE("Gravity, damping and drag are told apart when all are wrong") {
  const AimInput believed{.engine = Engine::Box2d, .gravity = 9.81, .tickRate = 50};
  AimInput game = believed;
  game.gravity = 4.905;
  game.damping = 0.5;
  game.drag = 0.008067;
  const Vec3 velocity{12.02, 10.5316, 0};
  const FlightFit fit = valueOf(fitFlight(believed, {velocity}, logOf(game, velocity)));
  CHECK(changedFields(fit) == std::vector<std::string>{"gravity", "damping", "drag"});
  const Vec3 other{-30, 25, 0};
  CHECK(length(Stepper(fit.input, other).flyFor(4) - Stepper(game, other).flyFor(4)) < 0.005);
}

TEST_CASE("A fit stops at a bounce, and marks it") {
  const AimInput input{.engine = Engine::Unity};
  const auto bounce = [](Stepper& body) {
    if (body.position.x > 18 && body.velocity.x > 0) body.velocity.x *= -0.5;
  };
  const FlightFit fit = valueOf(fitFlight(input, {kLaunch}, logOf(input, kLaunch, 2.5, bounce)));
  CHECK(fit.changes.empty());
  CHECK(warns(fit.warnings, "collision"));
  CHECK_THAT(valueOf(fit.collision).x, near(18, 0.03));
  CHECK_THAT(fit.time, near(1.5, 0.03));
}

TEST_CASE("No rule fits a homing flight, or one with a side wind that was not told") {
  const AimInput input{.engine = Engine::Unity};
  const auto home = [](Stepper& body) {
    const Vec3 toward = Vec3{20, 0, -15} - body.position;
    body.velocity = body.velocity + (0.1 / length(toward)) * toward;
  };
  const auto blow = [](Stepper& body) { body.velocity.z += 0.002; };
  for (const auto& samples : {logOf(input, kLaunch, 2, home), logOf(input, kLaunch, 2, blow)}) {
    const Error error = errorOf(fitFlight(input, {kLaunch}, samples), ErrorCode::Unreachable);
    CHECK(error.message.starts_with("No rule fits"));
  }
}

TEST_CASE("A fit says what its log can't show") {
  const AimInput input{.engine = Engine::Unity};
  const auto warningsOf = [&](std::optional<Vec3> velocity, const std::vector<double>& samples) {
    return valueOf(fitFlight(input, {velocity}, samples)).warnings;
  };
  CHECK(warningsOf(kLaunch, logOf(input)).empty());
  CHECK(warns(warningsOf(std::nullopt, logOf(input)), "no-velocity"));
  CHECK(warns(warningsOf(2 * kLaunch, logOf(input)), "other-velocity"));
  CHECK(warns(warningsOf(kLaunch, logOf(input, kLaunch, 0.4)), "short-log"));

  std::vector<double> coarse = logOf(input);
  for (double& value : coarse)
    value = std::round(value * 100) / 100;
  CHECK(warns(warningsOf(kLaunch, coarse), "few-decimals"));

  Random random(3);
  std::vector<double> byFrame;
  double time = 0;
  while (time < 2) {
    byFrame.insert(byFrame.end(), {time, 12 * time, 10 * time - 9.81 * time * time / 2, 3 * time});
    time += random.between(0.01, 0.03);
  }
  CHECK(warns(warningsOf(kLaunch, byFrame), "uneven-steps"));
}

TEST_CASE("Samples that are no log are refused") {
  const std::vector<double> good = logOf({.engine = Engine::Unity});
  const auto with = [&](std::size_t index, double value) {
    std::vector<double> samples = good;
    samples[index] = value;
    return samples;
  };
  for (const std::vector<double>& samples :
       {std::vector<double>{}, std::vector(good.begin(), good.begin() + 28),
        std::vector(good.begin(), good.end() - 1), with(5, NAN), with(40, 0),
        std::vector<double>(4 * (kMostLogSamples + 1))})
    CHECK(errorOf(fitFlight({}, {}, samples)).field == "samples");
}

} // namespace hitlab::test
