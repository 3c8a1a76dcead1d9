#pragma once

#include "hitlab/parameter.hpp"

namespace hitlab {

/// A value is multiplied by these powers of the change of length and of the change of pace. The page's rows
/// carry the same powers, so that it converts every value as the core does.
struct UnitPowers {
  int length = 0;
  int pace = 0;
};

constexpr UnitPowers powersOf(Dimension dimension) {
  switch (dimension) {
  case Dimension::Length:
    return {1, 0};
  case Dimension::PerLength:
    return {-1, 0};
  case Dimension::Speed:
    return {1, 1};
  case Dimension::Acceleration:
  case Dimension::Force:
    return {1, 2};
  case Dimension::Time:
    return {0, -1};
  case Dimension::None:
  case Dimension::Direction:
    break;
  }
  return {};
}

} // namespace hitlab
