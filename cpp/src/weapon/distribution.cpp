// Of k hits, the headshots are binomial, which gives the chance of living through k hits. Of n shots, the
// hits are binomial too, and summing over them gives the chance of living through n shots.
#include "weapon/distribution.hpp"

#include <algorithm>

#include "math/rounding.hpp"
#include "validation/message.hpp"
#include "weapon/damage.hpp"

namespace hitlab {
namespace {

/// Too small to change a sum of chances.
constexpr double kNegligible = 1e-18;

/// After no trial, one, and so on until it is negligible: the mean of `lives(trials, successes)`.
template <class Lives>
std::vector<double> chancesOfLiving(double chance, const Lives& lives) {
  std::vector<double> result{1};
  // The binomial's terms that matter, from `fewest` successes on.
  std::vector<double> terms{1};
  std::size_t fewest = 0;
  while (result.back() > kNegligible) {
    terms.push_back(0);
    for (std::size_t index = terms.size() - 1; index > 0; --index)
      terms[index] += chance * (terms[index - 1] - terms[index]);
    terms.front() *= 1 - chance;
    if (terms.back() < kNegligible / 1000) terms.pop_back();
    if (terms.front() < kNegligible / 1000) {
      terms.erase(terms.begin());
      ++fewest;
    }
    double sum = 0;
    for (std::size_t index = 0; index < terms.size(); ++index)
      sum += terms[index] * lives(result.size(), fewest + index);
    result.push_back(std::min(sum, result.back()));
  }
  result.back() = 0;
  return result;
}

} // namespace

Result<ShotDistribution> shotDistribution(const Weapon& weapon, const Enemy& enemy, const Fight& fight) {
  const double body = shotDamage(weapon, enemy, fight.distance);
  const double head = shotDamage(weapon, enemy, fight.distance, weapon.headshotMultiplier);
  const double share = fight.headshotShare;
  const double mean =
      std::lerp(std::min(body, enemy.health), std::min(head, enemy.health), share) * fight.accuracy;
  if (mean * kMostCountedHits < enemy.health)
    return unreachable(fight.accuracy == 0 ? "accuracy" : "headshotShare",
                       {"At this accuracy and headshot share, it never kills."});
  if (fight.accuracy == 1 && (share == 0 || share == 1 || head == body))
    return ShotDistribution{hitsFor(enemy.health, share == 1 ? head : body), {0}};
  if (mean * kMostChancyShots < enemy.health) {
    return unreachable("accuracy", {"With misses and headshots it takes over ", double{kMostChancyShots},
                                    " shots, which is too many to work out their chances."});
  }
  const std::vector<double> afterHits = chancesOfLiving(share, [&](std::size_t hits, std::size_t heads) {
    const double damage = static_cast<double>(heads) * head + static_cast<double>(hits - heads) * body;
    return damage < kForgiven * enemy.health ? 1.0 : 0.0;
  });
  std::vector<double> alive = chancesOfLiving(fight.accuracy, [&](std::size_t /*shots*/, std::size_t hits) {
    return hits < afterHits.size() ? afterHits[hits] : 0;
  });
  alive.erase(alive.begin());
  return ShotDistribution{1, std::move(alive)};
}

} // namespace hitlab
