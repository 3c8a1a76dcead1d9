#pragma once

#include <span>
#include <vector>

#include "weapon/duel.hpp"

namespace hitlab {

/// The places in `duels` of the best at one distance: several if they tie, and none if nothing kills.
std::vector<int> leadersAt(std::span<const Duel> duels, double distance);

/// Who is best from 0 to `range`, nearest first. A lead shorter than a millionth of the range is left out.
std::vector<Lead> leadsOf(std::span<const Duel> duels, double range);

} // namespace hitlab
