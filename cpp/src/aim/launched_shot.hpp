#pragma once

#include "aim/aim_problem.hpp"
#include "hitlab/trajectory.hpp"

namespace hitlab {

/// A `Launch` with nothing left empty: its path, and how long to follow it.
struct LaunchedShot {
  AimProblem problem;
  Path path;
  double time = 0;

  [[nodiscard]] std::vector<Warning> warnings() const;

  static Result<LaunchedShot> of(const AimInput& input, const Launch& launch);
};

} // namespace hitlab
