#pragma once

#include <functional>

#include "aim/launch_finder.hpp"

namespace hitlab {

/// Takes the next launch, and whether it follows on from the one before with no time passed over. Returns the
/// fastest launch that is still of interest.
using ScanVisitor = std::function<double(const Attempt& attempt, bool follows)>;

enum class ScanEnd : std::uint8_t {
  /// No later time has a launch of interest.
  Complete,
  /// At the longest flight with drag, which was visited.
  AtLastVisit,
  /// At the longest flight with drag, with the target out of reach but coming nearer; or the work ran out.
  GaveUp,
};

/// Visits flight times in order, closely enough that a measure of their launches turns at most once among any
/// three. With drag, it passes over the times that no launch up to `speed` can serve.
ScanEnd scanFlightTimes(const AimProblem& problem, LaunchFinder& finder, double speed,
                        const ScanVisitor& visit);

} // namespace hitlab
