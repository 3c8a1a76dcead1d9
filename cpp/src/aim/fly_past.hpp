#pragma once

#include "aim/aim_problem.hpp"

// Single flights of a rule with modifiers, measured against the target. The barrel can always be turned
// towards the target, so a miss is measured in an upright plane: by the level distance, and by the height.
// Where wind, a push or the shooter's motion carries a shot sideways, level distances are measured from the
// point midway between the shot and its twin, which is fired the opposite way. That point drifts as they do.

namespace hitlab {

/// A muzzle velocity within the upright plane of a heading.
struct PlaneLaunch {
  double forward = 0;
  double upward = 0;

  [[nodiscard]] double speed() const { return std::hypot(forward, upward); }
  [[nodiscard]] Vec3 towards(Vec3 heading, Vec3 up) const { return forward * heading + upward * up; }
};

struct Pass {
  double time = 0;
  /// Positive if the shot went over or beyond the target. The sign changes only by way of a hit.
  double miss = 0;
  /// How far the target then is along the heading, and how far it is to the shot's side.
  double targetAhead = 0;
  double targetAside = 0;
  /// Whether the flight was still closing in when the time that a search allows ran out.
  bool isCutShort = false;
};

/// The part of a flight in which a pass counts.
struct PassWindow {
  double from = 0;
  /// Whether it opens only once the shot has stopped rising.
  bool isAfterPeak = false;
};

/// Whether a shot is carried off its heading.
bool drifts(const AimProblem& problem);

/// Seconds. No flight of a search is followed for longer.
double longestSearchedFlight(const FlightRule& rule);

/// The closest approach.
Pass flyPast(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, PassWindow window);

/// The pass at a set time. Its `miss` is level, and `height` is how far the shot is above the target.
struct TimedPass : Pass {
  double height = 0;
};
TimedPass flyFor(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, double time);

/// The height of the first peak above the origin. A shot is followed only until it is above `ceiling`.
double peakHeight(const AimProblem& problem, PlaneLaunch launch, Vec3 heading, double ceiling);

} // namespace hitlab
