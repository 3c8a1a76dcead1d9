#include "weapon/tuning.hpp"

#include <algorithm>

#include "weapon/damage.hpp"

namespace hitlab {

Limits limitsOf(WeaponSetting setting) {
  return setting == WeaponSetting::Damage ? RowOf<Weapon, 0>::rule.limits : RowOf<Weapon, 1>::rule.limits;
}

double settingOf(const Weapon& weapon, WeaponSetting setting) {
  if (setting == WeaponSetting::FireRate) return weapon.fireRate;
  return isDrawn(weapon) ? std::ranges::max(weapon.points, {}, &DamagePoint::damage).damage : weapon.damage;
}

Weapon withSetting(Weapon weapon, WeaponSetting setting, double value) {
  if (setting == WeaponSetting::FireRate) {
    weapon.fireRate = value;
    return weapon;
  }
  const double old = settingOf(weapon, setting);
  const auto scale = [&](double& damage) {
    damage = old > kSmallest ? std::min(kLargestCoordinate, roundDigits(value * (damage / old), 13)) : value;
  };
  if (isDrawn(weapon)) {
    for (DamagePoint& point : weapon.points)
      scale(point.damage);
  } else {
    weapon.damage = value;
    scale(weapon.minDamage);
  }
  return weapon;
}

Weapon withRoundedCurve(Weapon weapon, double step) {
  const auto roundUp = [&](double& damage) {
    damage = std::min(kLargestCoordinate, inSteps(std::ceil(kForgiven * damage / step), step));
  };
  if (!isDrawn(weapon)) {
    roundUp(weapon.minDamage);
    return weapon;
  }
  for (DamagePoint& point : weapon.points)
    roundUp(point.damage);
  return weapon;
}

} // namespace hitlab
