#pragma once

#include "aim/condition.hpp"
#include "aim/fly_past.hpp"

namespace hitlab {

/// One launch of a family, and how it passes the target.
struct TrialShot {
  PlaneLaunch launch;
  Vec3 heading;
  Pass pass;
};

/// The launches that meet one condition under a rule with modifiers. They are numbered by an angle in
/// degrees. With a given speed that is the pitch, and otherwise the part of the launch that is left open
/// grows with its tangent. Each launch is turned to the heading that leaves no sideways miss.
class LaunchFamily {
public:
  LaunchFamily(const AimProblem& problem, Condition condition);

  /// Passes before the time `from` are ignored.
  TrialShot at(double angle, double from = 0);

  /// The angle of the launch whose unconstrained part has this speed.
  [[nodiscard]] double angleOf(double speed) const;

  /// By how much the angle has to change there for a heavier fall to start one tick later.
  double anglePerTick(double angle);

  /// Takes a shot that lies where a heavier fall starts a tick earlier or later, and gives the better of the
  /// two beside it. They keep far enough from that edge for a 32-bit engine to agree on the tick.
  TrialShot besideTheJump(double angle);

private:
  [[nodiscard]] double openSpeed(double angle) const;
  PlaneLaunch launchAt(double angle);
  double upwardFor(double forward);
  [[nodiscard]] Pass passOf(PlaneLaunch launch, double from) const;

  const AimProblem& problem_;
  Condition condition_;
  bool drifts_;
  double usualSpeed_;
  double fastest_;
  /// The latest results, which are the starting guesses for the next search.
  Vec3 heading_;
  double upward_ = 0;
};

} // namespace hitlab
