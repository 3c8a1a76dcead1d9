#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "aim/aim_problem.hpp"

// Each flight time has one muzzle velocity that hits. A mode asks for the times at which some measure of that
// velocity has a given value.

namespace hitlab {

/// The analytic solver turns a peak into the upward speed that gives it. With drag or a barrel there is none.
/// Only the solver for modifiers treats the flight time as a measure too.
enum class Measure : std::uint8_t { Speed, LateralSpeed, Pitch, UpwardSpeed, Peak, Time };

struct Condition {
  Measure measure = Measure::Speed;
  double value = 0;
};

/// It handles every measure except the peak and the time.
double measureOf(Measure measure, Vec3 muzzleVelocity, Vec3 up);

/// Gives the velocity the condition's exact value, so that flying it tests the root and not just the algebra.
Vec3 conform(Vec3 muzzleVelocity, Condition condition, Vec3 up);

struct Solution {
  Vec3 muzzleVelocity;
  double time = 0;
  /// False for the nearest launch to a target that a heavier fall leaves without an exact one.
  bool isExact = true;
};

struct Solutions {
  std::array<Solution, 4> items;
  std::size_t count = 0;
  /// Whether the mode left the speed open, so that one was picked.
  bool anySpeed = false;
  /// Whether the search ended before it could rule out further shots.
  bool gaveUp = false;
  /// Whether a launch was left out because it is faster than the shot's top speed.
  bool needsMoreThanTopSpeed = false;

  [[nodiscard]] const Solution* begin() const { return items.data(); }
  [[nodiscard]] const Solution* end() const { return items.data() + count; }

  /// Flies the launch forward first.
  void addIfItHits(const AimProblem& problem, Vec3 muzzleVelocity, double time);
};

/// The edge of the values that work.
struct Limit {
  double value = 0;
  /// Whether the values that work lie above it.
  bool isLeast = true;
  /// Whether it works itself, or is only approached.
  bool works = true;
};

} // namespace hitlab
