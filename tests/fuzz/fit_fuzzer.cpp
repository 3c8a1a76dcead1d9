#include "bytes.hpp"
#include "checks.hpp"
#include "flight.hpp"

namespace hitlab::test {
namespace {

/// The independent stepper's flight, with a few of its numbers replaced.
std::vector<double> damagedLog(Bytes& bytes, const AimInput& game, Vec3 velocity) {
  std::vector<double> samples;
  const int ticks = 6 + bytes.byte() % 12;
  const double tick = 1 / settingsOf(game).tickRate;
  for (int index = 0; index < ticks; ++index) {
    const std::optional<Stepped> flown = stepped(game, velocity, index * tick);
    if (!flown) break;
    const Vec3 position = game.origin + flown->offset;
    samples.insert(samples.end(), {index * tick, position.x, position.y, position.z});
  }
  for (int faults = bytes.byte() % 4; faults > 0 && !samples.empty(); --faults)
    samples[bytes.byte() % samples.size()] = bytes.number({.key = "sample", .limits = kAnySign});
  return samples;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes bytes(data, size);
  const auto launch = bytes.input<RecordedLaunch>();
  const auto game = bytes.input<AimInput>();
  const Vec3 velocity = launch.velocity.value_or(Vec3{5, 5, 0});
  if (!checked(trajectory, game, Launch{velocity, 1e-3, 2}).ok()) return 0;
  const std::vector<double> samples = damagedLog(bytes, game, velocity);
  const Result<FlightFit> fit = checked(fitFlight, bytes.input<AimInput>(), launch, samples);
  if (!fit.ok()) return 0;
  const Error error = checked(trajectory, fit->input, Launch{velocity, 1e-3, 2}).error();
  for (const SettingChange& change : fit->changes)
    require(change.from != change.to && error.field != change.field, "a fitted setting is new and allowed");
  return 0;
}

} // namespace hitlab::test
