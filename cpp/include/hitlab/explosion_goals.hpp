#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hitlab/explosion.hpp"

namespace hitlab {

struct KillOptions {
  double health = 60;
  int mostHits = 8;
};

template <>
struct Parameters<KillOptions> {
  static constexpr std::string_view name = "KillOptions";
  static constexpr std::tuple rows{
      parameter(&KillOptions::health, {.key = "health",
                                       .label = "Health",
                                       .limits = kPositive,
                                       .help = "The damage that kills the target."}),
      parameter(&KillOptions::mostHits, {.key = "mostHits",
                                         .label = "Most Hits",
                                         .limits = {1, 50},
                                         .help = "Bands that take more hits are left out."}),
  };
};

struct KillBand {
  int hits = 0;
  double from = 0;
  /// Absent when the band never ends.
  std::optional<double> to;
};

struct HitsToKill {
  /// At the input's distance; absent when there is no damage, or it would take over 1e15 hits.
  std::optional<double> hits;
  /// The fewest decimals, from 2 up, with which the damage still reads as that many hits.
  int damageDecimals = 2;
  /// The farthest distance at which one hit kills; absent when none does, or there is no farthest.
  std::optional<double> lethalRadius;
  /// Nearest first. A curve that rises can have several with the same count.
  std::vector<KillBand> bands;
};

/// Counts from unrounded damage. Only a shortfall of one part in 1e12, the arithmetic's own error, is
/// forgiven.
Result<HitsToKill> hitsToKill(const ExplosionInput& input, const KillOptions& options = {});

struct DamageGoal {
  double wantedDamage = 50;
  double wantedDistance = 8;
};

template <>
struct Parameters<DamageGoal> {
  static constexpr std::string_view name = "DamageGoal";
  static constexpr std::tuple rows{
      parameter(&DamageGoal::wantedDamage, {.key = "wantedDamage",
                                            .label = "Wanted Damage",
                                            .limits = kNotNegative,
                                            .help = "The damage that the curve should give."}),
      parameter(&DamageGoal::wantedDistance, {.key = "wantedDistance",
                                              .label = "At Distance",
                                              .limits = kNotNegative,
                                              .help = "Where it should give that damage.",
                                              .dimension = Dimension::Length}),
  };
};

struct ExplosionFit {
  /// The model's shape: "sigma", "exponent", or "innerRadius" for the inverse square.
  std::string field;
  double value = 0;
};

/// The shape that puts the curve through the goal, or an `Unreachable` error with the reason.
Result<ExplosionFit> fitExplosion(const ExplosionInput& input, const DamageGoal& goal = {});

} // namespace hitlab
