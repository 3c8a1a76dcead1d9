#pragma once

namespace hitlab {

/// V8 rebuilds a SIMD literal at each use. Hiding a constant from the compiler keeps it in a variable.
inline double opaque(double value) {
  const volatile double hidden = value;
  return hidden;
}

} // namespace hitlab
