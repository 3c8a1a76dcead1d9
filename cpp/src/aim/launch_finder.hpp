#pragma once

#include "aim/aim_problem.hpp"
#include "math/matrix.hpp"

namespace hitlab {

/// The launch that hits at one time.
struct Attempt {
  double time = 0;
  Vec3 direction;
  /// Negative when the target is inside the barrel's reach, and over the fastest launch when drag stops even
  /// that one short. Either way it goes on changing smoothly, so that a root next to such times is bracketed.
  double speed = 0;
  /// Whether the speed is one that a shot can have, so that it is neither negative nor over the fastest
  /// launch.
  bool isReal = false;

  [[nodiscard]] Vec3 muzzleVelocity() const { return speed * direction; }
};

/// Finds the launch for any flight time: directly, or with drag by Newton's method from the last time's.
class LaunchFinder {
public:
  explicit LaunchFinder(const AimProblem& problem);

  Attempt at(double time);

  /// Whether some time's launch was not found, or the work allowed has run out.
  [[nodiscard]] bool hasFailed() const { return hasFailed_; }
  [[nodiscard]] double fastestLaunch() const { return fastest_; }

  /// The flight of a shot that is merely let go at the origin.
  [[nodiscard]] const Path& dropped() const { return dropped_; }

  /// The offset from the dropped shot to the target, which the launch has to cover.
  [[nodiscard]] Vec3 gapAt(double time) const { return problem_.target.at(time) - dropped_.offsetAt(time); }

  /// The largest such offset that a launch at this speed can cover.
  [[nodiscard]] double reachOf(double speed, double time) const;

private:
  /// The unknown: how far the launch would take the shot from the dropped one, were there no drag.
  struct Guess {
    Vec3 lead;
    Vec3 miss;
    Matrix missPerLead = Matrix::identity();
  };

  [[nodiscard]] Attempt attemptOf(Vec3 lead, double time) const;
  [[nodiscard]] Vec3 moved(Vec3 lead, Vec3 change, double time) const;
  Guess tryLead(Vec3 lead, double time);
  bool settle(Vec3 lead, double time, double tolerance);

  const AimProblem& problem_;
  Path dropped_;
  double fastest_;
  Guess last_;
  Vec3 lastGap_;
  bool hasFailed_ = false;
};

} // namespace hitlab
