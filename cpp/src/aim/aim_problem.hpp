#pragma once

#include "flight/path.hpp"
#include "hitlab/aim.hpp"

namespace hitlab {

/// The ticks that one call may spend on searching through stepped flights: about a second's work.
inline constexpr int kMostSearchTicks = 10'000'000;

/// A valid input as a rule, a shooter and a target.
struct AimProblem {
  FlightRule rule;
  Vec3 origin;
  MovingPoint target;
  Vec3 shooterVelocity;
  double barrelLength = 0;
  /// Shared by every search on this problem, so that a call which makes many is bounded too.
  mutable int ticksLeft = kMostSearchTicks;
  /// Lets a search with drag end at its earliest hit. The later arcs take most of its work.
  bool stopsAtFirstHit = false;

  static Result<AimProblem> of(const AimInput& input);

  /// Whether every mode's equation is a conic, which the analytic solver needs. The rest is found by
  /// shooting.
  [[nodiscard]] bool isAnalytic() const {
    return !rule.needsStepping() && barrelLength == 0 && target.acceleration == Vec3{};
  }

  /// The flight of a body that is given this velocity.
  [[nodiscard]] Path launched(Vec3 velocity) const;

  [[nodiscard]] Path pathOf(Vec3 muzzleVelocity) const { return launched(muzzleVelocity + shooterVelocity); }

  /// When a shot with this muzzle velocity is nearest to the target.
  [[nodiscard]] double closestApproach(Vec3 muzzleVelocity) const {
    return pathOf(muzzleVelocity).closestApproach(target);
  }

  /// The horizontal direction to the target at launch; forward if it is straight above or below.
  [[nodiscard]] Vec3 bearing() const;

  /// The level direction to the right of the bearing.
  [[nodiscard]] Vec3 right() const;

  /// All that a caller wants to know of a launch, found by flying it to `time`.
  [[nodiscard]] Shot fly(Vec3 muzzleVelocity, double time) const;
};

} // namespace hitlab
