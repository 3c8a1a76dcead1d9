// An engine with ticks is followed a tick at a time: the tick's move is swept through the scene, a hit
// changes the velocity, and the rest of the tick is spent sliding along that surface. Continuous motion is
// solved from hit to hit, and takes such steps only while it is on a surface.
#include "flight/bouncing.hpp"

#include <algorithm>

#include "flight/first_hit.hpp"
#include "math/times.hpp"
#include "math/vector_math.hpp"
#include "scene/sweep.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

constexpr int kMostTouchesInStep = 8;
constexpr double kSlidingStep = 1.0 / 120;
/// Each sweep covers at most this many seconds, so that the cost of a hit doesn't grow with the fuse.
constexpr double kLongestSweep = 0.5;
/// A body that approaches a surface no faster than this many steps of gravity is resting on it, and doesn't
/// hit it.
constexpr double kLeaningSteps = 2.5;
constexpr double kLeaningSeconds = 1e-3;
/// Round settings often put a speed exactly at a threshold. This factor decides such ties as exported code
/// does, so that rounding doesn't.
constexpr double kTieMargin = 1 + 1e-8;
constexpr double kUsualRestSpeed = 0.5;
constexpr double kStillSpeed = 1e-3;
/// Jolt's default limit, in radians a second.
constexpr double kUsualSpinCap = 47.12;

class Bouncer {
public:
  Bouncer(const FlightRule& rule, Scene scene, const BounceOptions& options, double radius, Vec3 start,
          Vec3 velocity)
      : rule_(rule), scene_(std::move(scene)), options_(options), radius_(radius),
        restSpeed_(options.restSpeed.value_or(kUsualRestSpeed / rule.unit.metres)),
        spacing_(std::min(options.fuse / 100, 0.05)), position_(start), velocity_(velocity) {
    scene_.up = scene_.up.value_or(rule.upAxis);
  }

  Path trace() {
    const Vec3 start = position_;
    isTracing_ = true;
    run();
    for (Body& body : bodies_)
      body.offset = body.offset - start;
    return {rule_, start, std::move(bodies_)};
  }

  BouncingFlight run() {
    mark();
    record();
    for (int ticks = 1; time_ < options_.fuse * (1 - 1e-12) && !isSettled_; ++ticks) {
      topSpeed_ = std::max(topSpeed_, length(velocity_));
      if (rule_.tick() > 0) {
        stepTo(std::min(options_.fuse, ticks * rule_.tick()), ticks - 1);
      } else if (isOnSurface_) {
        stepTo(std::min(options_.fuse, time_ + kSlidingStep));
      } else {
        flyToHit();
      }
      if (time_ >= flight_.points.back().time + spacing_) mark();
      record();
    }
    time_ = options_.fuse;
    if (flight_.points.back().time < time_) mark();
    flight_.position = position_;
    flight_.velocity = velocity_;
    flight_.resting = isOnSurface_ && length(velocity_) * rule_.unit.metres < kStillSpeed;
    addWarnings();
    return flight_;
  }

private:
  void mark() { flight_.points.push_back({time_, position_}); }

  void record() {
    if (isTracing_) bodies_.push_back({time_, position_, velocity_});
  }

  void flyToHit() {
    const double leaningSpeed = kLeaningSeconds * length(rule_.pull);
    // The solver skips a flight's first instant, which in a corner may hold the hit on the next wall.
    if (const auto touch = sweepBall(scene_, position_, 4 * kShortestFlight * velocity_, radius_)) {
      isOnSurface_ = !meet(*touch, leaningSpeed);
      return;
    }
    const Path path(rule_, position_, velocity_);
    const PathHit hit = firstHit(path, std::min(kLongestSweep, options_.fuse - time_), scene_, radius_);
    const int pieces = static_cast<int>(std::ceil(hit.time / std::max(spacing_, kSmallest)));
    for (int piece = 1; piece < pieces; ++piece) {
      const double time = hit.time * piece / pieces;
      flight_.points.push_back({time_ + time, path.positionAt(time)});
    }
    for (int step = 1; isTracing_ && step * kSlidingStep < hit.time; ++step) {
      const double time = step * kSlidingStep;
      bodies_.push_back({time_ + time, path.positionAt(time), path.velocityAt(time)});
    }
    time_ += hit.time;
    position_ = hit.point;
    velocity_ = path.velocityAt(hit.time);
    spin_ = rule_.keptOver(hit.time) * spin_;
    topSpeed_ = std::max(topSpeed_, length(velocity_));
    if (!hit.hit) {
      mark();
      return;
    }
    // Rounding may have left a point just inside, from where it would pass through.
    const SceneObject struck =
        hit.object ? scene_.objects[static_cast<std::size_t>(*hit.object)] : SceneObject{};
    const double skin = skinAt(struck, position_) + skinAt({}, path.origin());
    const double back = std::min(skin, length(position_ - path.origin()));
    position_ = position_ - back * directionOr(velocity_, {});
    const std::optional<Touch> opposite = sweepBall(scene_, position_, skin * hit.normal, radius_);
    if (!opposite) position_ = position_ + skin * hit.normal;
    isOnSurface_ = !meet({.normal = hit.normal, .object = hit.object}, leaningSpeed);
  }

