#pragma once

#include "fit/flight_log.hpp"

namespace hitlab {

/// The place value of the velocity's last digit. A velocity with few digits was either typed, or printed like
/// the positions.
double velocityDigitOf(const FlightLog& log, std::optional<Vec3> velocity);

/// How far from a log's points a true explanation may be.
struct Tolerance {
  /// The tolerance when all numbers are fitted. It tells one step order from another.
  double ofRule = 0;
  /// The tolerance with the numbers as typed, which a 32-bit engine follows only approximately.
  double ofNumbers = 0;
  /// If even the nearest explanation is past this, there is none.
  double ofAny = 0;

  /// `stepRate` counts sub-steps too.
  static Tolerance of(const FlightLog& log, std::optional<Vec3> velocity, double stepRate);

  /// The error that the best explanation leaves is noise, which every other explanation has too.
  [[nodiscard]] Tolerance given(double leastError) const;
};

} // namespace hitlab
