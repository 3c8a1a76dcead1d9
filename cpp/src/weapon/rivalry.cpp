#include "weapon/rivalry.hpp"

#include <algorithm>

namespace hitlab {
namespace {

constexpr int kSamples = 64;

/// Between neighbours, the time to kill is a straight line. Past the breakpoints that `killRanges` lists, the
/// steps are only sampled.
std::vector<double> cornersOf(const Duel& duel, double range) {
  const auto [bands, isCut] = shotBands(curveOf(duel.contender.weapon, duel.enemy, range), duel.enemy.health);
  std::vector<double> distances{0, range};
  for (const KillBand& band : bands) {
    const double to = band.to.value_or(range);
    for (const double end : {std::nextafter(band.from, 0.0), band.from, to, std::nextafter(to, kEndless)})
      addDistance(distances, std::min(end, range));
  }
  for (int sample = 1; isCut && sample < kSamples; ++sample)
    addDistance(distances, range * sample / kSamples);
  return distances;
}

} // namespace

std::optional<int> Rivalry::winnerOver(std::size_t loser) {
  for (std::size_t other = 0; other < contenders_.size(); ++other) {
    if (other != loser && beats(other, loser)) return static_cast<int>(other);
  }
  return std::nullopt;
}

bool Rivalry::beats(std::size_t winner, std::size_t loser) {
  bool isFaster = false;
  const auto holdsAt = [&](std::size_t enemy, std::span<const double> distances) {
    return std::ranges::none_of(distances, [&](double distance) {
      const double own = duel(winner, enemy).valueAt(distance);
      const double other = duel(loser, enemy).valueAt(distance);
      isFaster = isFaster || isLess(own, other);
      return isLess(other, own);
    });
  };
  // Most pairs are told apart by the two ends of the range.
  for (std::size_t enemy = 0; enemy < enemies_.size(); ++enemy) {
    if (!holdsAt(enemy, std::array{0.0, range_})) return false;
  }
  for (std::size_t enemy = 0; enemy < enemies_.size(); ++enemy) {
    if (!holdsAt(enemy, corners(winner, enemy)) || !holdsAt(enemy, corners(loser, enemy))) return false;
  }
  return isFaster;
}

Duel Rivalry::duel(std::size_t weapon, std::size_t enemy) const {
  return {contenders_[weapon], enemies_[enemy], WeaponMeasure::Time};
}

const std::vector<double>& Rivalry::corners(std::size_t weapon, std::size_t enemy) {
  std::vector<double>& known = corners_[weapon * enemies_.size() + enemy];
  if (known.empty()) known = cornersOf(duel(weapon, enemy), range_);
  return known;
}

} // namespace hitlab