  /// `age` counts the ticks before this one, which decide whether the motor still runs.
  void stepTo(double end, int age = 0) {
    const Path path(rule_.aged(age), position_, velocity_);
    Vec3 move = path.offsetAt(end - time_);
    const Vec3 gain = path.velocityAt(end - time_) - velocity_;
    velocity_ = velocity_ + gain;
    spin_ = rule_.keptOver(end - time_) * spin_;
    isOnSurface_ = false;
    Vec3 lastNormal;
    for (int touches = 0; touches < kMostTouchesInStep; ++touches) {
      const std::optional<Touch> touch = sweepBall(scene_, position_, move, radius_);
      const double share = touch ? touch->share : 1;
      position_ = position_ + share * move;
      time_ += share * (end - time_);
      if (!touch) break;
      isOnSurface_ = !meet(*touch, kLeaningSteps * length(gain));
      if (!isOnSurface_ && rule_.tick() == 0) return;
      // Between two surfaces that face each other, it can only follow their crease.
      if (isOnSurface_ && dot(touch->normal, lastNormal) < 0 && dot(velocity_, lastNormal) < 0) {
        const Vec3 crease = directionOr(cross(touch->normal, lastNormal), {});
        velocity_ = dot(velocity_, crease) * crease;
      }
      lastNormal = touch->normal;
      move = (end - time_) * flatten(velocity_, touch->normal);
      // If every allowed contact of the tick is used up, the body is wedged.
      if (isOnSurface_ && touches + 1 == kMostTouchesInStep) velocity_ = spin_ = {};
    }
    time_ = end;
    isSettled_ = isOnSurface_ && length(velocity_) + length(spin_) <= 1e-9 * length(gain);
    if (!isSettled_) return;
    velocity_ = {};
    mark();
  }

  /// Changes the velocity at a surface, and returns whether it rebounds.
  bool meet(const Touch& touch, double leaningSpeed) {
    const Vec3 normal = touch.normal;
    const double approach = std::max(0.0, -dot(velocity_, normal));
    const bool isHit = approach > kTieMargin * leaningSpeed && !isAtLimit();
    const bool rebounds =
        isHit && options_.restitution > 0 && kTieMargin * options_.restitution * approach >= restSpeed_;
    const double push = approach * (rebounds ? 1 + options_.restitution : 1);
    const Vec3 along = flatten(velocity_, normal);
    const auto opposing = [&](Vec3 slip) {
      return -std::min(length(slip), options_.friction * push) * directionOr(slip, {});
    };
    Vec3 rub = isHit ? -options_.friction * along : opposing(along);
    if (options_.contact == Contact::Ball) {
      // With an inertia of 2/5 m r², a push at the surface changes the slip 7/2 times as much as the
      // velocity.
      rub = opposing((2.0 / 7) * (along - cross(spin_, normal)));
      spin_ = spin_ + 2.5 * cross(rub, normal);
      topSpin_ = std::max(topSpin_, length(spin_));
    }
    // The velocity jumps at a hit, so a path needs it from both sides.
    if (isHit) record();
    velocity_ = velocity_ + push * normal + rub;
    record();
    if (isHit) {
      flight_.bounces.push_back({time_, position_, normal, touch.object, velocity_});
      mark();
    }
    return rebounds;
  }

  [[nodiscard]] bool isAtLimit() const { return flight_.bounces.size() == kMostBounces; }

  void addWarnings() {
    std::vector<Warning>& warnings = flight_.warnings;
    if (isAtLimit()) {
      warnings.push_back(warning("bounce-limit", {"After ", double{kMostBounces}, " bounces, at ",
                                                  flight_.bounces.back().time,
                                                  " s, it was kept from bouncing again. Raise Rest Speed."}));
    }
    if (rule_.speedCap > 0 && topSpeed_ >= rule_.speedCap) {
      warnings.push_back(warning("speed-cap", {"The shot reaches ", topSpeed_, " ", rule_.unit.symbol,
                                               "/s, but ", rule_.engineLabel, " caps speed at ",
                                               rule_.speedCap, " ", rule_.unit.symbol, "/s."}));
    }
    if (topSpin_ > kUsualSpinCap * radius_) {
      warnings.push_back(warning(
          "spin-cap",
          {"A ball this small spins faster than 47 rad/s here. Jolt and Rapier cap "
           "spin near that by default, and a capped ball stops sooner. Raise the cap, or Shot Radius."}));
    }
  }

  const FlightRule& rule_;
  Scene scene_;
  const BounceOptions& options_;
  double radius_;
  double restSpeed_;
  double spacing_;

  double time_ = 0;
  Vec3 position_;
  Vec3 velocity_;
  /// The angular velocity times the radius, so that a ball of any size, and of none, rolls alike.
  Vec3 spin_;
  bool isOnSurface_ = false;
  bool isSettled_ = false;
  double topSpeed_ = 0;
  double topSpin_ = 0;
  BouncingFlight flight_;
  bool isTracing_ = false;
  /// The state after every step and hit, if a path is wanted.
  std::vector<Body> bodies_;
};

} // namespace

BouncingFlight flyBouncing(const FlightRule& rule, const Scene& scene, const BounceOptions& options,
                           double radius, Vec3 start, Vec3 velocity) {
  return Bouncer(rule, scene, options, radius, start, velocity).run();
}

Path bouncingPath(const FlightRule& rule, const Scene& scene, const BounceOptions& options, double radius,
                  Vec3 start, Vec3 velocity) {
  return Bouncer(rule, scene, options, radius, start, velocity).trace();
}

} // namespace hitlab
