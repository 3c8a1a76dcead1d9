#pragma once

#include "aim/aftermath.hpp"
#include "aim/convert.hpp"
#include "aim/free_flight.hpp"
#include "aim/shown_facts.hpp"
#include "aim/throw_range.hpp"
#include "hitlab/aim.hpp"
#include "hitlab/aim_analysis.hpp"
#include "hitlab/aim_in_scene.hpp"
#include "hitlab/bounce.hpp"
#include "hitlab/jump.hpp"
#include "hitlab/range_table.hpp"
#include "hitlab/trajectory.hpp"
#include "validation/call.hpp"

namespace hitlab {

HITLAB_OUTPUT(Shot, velocity, muzzleVelocity, speed, pitch, yaw, time, apex, apexTime, apexPoint, miss,
              hitPoint, impactSpeed, impactAngle);
HITLAB_OUTPUT(Aim, shots, warnings);
HITLAB_OUTPUT(TrajectoryPoint, time, position, velocity, speed, pitch, orientation);
HITLAB_OUTPUT(Trajectory, points, warnings);
HITLAB_OUTPUT(FlightState, shot, target, warnings);
HITLAB_OUTPUT(TextbookShot, velocity, time, miss, missPoint, targetPoint, landingTime, landingPoint,
              shortfall);
HITLAB_OUTPUT(TextbookAim, shots, warnings);
HITLAB_OUTPUT(Reach, envelope, maxRange, bestPitch, maxRangePoint, warnings);
HITLAB_OUTPUT(FlightCoefficients, gravity, up, tickRate, decayRate, launchPerCoast, gravityPerFall,
              gravityPerCoast, stopsDead);
HITLAB_OUTPUT(ConvertedAim, input);
HITLAB_OUTPUT(PathHit, hit, blocked, time, point, normal, object, warnings);
HITLAB_OUTPUT(Bounce, time, point, normal, object, velocity);
HITLAB_OUTPUT(BouncePoint, time, position);
HITLAB_OUTPUT(BouncingFlight, bounces, points, position, velocity, resting, warnings);
HITLAB_OUTPUT(FreeFlight, whole, lands, closest, shortfall);
HITLAB_OUTPUT(ClearApex, apex, warnings);
HITLAB_OUTPUT(ConvertedScene, scene);
HITLAB_OUTPUT(GravityFit, gravity, velocity, warnings, fallGravityScale, riseGravity, fallGravity, riseTime,
              fallTime, gap);
HITLAB_OUTPUT(RangeArc, pitch, yaw, speed, time, impactSpeed);
HITLAB_OUTPUT(RangeRow, distance, arcs, drop, drift, windDrift, holdover, windage, sightDrop, gaveUp);
HITLAB_OUTPUT(RangeTable, rows, zero, warnings);
HITLAB_OUTPUT(AirFacts, terminalSpeed, drag, longestFlight);
HITLAB_OUTPUT(ShotFacts, right, lead, drift, engineVelocity, burnoutTime, burnoutPoint);
HITLAB_OUTPUT(ThrownDummy, blow, points, distance, lands, rise);
HITLAB_OUTPUT(Aftermath, bouncing, time, point, edge, flash, dummies, duration, warnings, burnoutPoint);
HITLAB_OUTPUT(PlaybackFrame, position, velocity, dummies);
HITLAB_OUTPUT(AftermathPlayback, frames);
HITLAB_OUTPUT(ConversionPace, pace);
HITLAB_OUTPUT(ThrowRange, range);

namespace aim_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(aim),
    HITLAB_CALL(trajectory),
    HITLAB_CALL(flightState),
    HITLAB_CALL(textbookAim),
    HITLAB_CALL(reach),
    HITLAB_CALL(flightLaw),
    HITLAB_CALL(convertAim),
    HITLAB_CALL(pathHit),
    HITLAB_CALL(clearApex),
    HITLAB_CALL(convertScene),
    HITLAB_CALL(fitGravity),
    HITLAB_CALL(rangeTable),
    HITLAB_CALL(bounce),
    HITLAB_PAGE_CALL(freeFlight),
    HITLAB_PAGE_CALL(airFacts),
    HITLAB_PAGE_CALL(shotFacts),
    HITLAB_PAGE_CALL(aftermath),
    HITLAB_PAGE_CALL(aftermathPlayback),
    HITLAB_PAGE_CALL(conversionPace),
    HITLAB_PAGE_CALL(throwRange),
};
} // namespace aim_calls

} // namespace hitlab
