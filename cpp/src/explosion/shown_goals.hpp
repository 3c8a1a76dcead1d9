#pragma once

#include "hitlab/explosion_goals.hpp"

namespace hitlab {

/// `fitExplosion`, rounded so that the value typed back still deals the wanted damage.
Result<ExplosionFit> roundedExplosionFit(const ExplosionInput& input, const DamageGoal& goal);

/// `hitsToKill`, but where no band takes `mostHits` or fewer, that many counts from the fewest that kills.
Result<HitsToKill> fewestHitsToKill(const ExplosionInput& input, const KillOptions& options);

} // namespace hitlab
