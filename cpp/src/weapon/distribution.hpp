#pragma once

#include <vector>

#include "hitlab/weapon.hpp"

namespace hitlab {

/// How many shots a kill takes, with misses and headshots.
struct ShotDistribution {
  /// The enemy surely lives through one shot fewer than this.
  double first = 1;
  /// The chance that it still lives after `first` shots, and after each further one. The last is 0.
  std::vector<double> alive;
};

/// For a valid fight. `Unreachable` if it never ends, or takes over `kMostChancyShots` on average.
Result<ShotDistribution> shotDistribution(const Weapon& weapon, const Enemy& enemy, const Fight& fight);

} // namespace hitlab
