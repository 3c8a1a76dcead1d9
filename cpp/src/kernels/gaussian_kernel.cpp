// Loops without branches or calls, which compilers turn into SIMD.

#include "kernels/gaussian_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

#include "kernels/opaque.hpp"

namespace hitlab {
namespace {

/// 2^x for x <= 0, to 2e-14, and 0 where that would be subnormal.
class PowerOfTwo {
public:
  double operator()(double x) const {
    // Adding 1.5 x 2^52 rounds to a whole number and leaves it in the low bits; 1023 is the exponent's bias.
    const double bounded = std::max(x, floor_);
    const double shifted = bounded + rounder_;
    const double r = bounded - (shifted - rounder_);
    const double r2 = r * r;
    const double odd = r * (odd_[0] + r2 * odd_[1]);
    const double even = even_[0] + r2 * (even_[1] + r2 * even_[2]);
    return (even + odd) / (even - odd) * std::bit_cast<double>(std::bit_cast<std::uint64_t>(shifted) << 52U);
  }

private:
  // odd / even is (2^r - 1) / (2^r + 1), interpolated at the nine Chebyshev nodes of [-1/2, 1/2].
  std::array<double, 2> odd_{opaque(0.346573590279873), opaque(0.003963302416241092)};
  std::array<double, 3> even_{opaque(1), opaque(0.05147342462740591), opaque(0.00013725456674330426)};
  double floor_ = opaque(-1023);
  double rounder_ = opaque(0x1.8p52 + 1023);
};

} // namespace

void gaussianDamages(const ExplosionInput blast, std::span<double> values) {
  const double bell = -0.5 * std::numbers::log2e / (blast.sigma * blast.sigma);
  const double fade = blast.falloff * std::numbers::log2e;
  const auto gapAt = [&](double distance) {
    return std::max(distance, blast.targetRadius) - blast.targetRadius;
  };
  // Short loops keep their values in registers, where one long one would spill.
  if (blast.tail == Tail::Smooth) {
    for (double& value : values) {
      const double gap = gapAt(value);
      value = bell * square(gap - blast.mu) - fade * (std::max(gap, blast.maxDistance) - blast.maxDistance);
    }
  } else {
    // 2000 halvings leave exactly 0.
    const double drop = blast.tail == Tail::Cut ? -2000 : 0;
    for (double& value : values) {
      const double gap = gapAt(value);
      value =
          gap > blast.maxDistance ? drop - fade * (gap - blast.maxDistance) : bell * square(gap - blast.mu);
    }
  }
  const PowerOfTwo powerOfTwo;
  for (double& value : values) {
    const double damage = blast.maxDamage * powerOfTwo(value);
    value = damage > blast.cutoff ? damage : 0;
  }
}

} // namespace hitlab
