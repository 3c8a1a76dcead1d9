#pragma once

namespace hitlab {

/// V8 rebuilds a SIMD literal at each use. A constant that is hidden from the compiler stays in a variable.
inline double opaque(double value) {
  const volatile double hidden = value;
  return hidden;
}

} // namespace hitlab
