#pragma once

#include <optional>

#include "damage/breakpoints.hpp"
#include "hitlab/weapon.hpp"
#include "weapon/silhouette.hpp"

namespace hitlab {

/// Checks each field's declared limits, and then the rules between fields.
std::optional<Error> validateFight(const Weapon& weapon, const Enemy& enemy, const Fight& fight);

/// Whether its points, and not its `damage`, say what it does.
bool isDrawn(const Weapon& weapon);

/// The damage of all pellets and their blasts, after armour.
double shotDamage(const Weapon& weapon, const Enemy& enemy, double distance, double multiplier = 1);

/// The damage of one pellet and its blast, after armour.
ByPlace pelletDamages(const Weapon& weapon, const Enemy& enemy, const Fight& fight);

/// The damage of a blast on its own, after armour.
double blastDamageTo(const Enemy& enemy, const ExplosionInput& blast, double distance);

/// The shots of this damage that kill; absent if they never do.
std::optional<double> shotsFor(const Enemy& enemy, double damage);

/// Body shots; absent if they can't kill.
std::optional<double> shotsAt(const Weapon& weapon, const Enemy& enemy, double distance);

/// The distances at which its falloff starts, bends, jumps or ends, with 0.
std::vector<double> falloffDistances(const Weapon& weapon);

/// Up to `end`, and of body shots unless a `multiplier` is given. It refers to its arguments.
DamageCurve curveOf(const Weapon& weapon, const Enemy& enemy, double end, double multiplier = 1);

struct ShotBands {
  std::vector<KillBand> bands;
  /// Whether it also kills with more shots than these.
  bool isCut = false;
};

ShotBands shotBands(const DamageCurve& curve, double health);

/// The share by which damage would have to change for a shot more, if it is negative, or a shot fewer. Absent
/// if that is over 2%, or if there are so many shots that it always is less.
std::optional<double> nearFlip(double health, double damage);

} // namespace hitlab
