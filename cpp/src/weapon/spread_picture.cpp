#include "weapon/spread_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "validation/validate.hpp"
#include "weapon/damage.hpp"
#include "weapon/spread.hpp"

namespace hitlab {
namespace {

constexpr int kPellets = 150;
constexpr int kShotsWithoutMagazine = 30;

} // namespace

Result<SpreadPicture> spreadPicture(const Weapon& weapon, const Enemy& enemy, const Fight& fight,
                                    const PicturedShot& pictured) {
  if (auto error = validateFight(weapon, enemy, fight)) return *error;
  if (auto error = validate(pictured)) return *error;
  const Cadence cadence(weapon, fight);
  const int count = blooms(weapon, cadence)
                        ? std::min(weapon.magazine.value_or(kShotsWithoutMagazine), kMostPicturedShots)
                        : 1;
  SpreadPicture picture;
  picture.silhouette = silhouetteOf(enemy, fight.engine);
  double spread = weapon.spread;
  for (int shot = 1; shot <= count; ++shot) {
    const Scatter scatter(weapon.spreadPattern, spread, fight.distance);
    picture.shots.push_back({spread, scatter.radius(), scatter.chances(picture.silhouette, AimPoint::Body),
                             scatter.chances(picture.silhouette, AimPoint::Head)});
    // A golden-ratio lattice covers the pattern evenly, and doesn't flicker as random numbers would.
    for (int pellet = 0; shot == std::min(pictured.shot, count) && pellet < kPellets; ++pellet) {
      const auto [right, up] =
          scatter.offsetOf((pellet + 0.5) / kPellets, std::fmod(pellet * std::numbers::phi, 1));
      picture.pellets.insert(picture.pellets.end(), {static_cast<float>(right), static_cast<float>(up)});
    }
    spread = nextSpread(weapon, spread, cadence.gapAfter(shot));
  }
  return picture;
}

} // namespace hitlab
