#pragma once

#include "flight/flight_law.hpp"
#include "math/times.hpp"

namespace hitlab {

/// With a = coast and b = fall: constant + 2 (this.a a + this.b b) + aa a² + 2 ab a b + bb b².
/// Every mode's equation has this form. The constant moves no turning point, so it is not kept.
struct Conic {
  double a = 0;
  double b = 0;
  double aa = 0;
  double ab = 0;
  double bb = 0;
};

/// Times from the shortest flight to the longest, between which the conic only rises or only falls along the
/// engine's path. Each gap holds at most one root, and a double root is one of the times.
Times turningTimes(const FlightLaw& law, const Conic& conic);

} // namespace hitlab
