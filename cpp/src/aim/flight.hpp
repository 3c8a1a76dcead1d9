#pragma once

#include "flight/path.hpp"
#include "hitlab/trajectory.hpp"

namespace hitlab {

/// A `Launch` with nothing left empty: its path, and how long to follow it.
struct Flight {
  Path path;
  double time = 0;

  static Result<Flight> of(const AimInput& input, const Launch& launch);
};

} // namespace hitlab
