#pragma once

#include "hitlab/weapon.hpp"
#include "hitlab/weapon_goals.hpp"
#include "validation/call.hpp"
#include "weapon/blast_kill.hpp"
#include "weapon/comparison.hpp"
#include "weapon/patch.hpp"
#include "weapon/rules.hpp"
#include "weapon/spread_picture.hpp"

namespace hitlab {

HITLAB_OUTPUT(TimeToKill, damagePerShot, shots, time, headshots, sustainedDps, realFireRate, expectedTime,
              time90, warnings, hitChance, expectedShots);
HITLAB_OUTPUT(KillRange, shots, from, to, time);
HITLAB_OUTPUT(KillRanges, ranges, warnings);
HITLAB_OUTPUT(KillChance, shots, time, chance);
HITLAB_OUTPUT(KillChances, points);
HITLAB_OUTPUT(WeaponFit, value, weapon, upTo);
HITLAB_OUTPUT(Standing, line, cells, nearFlips, beatenBy, time90, allHitTime);
HITLAB_OUTPUT(Lead, from, to, weapons);
HITLAB_OUTPUT(Comparison, range, top, standings, leads, leaders, involvesChance, allHitLine);
HITLAB_OUTPUT(Silhouette, width, height, headSize);
HITLAB_OUTPUT(ByPlace, body, head, miss);
HITLAB_OUTPUT(ShotSpread, spread, radius, atBody, atHead);
HITLAB_OUTPUT(SpreadPicture, silhouette, shots, pellets);
HITLAB_OUTPUT(BlastKill, lethalRadius, hits, killingDamage);
HITLAB_OUTPUT(WorstCase, verdict, excess, weapon, enemy, distance, value, isLowerBound, faster,
              brokenWeapons);
HITLAB_OUTPUT(RuleFix, value, weapon, breaks);
HITLAB_OUTPUT(ShotStretch, from, to, before, after, isLowerBound, timeBefore, timeAfter);
HITLAB_OUTPUT(ShotChange, isOfHeadshots, size, stretches, moreStretches);
HITLAB_OUTPUT(FigureChange, size, distance, before, after);
HITLAB_OUTPUT(DuelChange, shots, times, sustainedDps, involvesChance, stretchesHaveTimes);
HITLAB_OUTPUT(ChartRange, range);
HITLAB_OUTPUT(Leads, leads);

namespace weapon_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(timeToKill),      HITLAB_CALL(killRanges),           HITLAB_CALL(killChances),
    HITLAB_CALL(fitWeapon),       HITLAB_PAGE_CALL(compareWeapons),  HITLAB_PAGE_CALL(spreadPicture),
    HITLAB_PAGE_CALL(blastKill),  HITLAB_PAGE_CALL(checkWeaponRule), HITLAB_PAGE_CALL(fixWeaponRule),
    HITLAB_PAGE_CALL(duelChange), HITLAB_PAGE_CALL(chartRange),      HITLAB_PAGE_CALL(fastestByRange),
};
} // namespace weapon_calls

} // namespace hitlab
