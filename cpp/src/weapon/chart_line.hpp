#pragma once

#include <span>
#include <vector>

#include "weapon/duel.hpp"

namespace hitlab {

/// The chart's scale is this many times the slowest weapon's best time.
inline constexpr double kScalePerBestTime = 2.5;
/// Lines are true up to this many times the scale, which covers an axis that is rounded up.
inline constexpr double kCeiling = 1.6;

/// The most that the chart's value axis may need to show. It keeps a weapon that runs off to a hundred shots
/// from flattening the rest.
double chartScale(std::span<const Duel> duels);

/// The points of `Standing::line`. Up to the ceiling, straight lines between them are within a thousandth
/// of `scale` of the true value. So every larger step is a step.
std::vector<float> chartLine(const Duel& duel, double scale);

} // namespace hitlab
