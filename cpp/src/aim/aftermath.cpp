#include "aim/aftermath.hpp"

#include <algorithm>

#include "aim/launched_shot.hpp"
#include "flight/bouncing.hpp"
#include "flight/knockback.hpp"
#include "math/vector_math.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

constexpr double kFlashSeconds = 0.5;

/// The number of frames is a multiple of the scrubber's steps, so that each step falls on a frame.
constexpr int kScrubberSteps = 200;
constexpr double kFramesPerSecond = 60;
constexpr double kLongestSmoothPlayback = 65;

ThrownDummy dummyOf(const ThrownTarget& thrown, const TargetBlow& blow, Vec3 up) {
  BouncingFlight flight = thrown.flight();
  const Vec3 moved = flight.position - flight.points.front().position;
  // The points are too far apart to hold the peak, so it is read from the path.
  const Path path = thrown.path();
  const double rise = path.heightAt(path.peakTime(flight.points.back().time));
  return {blow, std::move(flight.points), length(flatten(moved, up)), flight.resting, rise};
}

/// The last point of a target at rest is the end of the time that it was followed for.
double secondsInTheAir(const ThrownDummy& dummy) {
  const std::size_t count = dummy.points.size();
  return dummy.points[dummy.lands && count > 1 ? count - 2 : count - 1].time;
}

} // namespace

Result<Aftermath> aftermath(const AimInput& input, const Scene& scene, const BounceOptions& options,
                            const Trigger& trigger, const ExplosionInput& explosion,
                            const Detonation& detonation) {
  if (auto error = validate(scene, trigger)) return *error;
  const Result<LaunchedShot> shot =
      LaunchedShot::of(input, {.velocity = options.velocity, .time = trigger.hitTime.value_or(0)});
  if (!shot.ok()) return shot.error();
  const FlightRule& rule = shot->problem.rule;

  // The hit is moved back very slightly, so that the blast is on the near side of the surface.
  Aftermath result{.time = shot->time, .point = shot->path.positionAt(shot->time * (1 - 1e-9))};
  if (!trigger.hitTime) {
    const Result<BouncingFlight> flight = bounce(input, scene, options);
    if (!flight.ok()) return flight.error();
    result = {
        .bouncing = *flight, .time = options.fuse, .point = flight->position, .warnings = flight->warnings};
    if (const std::optional<double> burnout = rule.burnoutBefore(options.fuse)) {
      BounceOptions untilBurnout = options;
      untilBurnout.fuse = *burnout;
      result.burnoutPoint = bounce(input, scene, untilBurnout)->position;
    }
  }
  result.flash = kFlashSeconds;
  result.duration = result.time + kFlashSeconds;

  Scene upright = scene;
  upright.up = rule.upAxis;
  Detonation placed = detonation;
  placed.blast = result.point;
  const Result<Blows> blows = detonate(explosion, upright, placed);
  // The projectile's form has no fields for the blast, so an invalid blast is only a warning and the flight
  // is still shown.
  if (!blows.ok()) {
    result.warnings.push_back({"no-blast", "There is no blast. Fix the explosion: " + blows.error().message});
    return result;
  }
  result.edge = explosionCurve(explosion)->edge;
  for (std::size_t index = 0; index < placed.targets.size(); ++index) {
    const TargetBlow& blow = blows->targets[index];
    const ThrownTarget thrown(rule, upright, placed.targets[index], blow.velocityChange);
    result.dummies.push_back(dummyOf(thrown, blow, rule.up));
    result.duration = std::max(result.duration, result.time + secondsInTheAir(result.dummies.back()));
  }
  return result;
}

Result<AftermathPlayback> aftermathPlayback(const AimInput& input, const Scene& scene,
                                            const BounceOptions& options, const Trigger& trigger,
                                            const ExplosionInput& explosion, const Detonation& detonation) {
  const Result<Aftermath> outcome = aftermath(input, scene, options, trigger, explosion, detonation);
  if (!outcome.ok()) return outcome.error();
  const LaunchedShot shot = *LaunchedShot::of(input, {.velocity = options.velocity, .time = 0});
  const FlightRule& rule = shot.problem.rule;
  const Path shell = trigger.hitTime ? shot.path
                                     : bouncingPath(rule, scene, options, input.radius,
                                                    shot.path.positionAt(0), shot.path.launchVelocity());
  std::vector<Path> dummies;
  dummies.reserve(outcome->dummies.size());
  for (const ThrownDummy& dummy : outcome->dummies)
    dummies.push_back(
        ThrownTarget(rule, scene, detonation.targets[dummies.size()], dummy.blow.velocityChange).path());

  const double wanted = kFramesPerSecond * std::min(outcome->duration, kLongestSmoothPlayback);
  const int last = kScrubberSteps * static_cast<int>(std::ceil(wanted / kScrubberSteps));
  AftermathPlayback playback;
  for (int index = 0; index <= last; ++index) {
    const double now = outcome->duration * index / last;
    const double flown = std::min(now, outcome->time);
    PlaybackFrame frame{shell.positionAt(flown), shell.velocityAt(flown), {}};
    for (std::size_t dummy = 0; dummy < dummies.size(); ++dummy)
      frame.dummies.push_back(detonation.targets[dummy].position + dummies[dummy].offsetAt(now - flown));
    playback.frames.push_back(std::move(frame));
  }
  return playback;
}

} // namespace hitlab
