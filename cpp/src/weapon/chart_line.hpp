#pragma once

#include <span>
#include <vector>

#include "weapon/duel.hpp"

namespace hitlab {

/// The most that the chart's value axis may need to show. It keeps a weapon that runs off to a hundred shots
/// from flattening the rest.
double chartScale(std::span<const Duel> duels);

/// The points of `Standing::line`. Up to 1.6 times `scale`, which covers an axis that is rounded up, straight
/// lines between them are within a thousandth of `scale` of the true value. So every larger step is a step.
std::vector<float> chartLine(const Duel& duel, double scale);

} // namespace hitlab
