#pragma once

#include "flight/path.hpp"
#include "hitlab/aim_in_scene.hpp"

namespace hitlab {

/// The first surface of a valid scene that a ball on the path touches, up to `time`.
PathHit firstHit(const Path& path, double time, const Scene& scene, double radius);

} // namespace hitlab
