#pragma once

#include "hitlab/aim_analysis.hpp"

namespace hitlab {

struct ConversionPace {
  /// How many times faster `convertAim` makes all motion, so that arcs keep their shape under the new
  /// gravity.
  double pace = 1;
};

Result<ConversionPace> conversionPace(const AimInput& input, const ConvertOptions& options);

} // namespace hitlab
