#include "kernels/all_within.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace hitlab {

bool allWithin(std::span<const double> numbers, Limits limits) {
  // The distance from each number to its clamped self is 0 within the limits, and NaN for a NaN. Gathering
  // its bits, with no early exit, is a form that compilers turn into SIMD. Only the sign of 0 is left out.
  std::uint64_t outside = 0;
  for (const double number : numbers) {
    const double raised = std::max(number, limits.min);
    outside |= std::bit_cast<std::uint64_t>(number - std::min(raised, limits.max));
  }
  return (outside << 1U) == 0;
}

} // namespace hitlab
