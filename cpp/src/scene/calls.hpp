#pragma once

#include "hitlab/geometry.hpp"
#include "hitlab/scene.hpp"
#include "validation/call.hpp"

namespace hitlab {

HITLAB_OUTPUT(RayHit, hit, point, normal, distance, angle, object);
HITLAB_OUTPUT(PlaneProjection, vector);
HITLAB_OUTPUT(SignedAngle, angle);
HITLAB_OUTPUT(CursorFrame, up, forward, side, orientation);

namespace scene_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(raycast),
    HITLAB_CALL(projectOnPlane),
    HITLAB_CALL(signedAngle),
    HITLAB_CALL(cursorFrame),
};
} // namespace scene_calls

} // namespace hitlab
