#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "aim/aim_problem.hpp"
#include "aim/flight_time.hpp"

namespace hitlab {

struct Solution {
  Vec3 muzzleVelocity;
  double time = 0;
};

struct Solutions {
  std::array<Solution, 4> items;
  std::size_t count = 0;
  /// Whether the mode left the speed open, so that one was picked.
  bool anySpeed = false;

  [[nodiscard]] const Solution* begin() const { return items.data(); }
  [[nodiscard]] const Solution* end() const { return items.data() + count; }
};

/// The condition of the modes that give a pitch, a speed or a lateral speed.
std::optional<Condition> givenCondition(const AimInput& input);

/// The given peak, or the automatic one.
double wantedApex(const AimProblem& problem, const AimInput& input);

/// The launches that meet the input's mode, each flown forward and seen to hit. `fixed` alone may miss.
Solutions solve(const AimProblem& problem, const AimInput& input);

} // namespace hitlab
