#pragma once

#include <functional>
#include <vector>

#include "hitlab/explosion_goals.hpp"
#include "math/stretch.hpp"

namespace hitlab {

/// A distance beyond any that an input can give. A range that ends here has no end.
inline constexpr double kEndless = 4 * kLargest;
inline constexpr double kMostCountedHits = 1e15;
inline constexpr double kMostBandedHits = 1e9;

/// Damage against distance, of a blast or a weapon.
struct DamageCurve {
  std::function<double(double)> damageAt;
  /// Sorted, from 0. Between neighbours, damage only rises or only falls.
  std::vector<double> turns;
};

/// Keeps the list sorted, and each distance in it once.
void addDistance(std::vector<double>& distances, double distance);

double hitsFor(double health, double damage);

double mostDamageOf(const DamageCurve& curve);

/// Where damage is at least `least`, nearest first, ends included. One that holds at the last turn ends at
/// `kEndless`.
std::vector<Stretch> stretchesWithDamage(const DamageCurve& curve, double least);

/// Where each of `count` numbers of hits kills, nearest first. The first number's bands include those of
/// fewer hits.
std::vector<KillBand> killBands(const DamageCurve& curve, double health, int fewest, int count);

} // namespace hitlab
