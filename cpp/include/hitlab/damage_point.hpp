#pragma once

#include "hitlab/parameter.hpp"

namespace hitlab {

inline constexpr int kMostDamagePoints = 64;

struct DamagePoint {
  double distance = 0;
  double damage = 0;
};

template <>
struct Parameters<DamagePoint> {
  static constexpr std::string_view name = "DamagePoint";
  static constexpr std::tuple rows{
      parameter(&DamagePoint::distance,
                {.key = "distance",
                 .label = "Distance",
                 .limits = kNotNegative,
                 .help = "Points may come in any order. Two at one distance make a step.",
                 .dimension = Dimension::Length}),
      parameter(&DamagePoint::damage, {.key = "damage",
                                       .label = "Damage",
                                       .limits = kNotNegative,
                                       .help = "The damage at that distance."}),
  };
};

} // namespace hitlab
