#pragma once

#include <cstdint>

#include "aim/condition.hpp"
#include "math/search.hpp"
#include "math/times.hpp"

// The analytic solver, for problems whose every mode is a conic.

namespace hitlab {

/// The one muzzle velocity that hits at `time`.
Vec3 muzzleFor(const AimProblem& problem, double time);

/// The flight times that meet the condition, earliest first. A vertical pitch also matches its opposite.
Times timesThatMeet(const AimProblem& problem, Condition condition);

/// Whether the condition says nothing about the time, as when a vertical barrel stands under its target.
bool holdsAtAnyTime(const AimProblem& problem, Condition condition);

enum class Extreme : std::uint8_t { Least, Greatest };

/// The least or greatest value of a measure over all flight times, and the time that has it.
Sample extremeOf(const AimProblem& problem, Measure measure, Extreme extreme);

} // namespace hitlab
