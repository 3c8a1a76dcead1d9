#pragma once

#include <vector>

#include "hitlab/explosion.hpp"
#include "hitlab/scene.hpp"

// Cover is worked out from above, in the level plane through the blast: whatever that plane cuts casts a
// shadow. A floor whose top only touches it does not.

namespace hitlab {

struct BlastTarget {
  Vec3 position;
  double width = 1;
};

template <>
struct Parameters<BlastTarget> {
  static constexpr std::string_view name = "BlastTarget";
  static constexpr std::tuple rows{
      parameter(&BlastTarget::position, {.key = "position",
                                         .label = "Position",
                                         .limits = kCoordinate,
                                         .help = "The target's centre. Its height is ignored.",
                                         .dimension = Dimension::Length}),
      parameter(&BlastTarget::width,
                {.key = "width",
                 .label = "Width",
                 .limits = {0, kLargestCoordinate},
                 .help = "As seen from the blast; this decides how much of it a wall hides.",
                 .dimension = Dimension::Length}),
  };
};

struct BlastLayout {
  Vec3 blast;
  std::vector<BlastTarget> targets;
};

template <>
struct Parameters<BlastLayout> {
  static constexpr std::string_view name = "BlastLayout";
  static constexpr std::tuple rows{
      parameter(&BlastLayout::blast, {.key = "blast",
                                      .label = "Blast",
                                      .limits = kCoordinate,
                                      .help = "The centre of the explosion.",
                                      .dimension = Dimension::Length}),
      parameter(&BlastLayout::targets, {.key = "targets",
                                        .label = "Targets",
                                        .limits = {0, kMostSceneObjects},
                                        .help = "Targets don't shield each other."}),
  };
};

struct TargetDamage {
  double distance = 0;
  /// The share of its width that the blast can see.
  double exposure = 0;
  /// The curve's damage, after the cutoff, times the exposure.
  double damage = 0;
};

struct BlastDamage {
  std::vector<TargetDamage> targets;
  std::vector<Warning> warnings = {};
};

Result<BlastDamage> blastDamage(const ExplosionInput& input, const Scene& scene, const BlastLayout& layout);

struct MapArea {
  Vec3 blast;
  Vec3 from{-10, -10, -10};
  Vec3 to{10, 10, 10};
  int columns = 64;
  int rows = 64;
};

template <>
struct Parameters<MapArea> {
  static constexpr std::string_view name = "MapArea";
  static constexpr std::tuple rows{
      parameter(&MapArea::blast, std::get<0>(Parameters<BlastLayout>::rows).info),
      parameter(&MapArea::from, {.key = "from",
                                 .label = "From",
                                 .limits = kAnySign,
                                 .help = "The corner at the first row and column.",
                                 .dimension = Dimension::Length}),
      parameter(&MapArea::to, {.key = "to",
                               .label = "To",
                               .limits = kAnySign,
                               .help = "The opposite corner.",
                               .dimension = Dimension::Length}),
      parameter(&MapArea::columns,
                {.key = "columns", .label = "Columns", .limits = {1, 512}, .help = "Cells along X."}),
      parameter(
          &MapArea::rows,
          {.key = "rows", .label = "Rows", .limits = {1, 512}, .help = "Cells along the other level axis."}),
  };
};

struct DamageMap {
  /// At the middle of each cell, row by row; 0 in shadow.
  std::vector<float> damage;
};

Result<DamageMap> damageMap(const ExplosionInput& input, const Scene& scene, const MapArea& area);

} // namespace hitlab
