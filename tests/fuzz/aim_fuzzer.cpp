#include "bytes.hpp"
#include "checks.hpp"
#include "flight.hpp"

namespace hitlab::test {
namespace {

bool isOnlyNearest(const std::vector<Warning>& warnings) {
  return std::ranges::find(warnings, "no-exact-launch", &Warning::code) != warnings.end();
}

void checkShot(const AimInput& input, const Shot& shot, bool mayMiss = false) {
  require(shot.time >= 0 && shot.time <= kLongestFlight, "a flight's time is within the limits");
  const auto flown = stepped(input, shot.velocity, shot.time);
  if (!flown) return;
  const Vec3 offset = input.target - input.origin;
  const Vec3 moved = shot.time * (input.targetVelocity + (shot.time / 2) * input.targetAcceleration);
  const double miss = length(flown->offset - offset - moved);
  const double size = flown->travel + length(offset) +
                      shot.time * (length(input.targetVelocity) + length(input.shooterVelocity) +
                                   shot.time * length(input.targetAcceleration));
  const double expected = input.mode == AimMode::Fixed || mayMiss ? shot.miss : 0;
  requireAtMost(std::abs(miss - expected), 1e-9 * size + 1e-150,
                "a shot hits, or a fixed or nearest one misses by what it says");
}

void checkSuggestion(AimInput input, const Error& error) {
  if (!error.suggestion) return;
  if (error.field == "speed") input.speed = *error.suggestion;
  if (error.field == "pitch") input.pitch = *error.suggestion;
  if (error.field == "lateralSpeed") input.lateralSpeed = *error.suggestion;
  if (error.field == "time") input.time = *error.suggestion;
  if (error.field == "apex") input.apex = error.suggestion;
  require(checked(aim, input).ok(), "a suggestion works");
}

void checkAim(const AimInput& input) {
  const Result<Aim> result = checked(aim, input);
  if (!result.ok()) {
    checkSuggestion(input, result.error());
    return;
  }
  require(!result->shots.empty(), "there is a shot");
  require(isSearched(input) || result->shots.size() <= 4, "a linear flight has up to four shots");
  require(std::ranges::is_sorted(result->shots, {}, &Shot::time), "the earliest shot is first");
  for (const Shot& shot : result->shots)
    checkShot(input, shot, isOnlyNearest(result->warnings));
}

void checkBatch(const AimInput& input) {
  const auto batch = checked(aimEach, input, std::vector{input.target.x, input.target.y, input.target.z});
  if (!batch.ok() || input.mode == AimMode::Fixed) return;
  const Result<Aim> single = checked(aim, input);
  require((batch->reachable[0] == 1) == single.ok(), "a batch reaches what a single call does");
  if (batch->reachable[0] == 1 && !isOnlyNearest(single->warnings))
    checkShot(input, {.velocity = {batch->velocity[0], batch->velocity[1], batch->velocity[2]},
                      .time = batch->time[0]});
}

void checkReach(const AimInput& input) {
  const Result<Reach> result = checked(reach, input);
  if (result->bestPitch && !isSearched(input))
    require(*result->bestPitch >= 0 && *result->bestPitch <= 90, "the best pitch is upwards");
}

void checkTextbook(const AimInput& input) {
  const Result<TextbookAim> result = checked(textbookAim, input);
  for (const TextbookShot& shot : result->shots) {
    const auto flown = stepped(input, shot.velocity, shot.time);
    if (!flown) continue;
    requireAtMost(length(input.origin + flown->offset - shot.missPoint),
                  1e-9 * (flown->travel + length(input.origin)) + 1e-150,
                  "a textbook shot flies where it says");
  }
}

void checkJump(const AimInput& given, const JumpGoal& goal) {
  const Result<GravityFit> jump = checked(fitGravity, given, goal);
  if (!jump.ok() || isOnlyNearest(jump->warnings)) return;
  AimInput input = given;
  input.mode = AimMode::Time;
  input.gravity = jump->gravity;
  input.fallGravityScale = jump->fallGravityScale;
  checkShot(input, {.velocity = jump->velocity, .time = input.time});
}

void checkTable(const AimInput& input, const RangeOptions& options) {
  const Result<RangeTable> table = checked(rangeTable, input, options);
  require(table->rows.size() <= kMostRangeRows, "a table keeps to its limit");
  require(std::ranges::is_sorted(table->rows, {}, &RangeRow::distance), "the nearest row is first");
  for (const RangeRow& row : table->rows)
    require(row.windage.has_value() == !row.arcs.empty(), "each row with a shot has its windage");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes bytes(data, size);
  constexpr std::array checks{checkAim, checkAim, checkBatch, checkReach, checkTextbook};
  const std::size_t choice = bytes.byte() % (checks.size() + 2);
  const auto input = bytes.input<AimInput>();
  if (choice < checks.size()) {
    checks[choice](input);
  } else if (choice == checks.size()) {
    checkJump(input, bytes.input<JumpGoal>());
  } else {
    checkTable(input, bytes.input<RangeOptions>());
  }
  return 0;
}

} // namespace hitlab::test
