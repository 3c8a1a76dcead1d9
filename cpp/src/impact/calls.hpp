#pragma once

#include "hitlab/impact.hpp"
#include "hitlab/impact_goals.hpp"
#include "hitlab/impulse.hpp"
#include "impact/push_facts.hpp"
#include "impact/shown_goals.hpp"
#include "validation/call.hpp"

namespace hitlab {

HITLAB_OUTPUT(Impact, force, impulse, attenuation, effectiveMagnitude, angleFactor, restitutionFactor,
              inverseMass, warnings);
HITLAB_OUTPUT(ImpactTableRow, magnitude, forces);
HITLAB_OUTPUT(ImpactTable, masses, rows, currentRow, currentColumn);
HITLAB_OUTPUT(ImpactCurvePoint, angle, force, comparisonForce);
HITLAB_OUTPUT(ImpactCurve, points);
HITLAB_OUTPUT(ImpactFit, magnitude);
HITLAB_OUTPUT(BreakingLimits, distance, angle);
HITLAB_OUTPUT(EngineImpulse, impulse, force, velocityChange);
HITLAB_OUTPUT(ImpulseResponse, velocityChange, angularVelocityChange, warnings);
HITLAB_OUTPUT(PushFacts, takesImpulse, forceTime, spin, spinUnit);

namespace impact_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(impact),          HITLAB_CALL(impactTable),           HITLAB_CALL(impactCurve),
    HITLAB_CALL(fitImpact),       HITLAB_CALL(breakingLimits),        HITLAB_CALL(engineImpulse),
    HITLAB_CALL(impulseResponse), HITLAB_PAGE_CALL(roundedImpactFit), HITLAB_PAGE_CALL(pushFacts),
};
} // namespace impact_calls

} // namespace hitlab
