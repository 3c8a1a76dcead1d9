#pragma once

#include <algorithm>

#include "hitlab/vec3.hpp"

namespace hitlab {

/// The share of its length that a gap may change by between two samples.
inline constexpr double kChangePerSample = 0.25;

/// The time at which a scan should next sample a gap. That is at most twice `time`, and before the gap has
/// changed by `allowed`. So the scan takes long steps while little happens, and short ones near a close pass.
template <class Gap>
double nextSampleTime(double time, double latest, double allowed, const Gap& gapAt) {
  const Vec3 gap = gapAt(time);
  const auto isNear = [&](double step) { return length(gapAt(time + step) - gap) <= allowed; };
  double step = std::min(time, latest - time);
  // The middle is checked too, for a gap that goes away and comes back.
  while (step > 1e-3 * time && !(isNear(step / 2) && isNear(step)))
    step *= 0.8;
  return step == latest - time ? latest : time + step;
}

} // namespace hitlab
