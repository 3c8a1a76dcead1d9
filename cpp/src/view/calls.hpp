#pragma once

#include "hitlab/camera.hpp"
#include "validation/call.hpp"

namespace hitlab {

HITLAB_OUTPUT(ScreenRay, origin, direction);
HITLAB_OUTPUT(ScreenShape, outline, object, light);
HITLAB_OUTPUT(SceneView, grid, gridStep, faces, floor, shadows);
HITLAB_OUTPUT(ScreenPoints, pixels);

namespace view_calls {
inline constexpr std::tuple kCalls{
    HITLAB_CALL(screenRay),
    HITLAB_CALL(viewScene),
    HITLAB_CALL(screenPoints, "points"),
};
} // namespace view_calls

} // namespace hitlab
