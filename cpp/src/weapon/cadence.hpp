#pragma once

#include <algorithm>
#include <cmath>

#include "hitlab/weapon.hpp"

namespace hitlab {

/// When each shot is fired, with every gap rounded up to whole ticks.
class Cadence {
public:
  Cadence(const Weapon& weapon, const Fight& fight)
      : burst_(weapon.burst), magazine_(weapon.magazine.value_or(weapon.burst)),
        speed_(weapon.projectileSpeed), gap_(inTicks(60 / weapon.fireRate, fight)),
        burstGap_(weapon.burst > 1 && weapon.burstDelay ? inTicks(*weapon.burstDelay, fight) : gap_) {
    const double usual = std::fmod(magazine_, burst_) == 0 ? burstGap_ : gap_;
    cycle_ = withinMagazine(magazine_ - 1) +
             std::max(usual, weapon.magazine ? inTicks(weapon.reloadTime, fight) : 0);
  }

  /// When the last of these shots lands. The first is fired at 0.
  [[nodiscard]] double timeOf(double shots, double distance) const {
    const double magazines = std::floor((shots - 1) / magazine_);
    return magazines * cycle_ + withinMagazine(shots - 1 - magazines * magazine_) +
           (speed_ ? distance / *speed_ : 0);
  }

  [[nodiscard]] double shotsPerSecond() const { return magazine_ / cycle_; }
  [[nodiscard]] double fireRate() const { return 60 / gap_; }

private:
  /// A tenth of a second is six ticks at 60 Hz, however the division rounds.
  static double inTicks(double gap, const Fight& fight) {
    return fight.tickRate ? std::ceil(gap * *fight.tickRate * (1 - 1e-9)) / *fight.tickRate : gap;
  }

  [[nodiscard]] double withinMagazine(double gaps) const {
    const double bursts = std::floor(gaps / burst_);
    return (gaps - bursts) * gap_ + bursts * burstGap_;
  }

  double burst_;
  /// Without a magazine, the cycle is one burst.
  double magazine_;
  std::optional<double> speed_;
  double gap_;
  double burstGap_;
  double cycle_ = 0;
};

} // namespace hitlab
