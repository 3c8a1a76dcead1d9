#include "aim/reach_modified.hpp"

#include <algorithm>

#include "aim/warnings.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

constexpr double kPitchStep = 5;
/// Near its greatest, the range changes with the square of the pitch, so this many steps give it to seven digits.
constexpr int kPitchRefinements = 16;
constexpr int kMostTurns = 8;
constexpr std::size_t kLevels = 25;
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
    if (std::abs(dot(offset, side)) <= 1e-4 * length(offset)) return {shot.path, pitch, landing, dot(offset, bearing)};
    yaw -= std::atan2(dot(offset, side), dot(offset, bearing));
  }
  return shot;
}

/// The farthest that any of the shots gets at each of some heights, from the highest down.
std::vector<Vec3> envelopeOf(const AimProblem& problem, const std::vector<FanShot>& fan, double top, double bottom) {
  const Vec3 up = problem.rule.up;
  const Vec3 bearing = problem.bearing();
  // The envelope is flat at its top, so the levels are closer together there.
  const auto heightOf = [&](std::size_t level) { return std::lerp(top, bottom, square(static_cast<double>(level) / (kLevels - 1))); };
  std::array<double, kLevels> farthest;
  farthest.fill(-HUGE_VAL);
  for (const FanShot& shot : fan) {
    const double duration = shot.path.descentTime(bottom).value_or(0);
    Vec3 from = shot.path.offsetAt(0);
    for (int point = 1; point <= kPointsInFlight; ++point) {
      const Vec3 to = shot.path.offsetAt(duration * point / kPointsInFlight);
      for (std::size_t level = 0; level < kLevels; ++level) {
        const double share = (heightOf(level) - dot(from, up)) / dot(to - from, up);
        if (share >= 0 && share <= 1 + 1e-6) farthest[level] = std::max(farthest[level], dot(from + share * (to - from), bearing));
      }
      from = to;
    }
  }
  const Path& upright = fan.front().path;
  farthest[0] = dot(upright.offsetAt(upright.peakTime(upright.descentTime(bottom).value_or(0))), bearing);
  std::vector<Vec3> envelope;
  for (std::size_t level = 0; level < kLevels; ++level) {
    if (farthest[level] > -HUGE_VAL) envelope.push_back(problem.origin + farthest[level] * bearing + heightOf(level) * up);
  }
  return envelope;
}

} // namespace

Reach reachOfModified(const AimProblem& problem, double speed) {
  const FlightRule& rule = problem.rule;
  Reach result{.warnings = inputWarnings(problem)};
  if (rule.fall() <= 0 || dot(rule.fallingPull(), rule.up) >= 0 || rule.outclimbsGravity()) return result;
  const double floor = std::min(0.0, dot(problem.target.offset, rule.up));
  std::vector<FanShot> fan{fanShot(problem, speed, 90)};
  const std::optional<double> fallsBack = fan.front().path.descentTime(floor);
  if (!fallsBack) return result;
  const double top = fan.front().path.heightAt(fan.front().path.peakTime(*fallsBack));
  for (int step = 1; step * kPitchStep <= 90; ++step)
    fan.push_back(fanShot(problem, speed, 90 - step * kPitchStep));

  FanShot best = std::ranges::max(fan, {}, &FanShot::range);
  if (best.landing) {
    int refinements = kPitchRefinements;
    // The search takes only positive brackets, so it counts the pitch from -90.
    findLeast(best.pitch + 90 - kPitchStep, {best.pitch + 90, -best.range}, std::min(best.pitch + kPitchStep, 90.0) + 90, [&](double turned) {
      const FanShot shot = refinements-- > 0 ? fanShot(problem, speed, turned - 90) : FanShot{};
      if (shot.range > best.range) best = shot;
      return -shot.range;
    });
    const double time = best.landing.value_or(0);
    result = {.maxRange = best.range, .bestPitch = best.pitch, .maxRangePoint = best.path.positionAt(time),
              .warnings = flightWarnings(problem, best.path, time)};
    fan.push_back(best);
  }
  result.envelope = envelopeOf(problem, fan, top, floor - (top - floor) / 2);
  return result;
}

} // namespace hitlab
