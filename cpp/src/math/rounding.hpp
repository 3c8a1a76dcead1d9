#pragma once

#include <cmath>
#include <initializer_list>

namespace hitlab {

/// The nearest number of that many significant digits, moved by `steps` of its last digit.
inline double roundDigits(double value, int digits, double steps = 0) {
  if (std::abs(value) < 1e-200) return value;
  const double decimals = digits - 1 - std::floor(std::log10(std::abs(value)));
  // Dividing by 100 gives the double that "0.03" reads as, and multiplying by 0.01 does not.
  const double power = std::pow(10.0, std::abs(decimals));
  return decimals > 0 ? (std::round(value * power) + steps) / power
                      : (std::round(value / power) + steps) * power;
}

/// A solved value as it can be shown and typed back: in six digits, on the side that still meets the goal.
template <class Test>
double roundToMeet(double value, const Test& meetsGoal) {
  for (const double steps : {0.0, 1.0, -1.0}) {
    if (const double rounded = roundDigits(value, 6, steps); meetsGoal(rounded)) return rounded;
  }
  return value;
}

/// Damage that reaches this share of the health counts as a kill. 100 x (1 - 0.8) comes out just under 20,
/// and must still kill 100 health in five hits.
inline constexpr double kForgiven = 1 - 1e-12;

} // namespace hitlab
