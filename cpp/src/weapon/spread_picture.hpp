#pragma once

#include <vector>

#include "hitlab/weapon.hpp"
#include "weapon/silhouette.hpp"

namespace hitlab {

inline constexpr int kMostPicturedShots = 60;

struct PicturedShot {
  int shot = 1;
};

template <>
struct Parameters<PicturedShot> {
  static constexpr std::string_view name = "PicturedShot";
  static constexpr std::tuple rows{
      parameter(&PicturedShot::shot, {.key = "shot", .label = "Shot", .limits = {1, kMostPicturedShots}})};
};

struct ShotSpread {
  /// In degrees.
  double spread = 0;
  /// At the enemy's distance.
  double radius = 0;
  /// The chances of a pellet, by where its shot is aimed.
  ByPlace atBody;
  ByPlace atHead;
};

struct SpreadPicture {
  Silhouette silhouette;
  /// The shots of one magazine if the spread grows, and else the first alone.
  std::vector<ShotSpread> shots;
  /// Even samples of the pictured shot's pattern: right of the aim point, above it, right again and so on.
  std::vector<float> pellets;
};

/// All that the page's picture of the enemy shows. Past the last of `shots`, that one is pictured.
Result<SpreadPicture> spreadPicture(const Weapon& weapon, const Enemy& enemy, const Fight& fight,
                                    const PicturedShot& pictured);

} // namespace hitlab
