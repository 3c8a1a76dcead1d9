#pragma once

#include <cstdint>

#include "weapon/cadence.hpp"
#include "weapon/silhouette.hpp"

namespace hitlab {

enum class AimPoint : std::uint8_t { Body, Head };

/// A point of the enemy's plane, to the right of the aim point and above it.
struct Offset {
  double right = 0;
  double up = 0;
};

/// Where one shot's pellets can land on the enemy's plane.
class Scatter {
public:
  /// The spread is in degrees.
  Scatter(SpreadPattern pattern, double spread, double distance);

  /// The pattern's radius, its sigma, or half of its side.
  [[nodiscard]] double radius() const { return radius_; }

  [[nodiscard]] ByPlace chances(const Silhouette& silhouette, AimPoint aim) const;

  /// Where a pellet lands, from two numbers that are uniform from 0 up to 1.
  [[nodiscard]] Offset offsetOf(double u, double v) const;

private:
  [[nodiscard]] double chanceInColumn(double width, double bottom, double top) const;
  [[nodiscard]] double chanceInQuadrant(double right, double up) const;
  [[nodiscard]] double chanceInWedge(double across, double along) const;

  SpreadPattern pattern_;
  double angle_;
  double distance_;
  double radius_;
};

/// Whether any pellet can leave the line of aim.
inline bool scatters(const Weapon& weapon) {
  return weapon.spread > 0 || (weapon.bloom > 0 && weapon.maxSpread > 0);
}

/// Whether some shot may have more spread than the first.
inline bool blooms(const Weapon& weapon, const Cadence& cadence) {
  return std::min(weapon.bloom, weapon.maxSpread - weapon.spread) > weapon.recovery * cadence.shortestGap();
}

inline double nextSpread(const Weapon& weapon, double spread, double gap) {
  return std::max(weapon.spread, std::min(weapon.maxSpread, spread + weapon.bloom) - weapon.recovery * gap);
}

} // namespace hitlab
