#pragma once

#include "hitlab/weapon.hpp"
#include "hitlab/weapon_goals.hpp"
#include "validation/call.hpp"
#include "weapon/comparison.hpp"

namespace hitlab {

HITLAB_OUTPUT(TimeToKill, damagePerShot, shots, time, headshots, sustainedDps, realFireRate, expectedTime,
              time90, warnings);
HITLAB_OUTPUT(KillRange, shots, from, to, time);
HITLAB_OUTPUT(KillRanges, ranges, warnings);
HITLAB_OUTPUT(KillChance, shots, time, chance);
HITLAB_OUTPUT(KillChances, points);
HITLAB_OUTPUT(WeaponFit, value, weapon);
HITLAB_OUTPUT(Standing, line, cells, nearFlips, beatenBy);
HITLAB_OUTPUT(Lead, from, to, weapons);
HITLAB_OUTPUT(Comparison, range, top, standings, leads, leaders);

namespace weapon_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(timeToKill), HITLAB_CALL(killRanges),          HITLAB_CALL(killChances),
    HITLAB_CALL(fitWeapon),  HITLAB_PAGE_CALL(compareWeapons),
};
} // namespace weapon_calls

} // namespace hitlab
