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
        speed_(weapon.projectileSpeed), charge_(inTicks(weapon.chargeTime, fight)),
        gap_(inTicks(60 / weapon.fireRate, fight)) {
    const double afterBurst =
        weapon.burst > 1 && weapon.burstDelay ? inTicks(*weapon.burstDelay, fight) : gap_;
    const double usual = std::fmod(magazine_, burst_) == 0 ? afterBurst : gap_;
    const double reload = weapon.magazine ? inTicks(weapon.reloadTime, fight) : 0;
    burstGap_ = afterBurst + charge_;
    reloadGap_ =
        (weapon.reloadStarts == ReloadStart::AfterGap ? usual + reload : std::max(usual, reload)) + charge_;
    cycle_ = withinMagazine(magazine_ - 1) + reloadGap_;
  }

  /// When the last of these shots lands. The first one's charge starts at 0.
  [[nodiscard]] double timeOf(double shots, double distance) const {
    const double magazines = std::floor((shots - 1) / magazine_);
    return charge_ + magazines * cycle_ + withinMagazine(shots - 1 - magazines * magazine_) +
           (speed_ ? distance / *speed_ : 0);
  }

  /// From this shot, counted from 1, to the next, with any reload and charge.
  [[nodiscard]] double gapAfter(int shot) const {
    const int inMagazine = shot % static_cast<int>(magazine_);
    if (inMagazine == 0) return reloadGap_;
    return inMagazine % static_cast<int>(burst_) == 0 ? burstGap_ : gap_;
  }

  [[nodiscard]] double shortestGap() const { return std::min({gapAfter(1), burstGap_, reloadGap_}); }
  [[nodiscard]] double shotsPerSecond() const { return magazine_ / cycle_; }
  [[nodiscard]] double fireRate() const { return 60 / (burst_ > 1 ? gap_ : burstGap_); }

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
  double charge_;
  double gap_;
  double burstGap_ = 0;
  double reloadGap_ = 0;
  double cycle_ = 0;
};

} // namespace hitlab
