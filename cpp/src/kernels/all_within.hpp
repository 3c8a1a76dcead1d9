#pragma once

#include <span>

#include "hitlab/parameter.hpp"

namespace hitlab {

/// The plain reference. NaN is within no limits.
constexpr bool within(double value, Limits limits) {
  return value >= limits.min && value <= limits.max;
}

/// `within` for every number, with SIMD.
bool allWithin(std::span<const double> numbers, Limits limits);

} // namespace hitlab
