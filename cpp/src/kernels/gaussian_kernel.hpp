#pragma once

#include <cmath>
#include <span>

#include "hitlab/explosion.hpp"
#include "math/vector_math.hpp"

namespace hitlab {

/// The plain reference: a Gaussian's damage before the cutoff, at a gap from the target's surface.
inline double gaussianDamage(const ExplosionInput& blast, double gap) {
  const double bell = -0.5 * square((gap - blast.mu) / blast.sigma);
  if (gap <= blast.maxDistance) return blast.maxDamage * std::exp(bell);
  if (blast.tail == Tail::Cut) return 0;
  const double fade = -blast.falloff * (gap - blast.maxDistance);
  return blast.maxDamage * std::exp(blast.tail == Tail::Smooth ? bell + fade : fade);
}

/// Replaces each distance between centres with its damage after the cutoff, to 1e-12, with SIMD. `blast` is a
/// copy, so that the compiler knows that writing a value can't change it.
void gaussianDamages(ExplosionInput blast, std::span<double> values);

} // namespace hitlab
