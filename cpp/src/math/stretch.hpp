#pragma once

namespace hitlab {

/// A closed interval of distance.
struct Stretch {
  double from = 0;
  double to = 0;
};

} // namespace hitlab
