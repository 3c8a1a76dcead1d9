#include "aim/reach_modified.hpp"

#include <algorithm>

#include "aim/warnings.hpp"
#include "flight/aim_rule.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

constexpr double kPitchStep = 5;
/// Near its greatest, the range changes with the square of the pitch, so this many steps give it to seven
/// digits.
constexpr int kPitchRefinements = 16;
constexpr int kMostTurns = 8;
constexpr int kDirections = 24;
constexpr int kPointsInFlight = 48;

struct FanShot {
  Path path;
  double pitch = 0;
  /// When it comes down through the target's height on the target's bearing, if it does.
  std::optional<double> landing;
  double range = -HUGE_VAL;
};

/// The barrel is turned against whatever carries the shot sideways.
FanShot fanShot(const AimProblem& problem, double speed, double pitch) {
  const Vec3 up = problem.rule.up;
  const Vec3 bearing = problem.bearing();
  const Vec3 side = cross(bearing, up);
  FanShot shot{.pitch = pitch};
  double yaw = 0;
  for (int turns = 0; turns < kMostTurns; ++turns) {
    shot.path = problem.pathOf(speed * pitchedUp(std::cos(yaw) * bearing + std::sin(yaw) * side, up, pitch));
    const std::optional<double> landing = shot.path.descentTime(dot(problem.target.offset, up));
    if (!landing) break;
    const Vec3 offset = shot.path.offsetAt(*landing);
    if (std::abs(dot(offset, side)) <= 1e-4 * length(offset))
      return {shot.path, pitch, landing, dot(offset, bearing)};
    yaw -= std::atan2(dot(offset, side), dot(offset, bearing));
  }
  return shot;
}

/// For each of some directions from straight up to level, the point of the fan that lies farthest that way.
std::vector<Vec3> envelopeOf(const AimProblem& problem, const std::vector<FanShot>& fan, double bottom) {
  const Vec3 up = problem.rule.up;
  const Vec3 bearing = problem.bearing();
  std::vector<Vec3> points;
  for (const FanShot& shot : fan) {
    const double duration = shot.path.descentTime(bottom).value_or(0);
    for (int point = 0; point <= kPointsInFlight; ++point)
      points.push_back(flatten(shot.path.offsetAt(duration * point / kPointsInFlight), cross(bearing, up)));
  }
  std::vector<Vec3> envelope;
  for (int step = 0; step <= kDirections; ++step) {
    const Vec3 direction = pitchedUp(bearing, up, 90 - 90.0 * step / kDirections);
    const Vec3 farthest =
        problem.origin + std::ranges::max(points, {}, [&](Vec3 point) { return dot(point, direction); });
    if (envelope.empty() || envelope.back() != farthest) envelope.push_back(farthest);
  }
  return envelope;
}

} // namespace

Result<Reach> reachOfModified(const AimProblem& problem, double speed) {
  const FlightRule& rule = problem.rule;
  Reach result{.warnings = inputWarnings(problem)};
  if (rule.fall() <= 0 || dot(rule.fallingPull(), rule.up) >= 0 || rule.outclimbsGravity()) return result;
  const double floor = std::min(0.0, dot(problem.target.offset, rule.up));
  std::vector<FanShot> fan{fanShot(problem, speed, 90)};
  const std::optional<double> fallsBack = fan.front().path.descentTime(floor);
  // The upright flight is about the longest, and the fan keeps every tick of some twenty.
  if (!fallsBack || *fallsBack > rule.longestFlight() / 5)
    return invalidInput(modifierKeyOf(rule), {"The flights that mark the reach last over ",
                                              rule.longestFlight() / 5, " s, which is too long to follow."});
  const double top = fan.front().path.heightAt(fan.front().path.peakTime(*fallsBack));
  for (int step = 1; step * kPitchStep <= 90; ++step)
    fan.push_back(fanShot(problem, speed, 90 - step * kPitchStep));

  FanShot best = std::ranges::max(fan, {}, &FanShot::range);
  if (best.landing) {
    int refinements = kPitchRefinements;
    // The search takes only positive brackets, so it counts the pitch from -90.
    findLeast(best.pitch + 90 - kPitchStep, {best.pitch + 90, -best.range},
              std::min(best.pitch + kPitchStep, 90.0) + 90, [&](double turned) {
                const FanShot shot = refinements-- > 0 ? fanShot(problem, speed, turned - 90) : FanShot{};
                if (shot.range > best.range) best = shot;
                return -shot.range;
              });
    const double time = best.landing.value_or(0);
    result = {.maxRange = best.range,
              .bestPitch = best.pitch,
              .maxRangePoint = best.path.positionAt(time),
              .warnings = flightWarnings(problem, best.path, time)};
    fan.push_back(best);
  }
  result.envelope = envelopeOf(problem, fan, floor - (top - floor) / 2);
  return result;
}

} // namespace hitlab
