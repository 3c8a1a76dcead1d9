#pragma once

#include <cstdint>

#include "aim/aim_problem.hpp"
#include "math/search.hpp"
#include "math/times.hpp"

// Each flight time has one muzzle velocity that hits. A mode asks for the times at which some measure of that
// velocity has a given value.

namespace hitlab {

enum class Measure : std::uint8_t { Speed, LateralSpeed, Pitch, UpwardSpeed };

struct Condition {
  Measure measure = Measure::Speed;
  double value = 0;
};

/// The one muzzle velocity that hits at `time`.
Vec3 muzzleFor(const AimProblem& problem, double time);

double measureOf(Measure measure, Vec3 muzzleVelocity, Vec3 up);

/// The flight times that meet the condition, earliest first. A vertical pitch also matches its opposite.
Times timesThatMeet(const AimProblem& problem, Condition condition);

/// Whether the condition says nothing about the time, as when a vertical barrel stands under its target.
bool holdsAtAnyTime(const AimProblem& problem, Condition condition);

enum class Extreme : std::uint8_t { Least, Greatest };

/// The least or greatest value of a measure over all flight times, and the time that has it.
Sample extremeOf(const AimProblem& problem, Measure measure, Extreme extreme);

} // namespace hitlab
