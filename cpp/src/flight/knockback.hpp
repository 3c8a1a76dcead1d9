#pragma once

#include "flight/path.hpp"
#include "hitlab/bounce.hpp"
#include "hitlab/detonate.hpp"

namespace hitlab {

/// A target that a blast has pushed. It flies as a ball at its feet, in still air, and stops dead on what it
/// hits.
class ThrownTarget {
public:
  ThrownTarget(const FlightRule& rule, const Scene& scene, const StandingTarget& target, Vec3 velocity);

  /// The positions are those of its centre.
  [[nodiscard]] BouncingFlight flight() const;
  /// Its offsets are from where it stood.
  [[nodiscard]] Path path() const;

  /// The level distance that the same flight covers on open ground, with no ticks or damping.
  static double distanceInTheOpen(Vec3 velocity, Vec3 up, double gravity);
  /// The height that it gains there.
  static double riseInTheOpen(Vec3 velocity, Vec3 up, double gravity);

private:
  FlightRule rule_;
  const Scene& scene_;
  double radius_;
  Vec3 toCentre_;
  Vec3 start_;
  Vec3 velocity_;
  BounceOptions options_;
};

} // namespace hitlab
