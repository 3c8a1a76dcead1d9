#pragma once

#include "hitlab/weapon.hpp"

namespace hitlab {

/// What one blast does to one enemy in the open, after its armour. Each figure may be infinite.
struct BlastKill {
  /// The farthest distance at which it kills, or 0 if it kills nowhere.
  double lethalRadius = 0;
  /// How many direct hits kill.
  double hits = 0;
  /// The damage, before armour, that kills in one hit.
  double killingDamage = 0;
};

Result<BlastKill> blastKill(const ExplosionInput& blast, const Enemy& enemy);

} // namespace hitlab
