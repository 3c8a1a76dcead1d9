#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "flight/flight_rule.hpp"
#include "flight/recording.hpp"
#include "hitlab/aim.hpp"
#include "math/times.hpp"

namespace hitlab {

/// A point that keeps its acceleration. The offset is from a path's origin, at launch.
struct MovingPoint {
  Vec3 offset;
  Vec3 velocity;
  Vec3 acceleration;

  [[nodiscard]] Vec3 at(double time) const { return offset + time * (velocity + (time / 2) * acceleration); }

  /// The magnitude of the terms in `at`, which sets the size of its rounding error.
  [[nodiscard]] double travel(double time) const;
};

/// One launch under one rule, and its state at any time: from the closed form, or else from recorded
/// steps. Trajectories, collisions and playback read only this. Offsets are from the origin, where they keep
/// more digits than positions do. No time may be past the rule's longest flight.
class Path {
public:
  Path() = default;
  /// `start` is the offset of the muzzle.
  Path(const FlightRule& rule, Vec3 origin, Vec3 velocity, Vec3 start = {})
      : rule_(rule), origin_(origin), velocity_(velocity), start_(start),
        recording_(rule.needsStepping() ? std::make_shared<Recording>(rule, velocity) : nullptr) {}
  /// A flight that was worked out in full, as one that bounces is. The bodies are in the order of time.
  Path(const FlightRule& rule, Vec3 origin, std::vector<Body> bodies)
      : rule_(rule), origin_(origin), velocity_(bodies.front().velocity),
        recording_(std::make_shared<Recording>(rule, std::move(bodies))) {}

  [[nodiscard]] Vec3 origin() const { return origin_; }
  [[nodiscard]] Vec3 launchVelocity() const { return velocity_; }
  [[nodiscard]] UpAxis upAxis() const { return rule_.upAxis; }
  [[nodiscard]] Vec3 up() const { return rule_.up; }
  [[nodiscard]] Vec3 forward() const { return rule_.forward; }
  [[nodiscard]] LengthUnit unit() const { return rule_.unit; }
  [[nodiscard]] double tick() const { return rule_.tick(); }

  [[nodiscard]] Vec3 offsetAt(double time) const {
    return start_ +
           (recording_ ? recording_->at(time).offset : rule_.mix(rule_.law.position(time), velocity_));
  }
  [[nodiscard]] Vec3 velocityAt(double time) const {
    return recording_ ? recording_->at(time).velocity : rule_.mix(rule_.law.velocity(time), velocity_);
  }
  [[nodiscard]] Vec3 positionAt(double time) const { return origin_ + offsetAt(time); }
  [[nodiscard]] double heightAt(double time) const { return dot(offsetAt(time), rule_.up); }

  /// The times after launch and before `until` at which it turns back along a unit direction.
  [[nodiscard]] std::vector<double> turnsAlong(Vec3 direction, double until) const;

  /// When it is highest, up to `until`.
  [[nodiscard]] double peakTime(double until) const;

  /// When it stops advancing along a unit direction, with the ticks smoothed out. Only with a closed form.
  [[nodiscard]] double stallTime(Vec3 direction) const {
    return rule_.law.turnTime(dot(velocity_, direction), -dot(rule_.pull, direction));
  }

  /// When it first passes a level, going along a unit direction, if it does by `until`.
  [[nodiscard]] std::optional<double> passingTime(Vec3 direction, double level, double until) const;

  /// When it comes down through a height above the origin, if it does.
  [[nodiscard]] std::optional<double> descentTime(double height) const;

  /// Whether, from `time` on, it is sure to fall faster than a point does by at least `margin`.
  [[nodiscard]] bool outfalls(const MovingPoint& point, double time, double margin = 0) const;

  /// The greatest speed that the engine tests against its cap, up to `time`.
  [[nodiscard]] double topSpeed(double time) const;

  /// Times that end at `until`, between which it only nears, or only leaves, a still point. Given a unit
  /// `axis`, the distance is to the line through that point.
  [[nodiscard]] std::vector<double> distanceTurns(Vec3 offset, double until, Vec3 axis = {}) const;

  /// When it is nearest to a point, up to `latest`; the earliest of equals.
  [[nodiscard]] double closestApproach(const MovingPoint& point, double latest = kLongestFlight) const;

private:
  [[nodiscard]] double scanForClosest(const MovingPoint& point, double latest) const;

  FlightRule rule_;
  Vec3 origin_;
  Vec3 velocity_;
  Vec3 start_;
  std::shared_ptr<Recording> recording_;
};

} // namespace hitlab
