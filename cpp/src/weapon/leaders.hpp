#pragma once

#include <span>
#include <vector>

#include "weapon/duel.hpp"

namespace hitlab {

/// The places in `duels` of the best at one distance: several if they tie, and none if nothing kills.
std::vector<int> leadersAt(std::span<const Duel> duels, double distance);

/// Who is best from 0 to `range`, nearest first. A lead shorter than a millionth of the range is left out.
std::vector<Lead> leadsOf(std::span<const Duel> duels, double range);

/// Where two lines cross, they tie for next to no distance. This drops each lead that is shorter than the
/// share `shortest` of the range.
std::vector<Lead> lastingLeads(std::span<const Lead> leads, double range, double shortest);

} // namespace hitlab
