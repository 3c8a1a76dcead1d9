#pragma once

#include <optional>
#include <vector>

#include "hitlab/aim_analysis.hpp"
#include "hitlab/scene.hpp"
#include "hitlab/trajectory.hpp"

namespace hitlab {

/// Without a hit, `time` and `point` are the end of the flight.
struct PathHit {
  bool hit = false;
  /// Whether the hit is over a millimetre short of the end, so that a target on a surface doesn't block its
  /// own shot. A ball may land on that surface up to its own width short.
  bool blocked = false;
  double time = 0;
  /// The position of the shot's centre.
  Vec3 point;
  Vec3 normal;
  /// The index in `objects`; absent for the ground.
  std::optional<int> object;
  std::vector<Warning> warnings = {};
};

/// The first surface that a flight enters. The path is solved, not sampled, so no wall is too thin. A physics
/// body with a radius gets the warning `grazes` if it passes within 2 cm of an object.
Result<PathHit> pathHit(const AimInput& input, const Scene& scene, const Launch& launch = {});

struct ClearApex {
  double apex = 0;
  std::vector<Warning> warnings = {};
};

/// A low, round `apex` whose shot gets to the target and grazes nothing, out of 64 tried; else `Unreachable`.
Result<ClearApex> clearApex(const AimInput& input, const Scene& scene);

struct ConvertedScene {
  Scene scene;
};

/// The scene that goes with `convertAim` of the same input.
Result<ConvertedScene> convertScene(const AimInput& input, const Scene& scene, const ConvertOptions& options);

} // namespace hitlab
