#pragma once

#include <optional>
#include <span>
#include <vector>

#include "weapon/expected_time.hpp"

// An expected time has no breakpoints to solve for, so its lines and its winners are found from samples.

namespace hitlab {

/// As `chartScale`.
double expectedScale(std::span<const ExpectedTimes> duels);

/// The points of `Standing::line`, to about a pixel. A value far above `scale` may be lower than the true
/// one.
std::vector<float> expectedLine(const ExpectedTimes& duel, double scale);

/// As `leadersAt`. There are none if a fight that is too long to work out might be the fastest.
std::vector<int> expectedLeadersAt(std::span<const ExpectedTimes> duels, double distance);

/// As `leadsOf`, from `kLeadSamples` equal steps and the distance `cursor`. A lead that starts and ends
/// between two of those is missed.
std::vector<Lead> expectedLeads(std::span<const ExpectedTimes> duels, double range, double cursor);

/// As `Rivalry::winnerOver`, from `kLeadSamples` equal steps.
std::optional<int> expectedWinnerOver(std::size_t loser, std::span<const Contender> contenders,
                                      std::span<const Enemy> enemies, const Fight& fight);

inline constexpr int kLeadSamples = 128;

} // namespace hitlab
