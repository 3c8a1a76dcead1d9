#pragma once

#include <functional>

#include "aim/launch_finder.hpp"

namespace hitlab {

/// Takes the next launch, and whether it follows on from the one before with no time passed over. Returns the
/// fastest launch that is still of interest.
using ScanVisitor = std::function<double(const Attempt& attempt, bool follows)>;

enum class ScanEnd : std::uint8_t {
  /// The scan ended because no later time has a launch of interest.
  Complete,
  /// The scan ended at the longest flight that drag allows, which it visited.
  AtLastVisit,
  /// The scan ended at the longest flight with the target still coming nearer, or it ran out of work.
  GaveUp,
};

/// Visits flight times in order, closely enough that a measure of their launches turns at most once among any
/// three. With drag, it passes over the times that no launch up to `speed` can serve.
ScanEnd scanFlightTimes(const AimProblem& problem, LaunchFinder& finder, double speed,
                        const ScanVisitor& visit);

} // namespace hitlab
