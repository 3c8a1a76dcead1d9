#pragma once

#include "damage/damage_rule.hpp"
#include "explosion/level_shadows.hpp"
#include "explosion/shown_goals.hpp"
#include "hitlab/detonate.hpp"
#include "hitlab/explosion.hpp"
#include "hitlab/explosion_goals.hpp"
#include "hitlab/explosion_in_scene.hpp"
#include "validation/call.hpp"

namespace hitlab {

HITLAB_OUTPUT(Explosion, damage, warnings);
HITLAB_OUTPUT(ExplosionCurve, points, edge, reach);
HITLAB_OUTPUT(ExplosionTable, rows, currentRow);
HITLAB_OUTPUT(KillBand, hits, from, to);
HITLAB_OUTPUT(HitsToKill, hits, damageDecimals, lethalRadius, bands);
HITLAB_OUTPUT(ExplosionFit, field, value);
HITLAB_OUTPUT(TargetDamage, distance, exposure, damage);
HITLAB_OUTPUT(BlastDamage, targets, warnings);
HITLAB_OUTPUT(TargetBlow, distance, exposure, damage, impulse, velocityChange, thrown, rise);
HITLAB_OUTPUT(ImpulseFit, impulse);
HITLAB_OUTPUT(Blows, targets, warnings);
HITLAB_OUTPUT(LevelShadow, corners);
HITLAB_OUTPUT(LevelShadows, shadows);
HITLAB_OUTPUT(DamageMap, damage);
HITLAB_OUTPUT(DamageRule, branch, gap, cutOff, points);

namespace explosion_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(explosion),
    HITLAB_CALL(explosionCurve),
    HITLAB_CALL(explosionTable),
    HITLAB_CALL(hitsToKill),
    HITLAB_CALL(fitExplosion),
    HITLAB_CALL(blastDamage),
    HITLAB_CALL(damageMap),
    HITLAB_CALL(detonate),
    HITLAB_CALL(fitRocketJump),
    HITLAB_PAGE_CALL(levelShadows),
    HITLAB_PAGE_CALL(damageRule),
    HITLAB_PAGE_CALL(roundedExplosionFit),
    HITLAB_PAGE_CALL(fewestHitsToKill),
};
} // namespace explosion_calls

} // namespace hitlab
