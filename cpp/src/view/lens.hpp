#pragma once

#include "hitlab/camera.hpp"

namespace hitlab {

/// A valid camera as a frame in the caller's axes. Its own space has x right, y up and z ahead.
struct Lens {
  explicit Lens(const Camera& camera);

  [[nodiscard]] Vec3 toOwnSpace(Vec3 point) const {
    const Vec3 offset = point - eye;
    return {dot(offset, right), dot(offset, upward), dot(offset, ahead)};
  }

  /// For a point in its own space, at or beyond `near`.
  [[nodiscard]] ScreenPoint toPixel(Vec3 own) const;
  [[nodiscard]] ScreenRay rayThrough(ScreenPoint pixel) const;

  bool perspective;
  Vec3 eye;
  Vec3 right;
  Vec3 upward;
  Vec3 ahead;
  ScreenPoint middle;
  /// Pixels in a unit of length: at a depth of 1 in perspective, and everywhere otherwise.
  double scale;
  double near;
};

} // namespace hitlab
