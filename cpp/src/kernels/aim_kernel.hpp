#pragma once

#include <cmath>
#include <span>

#include "hitlab/batch.hpp"

namespace hitlab {

/// In `reachable`, marks a target that the kernel leaves to the solver.
inline constexpr std::uint8_t kUndecided = 2;

/// A given speed, with no ticks or damping and nothing moving, so that flight times solve a quadratic in t².
struct TextbookGun {
  Vec3 origin;
  /// Gravity, reversed. It has no x part.
  Vec3 lift;
  double speed = 0;
};

/// The plain reference: the velocity of the earlier shot, or NaN for a target out of reach.
inline Vec3 earliestVelocity(const TextbookGun& gun, Vec3 target) {
  const Vec3 offset = target - gun.origin;
  // g² t⁴ / 4 - spare t² + distance² = 0, in the form in which nothing cancels in the earlier root.
  const double spare = gun.speed * gun.speed - dot(gun.lift, offset);
  const double discriminant = spare * spare - dot(gun.lift, gun.lift) * dot(offset, offset);
  const double time = std::sqrt(2 * dot(offset, offset) / (spare + std::sqrt(discriminant)));
  return offset / time + (time / 2) * gun.lift;
}

/// The same with SIMD, into the batch. Returns whether it left no target undecided.
bool aimInClosedForm(const TextbookGun& gun, std::span<const double> targets, const AimBatch& batch);

} // namespace hitlab
