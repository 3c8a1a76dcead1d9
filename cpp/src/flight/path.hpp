#pragma once

#include <optional>

#include "flight/flight_rule.hpp"
#include "math/times.hpp"

namespace hitlab {

/// A rise or dip below this share of the way is rounding. A shot that hits within its first tick is level,
/// and must not be taken to head into the floor that it starts on.
inline constexpr double kLevel = 1e-12;

/// One launch under one rule, and its state at any time. Trajectories, collisions and playback read only
/// this, so none of them knows how the state is found. Offsets are from the origin, where they keep more
/// digits than positions do.
class Path {
public:
  Path() = default;
  Path(const FlightRule& rule, Vec3 origin, Vec3 velocity)
      : rule_(rule), origin_(origin), velocity_(velocity) {}

  [[nodiscard]] Vec3 origin() const { return origin_; }
  [[nodiscard]] Vec3 launchVelocity() const { return velocity_; }
  [[nodiscard]] UpAxis upAxis() const { return rule_.upAxis; }
  [[nodiscard]] Vec3 up() const { return rule_.up; }
  [[nodiscard]] Vec3 forward() const { return rule_.forward; }
  [[nodiscard]] LengthUnit unit() const { return rule_.unit; }

  [[nodiscard]] Vec3 offsetAt(double time) const { return rule_.mix(rule_.law.position(time), velocity_); }
  [[nodiscard]] Vec3 positionAt(double time) const { return origin_ + offsetAt(time); }
  [[nodiscard]] Vec3 velocityAt(double time) const { return rule_.mix(rule_.law.velocity(time), velocity_); }
  [[nodiscard]] double heightAt(double time) const { return dot(offsetAt(time), rule_.up); }

  /// When it is highest: 0 if it never climbs, and about the longest flight if it never stops climbing.
  [[nodiscard]] double peakTime() const {
    return rule_.law.peakTime(dot(velocity_, rule_.up), rule_.gravity);
  }

  /// The same, but at the end of a tick that is level to within rounding.
  [[nodiscard]] double descentStart() const;

  /// When it stops advancing along a unit direction that points upwards, with the ticks smoothed out.
  [[nodiscard]] double stallTime(Vec3 direction) const {
    return rule_.law.turnTime(dot(velocity_, direction), rule_.gravity * dot(rule_.up, direction));
  }

  /// When it comes down through a height above the origin, if it does.
  [[nodiscard]] std::optional<double> descentTime(double height) const;

  /// The greatest speed that the engine tests against its cap, up to `time`.
  [[nodiscard]] double topSpeed(double time) const;

  /// Times between which it only nears, or only leaves, a point that starts at `offset` and holds its course.
  [[nodiscard]] Times distanceTurns(Vec3 offset, Vec3 pointVelocity = {}) const;

  /// When it is nearest to such a point, up to `latest`; the earliest of equals.
  [[nodiscard]] double closestApproach(Vec3 offset, Vec3 pointVelocity, double latest = kLongestFlight) const;

private:
  FlightRule rule_;
  Vec3 origin_;
  Vec3 velocity_;
};

} // namespace hitlab
