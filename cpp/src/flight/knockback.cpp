#include "flight/knockback.hpp"

#include <algorithm>

#include "flight/bouncing.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// A target is followed for this many seconds or this many ticks, whichever is shorter.
constexpr double kLongestThrow = 5;
constexpr double kMostThrowTicks = 2000;

} // namespace

ThrownTarget::ThrownTarget(const FlightRule& rule, const Scene& scene, const StandingTarget& target,
                           Vec3 velocity)
    : rule_(rule.withOnlyGravity()), scene_(scene), radius_(std::min(target.width, target.height) / 2),
      toCentre_((target.height / 2 - radius_) * rule.up), start_(target.position - toCentre_),
      velocity_(velocity), options_{.restitution = 0, .friction = 1} {
  // A target that isn't pushed stays where it is, even if that is in the air.
  options_.fuse = velocity == Vec3{} ? 0 : std::min(kLongestThrow, kMostThrowTicks / rule.ticks.tickRate);
}

BouncingFlight ThrownTarget::flight() const {
  BouncingFlight flight = flyBouncing(rule_, scene_, options_, radius_, start_, velocity_);
  for (BouncePoint& point : flight.points)
    point.position = point.position + toCentre_;
  flight.position = flight.position + toCentre_;
  flight.resting = flight.resting || velocity_ == Vec3{};
  return flight;
}

Path ThrownTarget::path() const {
  return bouncingPath(rule_, scene_, options_, radius_, start_, velocity_);
}

double ThrownTarget::distanceInTheOpen(Vec3 velocity, Vec3 up, double gravity) {
  return 2 * std::max(0.0, dot(velocity, up)) * length(flatten(velocity, up)) / gravity;
}

double ThrownTarget::riseInTheOpen(Vec3 velocity, Vec3 up, double gravity) {
  return square(std::max(0.0, dot(velocity, up))) / (2 * gravity);
}

} // namespace hitlab
