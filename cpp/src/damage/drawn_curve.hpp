#pragma once

#include <cmath>
#include <span>

#include "hitlab/damage_point.hpp"

namespace hitlab {

/// The points on each side of a distance, whatever their order. Of several at one distance, the first listed
/// is met on the way there and the last is left from.
struct Neighbours {
  /// The farthest that is nearer, and the nearest that is not.
  const DamagePoint* before = nullptr;
  const DamagePoint* after = nullptr;

  Neighbours(std::span<const DamagePoint> points, double distance) {
    for (const DamagePoint& point : points) {
      if (point.distance < distance) {
        if (before == nullptr || point.distance >= before->distance) before = &point;
      } else if (after == nullptr || point.distance < after->distance) {
        after = &point;
      }
    }
  }

  /// On the straight line between them, or the only one's; 0 without either.
  [[nodiscard]] double damageAt(double distance) const {
    if (before == nullptr) return after == nullptr ? 0 : after->damage;
    if (after == nullptr) return before->damage;
    return std::lerp(before->damage, after->damage,
                     (distance - before->distance) / (after->distance - before->distance));
  }
};

} // namespace hitlab
