#pragma once

#include <optional>
#include <vector>

#include "hitlab/weapon.hpp"

namespace hitlab {

/// How many shots a kill takes, with misses, spread and headshots.
struct ShotDistribution {
  /// The fewest shots that can kill.
  double first = 1;
  /// The chance that it still lives after `first` shots, and after each further one. The last is 0.
  std::vector<double> alive;
};

/// For a valid fight. `Unreachable` if it never ends, or is too long to work out.
Result<ShotDistribution> shotDistribution(const Weapon& weapon, const Enemy& enemy, const Fight& fight);

/// The sums over a distribution, taken one shot at a time.
class KillTimes {
public:
  /// The enemy has the chance `alive` of living through these shots, the last of which lands at `time`.
  void add(double shots, double time, double alive);

  double expectedTime = 0;
  double expectedShots = 0;
  std::optional<double> time90;

private:
  double alive_ = 1;
};

} // namespace hitlab
