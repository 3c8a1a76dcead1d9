#pragma once

#include <vector>

#include "hitlab/explosion_in_scene.hpp"

namespace hitlab {

struct LevelShadow {
  std::vector<Vec3> corners;
};

struct LevelShadows {
  std::vector<LevelShadow> shadows;
};

/// The shadows of `damageMap` as polygons, each from its object to beyond the area.
Result<LevelShadows> levelShadows(const Scene& scene, const MapArea& area);

} // namespace hitlab
