#pragma once

#include "flight/path.hpp"
#include "hitlab/aim.hpp"

namespace hitlab {

/// A valid input as a rule, a shooter and a target.
struct AimProblem {
  FlightRule rule;
  Vec3 origin;
  /// From the origin to the target, at launch.
  Vec3 offset;
  Vec3 targetVelocity;
  Vec3 shooterVelocity;

  static Result<AimProblem> of(const AimInput& input);

  [[nodiscard]] Vec3 targetAt(double time) const { return offset + time * targetVelocity; }

  [[nodiscard]] Path pathOf(Vec3 muzzleVelocity) const {
    return {rule, origin, muzzleVelocity + shooterVelocity};
  }

  /// When a shot with this muzzle velocity is nearest to the target.
  [[nodiscard]] double closestApproach(Vec3 muzzleVelocity) const {
    return pathOf(muzzleVelocity).closestApproach(offset, targetVelocity);
  }

  /// The horizontal direction to the target at launch; forward if it is straight above or below.
  [[nodiscard]] Vec3 bearing() const;

  /// All that a caller wants to know of a launch, found by flying it to `time`.
  [[nodiscard]] Shot fly(Vec3 muzzleVelocity, double time) const;
};

} // namespace hitlab
