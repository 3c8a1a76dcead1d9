#pragma once

#include <array>
#include <cstdint>

#include "hitlab/explosion.hpp"

namespace hitlab {

/// The branches of the damage curves.
enum class DamageBranch : std::uint8_t {
  Outside,
  Bell,
  SmoothTail,
  RestartTail,
  Inner,
  InverseSquare,
  Radial,
  Drawn
};

template <>
struct Choices<DamageBranch> {
  static constexpr std::string_view name = "DamageBranch";
  static constexpr std::array list{Choice{.key = "outside"},     Choice{.key = "bell"},
                                   Choice{.key = "smooth-tail"}, Choice{.key = "restart-tail"},
                                   Choice{.key = "inner"},       Choice{.key = "inverse-square"},
                                   Choice{.key = "radial"},      Choice{.key = "drawn"}};
};

/// How the damage at one distance comes about, for a page that writes the formula out.
struct DamageRule {
  DamageBranch branch = DamageBranch::Outside;
  /// The distance to the target's surface.
  double gap = 0;
  /// Whether the cutoff takes what the branch gives.
  bool cutOff = false;
  /// On a drawn curve, the one or two points that it comes from.
  std::vector<DamagePoint> points = {};
};

Result<DamageRule> damageRule(const ExplosionInput& input);

} // namespace hitlab
