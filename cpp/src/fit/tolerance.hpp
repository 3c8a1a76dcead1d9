#pragma once

#include "fit/flight_log.hpp"

namespace hitlab {

/// The worth of the velocity's last digit. One with few digits was typed, or else printed as the positions
/// were.
double velocityDigitOf(const FlightLog& log, std::optional<Vec3> velocity);

/// How far from a log's points a true explanation may be.
struct Tolerance {
  /// With all of its numbers fitted. This tells one order of a tick from another.
  double ofRule = 0;
  /// With the numbers as they were typed, which a 32-bit engine follows a little askew.
  double ofNumbers = 0;
  /// If even the nearest explanation is past this, there is none.
  double ofAny = 0;

  /// `stepRate` counts sub-steps too.
  static Tolerance of(const FlightLog& log, std::optional<Vec3> velocity, double stepRate);

  /// What the nearest explanation leaves is noise that every other one meets too.
  [[nodiscard]] Tolerance given(double leastError) const;
};

} // namespace hitlab
