#pragma once

#include <cmath>
#include <optional>

#include "hitlab/weapon_goals.hpp"
#include "math/rounding.hpp"

// Changes a weapon's damage or fire rate to a value that a user would type.

namespace hitlab {

Limits limitsOf(WeaponSetting setting);

/// The damage of a drawn curve is that of its highest point.
double settingOf(const Weapon& weapon, WeaponSetting setting);

/// A damage scales the whole curve, so that it keeps its shape.
Weapon withSetting(Weapon weapon, WeaponSetting setting, double value);

/// Scaling leaves the rest of a curve with many digits. This rounds them up.
Weapon withRoundedCurve(Weapon weapon, double step);

/// Multiplying alone would give 0.30000000000000004 for three steps of 0.1.
inline double inSteps(double count, double step) {
  return roundDigits(count * step, 15);
}

/// The value nearest to `edge` at which a test holds, in whole steps or else in six digits. The test holds on
/// the side of `edge` that `direction`, 1 or -1, points to.
template <class Test>
double roundedEdge(double edge, double direction, std::optional<double> step, const Test& test) {
  if (!step) return roundToMeet(edge, test);
  const double count = std::round(edge / *step);
  const double nearest = inSteps(count, *step);
  return test(nearest) ? nearest : inSteps(count + direction, *step);
}

} // namespace hitlab
