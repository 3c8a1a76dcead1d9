#pragma once

#include "hitlab/hitlab.hpp"

// `withFields(output, visit)` calls `visit("a, b", output.a, output.b)`. A list that leaves out a field does
// not compile.
#define HITLAB_OUTPUT(Output, ...)                                                                           \
  template <class Visitor>                                                                                   \
  auto withFields(const Output& output, const Visitor& visit) {                                              \
    const auto& [__VA_ARGS__] = output;                                                                      \
    return visit(#__VA_ARGS__, __VA_ARGS__);                                                                 \
  }

namespace hitlab::test {

HITLAB_OUTPUT(Vec3, x, y, z)
HITLAB_OUTPUT(Quaternion, x, y, z, w)
HITLAB_OUTPUT(Error, code, field, message, limit, suggestion)
HITLAB_OUTPUT(Warning, code, message)

HITLAB_OUTPUT(Impact, force, impulse, attenuation, effectiveMagnitude, angleFactor, restitutionFactor,
              inverseMass, warnings)
HITLAB_OUTPUT(ImpactFit, magnitude)
HITLAB_OUTPUT(BreakingLimits, distance, angle)
HITLAB_OUTPUT(ImpulseResponse, velocityChange, angularVelocityChange, warnings)

HITLAB_OUTPUT(Explosion, damage, warnings)
HITLAB_OUTPUT(DamagePoint, distance, damage)
HITLAB_OUTPUT(ExplosionCurve, points, edge, reach)
HITLAB_OUTPUT(ExplosionTable, rows, currentRow)
HITLAB_OUTPUT(KillBand, hits, from, to)
HITLAB_OUTPUT(HitsToKill, hits, damageDecimals, lethalRadius, bands)
HITLAB_OUTPUT(ExplosionFit, field, value)
HITLAB_OUTPUT(TargetDamage, distance, exposure, damage)
HITLAB_OUTPUT(BlastDamage, targets, warnings)
HITLAB_OUTPUT(TargetBlow, distance, exposure, damage, impulse, velocityChange, thrown, rise)
HITLAB_OUTPUT(ImpulseFit, impulse)
HITLAB_OUTPUT(Blows, targets, warnings)
HITLAB_OUTPUT(DamageMap, damage)

HITLAB_OUTPUT(Shot, velocity, muzzleVelocity, speed, pitch, yaw, time, apex, apexTime, apexPoint, miss,
              hitPoint, impactSpeed, impactAngle)
HITLAB_OUTPUT(Aim, shots, warnings)
HITLAB_OUTPUT(TextbookShot, velocity, time, miss, missPoint, targetPoint, landingTime, landingPoint,
              shortfall)
HITLAB_OUTPUT(TextbookAim, shots, warnings)
HITLAB_OUTPUT(Reach, envelope, maxRange, bestPitch, maxRangePoint, warnings)
HITLAB_OUTPUT(TrajectoryPoint, time, position, velocity, speed, pitch, orientation)
HITLAB_OUTPUT(Trajectory, points, warnings)
HITLAB_OUTPUT(FlightState, shot, target, warnings)
HITLAB_OUTPUT(PathHit, hit, blocked, time, point, normal, object, warnings)
HITLAB_OUTPUT(Bounce, time, point, normal, object, velocity)
HITLAB_OUTPUT(BouncePoint, time, position)
HITLAB_OUTPUT(BouncingFlight, bounces, points, position, velocity, resting, warnings)
HITLAB_OUTPUT(ClearApex, apex, warnings)
HITLAB_OUTPUT(GravityFit, gravity, velocity, warnings, fallGravityScale, riseGravity, fallGravity, riseTime,
              fallTime, gap)
HITLAB_OUTPUT(RangeArc, pitch, yaw, speed, time, impactSpeed)
HITLAB_OUTPUT(RangeRow, distance, arcs, drop, drift, windDrift, holdover, windage, sightDrop, gaveUp)
HITLAB_OUTPUT(RangeTable, rows, zero, warnings)

HITLAB_OUTPUT(SettingChange, field, from, to)
HITLAB_OUTPUT(FlightFit, input, changes, worstError, believedError, rounding, start, velocity, time,
              collision, warnings)

HITLAB_OUTPUT(TimeToKill, damagePerShot, shots, time, headshots, sustainedDps, realFireRate, expectedTime,
              time90, warnings, hitChance, expectedShots)
HITLAB_OUTPUT(KillRange, shots, from, to, time)
HITLAB_OUTPUT(KillRanges, ranges, warnings)
HITLAB_OUTPUT(KillChance, shots, time, chance)
HITLAB_OUTPUT(KillChances, points)
HITLAB_OUTPUT(WeaponFit, value, weapon, upTo)

HITLAB_OUTPUT(RayHit, hit, point, normal, distance, angle, object)
HITLAB_OUTPUT(CursorFrame, up, forward, side, orientation)
HITLAB_OUTPUT(ScreenRay, origin, direction)
HITLAB_OUTPUT(ScreenPoints, pixels)
HITLAB_OUTPUT(ScreenShape, outline, object, light)
HITLAB_OUTPUT(SceneView, grid, gridStep, faces, floor, shadows)

} // namespace hitlab::test
