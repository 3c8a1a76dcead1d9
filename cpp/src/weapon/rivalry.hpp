#pragma once

#include <optional>
#include <span>
#include <vector>

#include "weapon/duel.hpp"

namespace hitlab {

/// Finds the weapons that another one outclasses. Every pair may have to be compared, so each weapon's
/// breakpoints against each enemy are solved once, and only when they are needed.
class Rivalry {
public:
  Rivalry(std::span<const Contender> contenders, std::span<const Enemy> enemies, double range)
      : contenders_(contenders), enemies_(enemies), range_(range),
        corners_(contenders.size() * enemies.size()) {}

  /// The first weapon that is never slower than this one, against any enemy within the range, and somewhere
  /// faster.
  std::optional<int> winnerOver(std::size_t loser);

private:
  bool beats(std::size_t winner, std::size_t loser);
  [[nodiscard]] Duel duel(std::size_t weapon, std::size_t enemy) const;
  const std::vector<double>& corners(std::size_t weapon, std::size_t enemy);

  std::span<const Contender> contenders_;
  std::span<const Enemy> enemies_;
  double range_;
  std::vector<std::vector<double>> corners_;
};

} // namespace hitlab
