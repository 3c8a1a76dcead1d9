#include "weapon/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/vector_math.hpp"
#include "validation/validate.hpp"
#include "weapon/chart_line.hpp"
#include "weapon/leaders.hpp"
#include "weapon/rivalry.hpp"

namespace hitlab {
namespace {

constexpr double kUsualRangeMetres = 50;

double rangeOf(const Lineup& lineup, const Fight& fight) {
  double farthest = 0;
  for (const Weapon& weapon : lineup.weapons) {
    farthest = std::max(farthest, falloffDistances(weapon).back());
    // To where it has lost half of its damage, or a twentieth for a slow falloff.
    if (weapon.falloff == Falloff::Exponential && weapon.rangeModifier < 1)
      farthest =
          std::max(farthest, weapon.falloffStart +
                                 weapon.rangeStep * std::min(10.0, -1 / std::log2(weapon.rangeModifier)));
  }
  if (farthest == 0) farthest = kUsualRangeMetres / profileOf(fight.engine).unit.metres;
  const double wanted = std::max({1.1 * farthest, fight.distance, 1e-3});
  const double step = roundStep(wanted / 10);
  return lineup.chartRange.value_or(std::min(kLargestCoordinate, step * std::ceil(wanted / step)));
}

/// Lines and rivals cost far more than table cells, and a chart of hundreds of lines can't be read.
std::vector<bool> detailedWeapons(const Lineup& lineup, const std::vector<Lead>& leads) {
  std::vector<bool> detailed(lineup.weapons.size(), lineup.weapons.size() <= kMostDetailedWeapons);
  const auto add = [&](int place) {
    if (std::cmp_less(place, detailed.size())) detailed[static_cast<std::size_t>(place)] = true;
  };
  if (lineup.chosen) add(*lineup.chosen);
  for (const Lead& lead : leads) {
    if (!lead.weapons.empty()) add(lead.weapons.front());
  }
  return detailed;
}

Standing standingOf(const Duel& duel, const std::vector<Enemy>& enemies, double distance) {
  Standing standing;
  for (const Enemy& enemy : enemies) {
    const Duel cell{duel.contender, enemy, duel.measure};
    if (nearFlip(enemy.health, cell.damageAt(distance)))
      standing.nearFlips.push_back(static_cast<int>(standing.cells.size()));
    const double value = cell.valueAt(distance);
    standing.cells.push_back(value < kNever ? value : -1);
  }
  return standing;
}

} // namespace

Result<Comparison> compareWeapons(const Lineup& lineup, const Enemy& chosen, const Fight& fight) {
  if (auto error = validate(lineup, chosen, fight)) return *error;
  const double range = rangeOf(lineup, fight);
  std::vector<Contender> contenders;
  for (const Weapon& weapon : lineup.weapons) {
    if (auto error = validateFight(weapon, chosen, fight)) {
      nameInnerField({.key = "weapons"}, contenders.size(), *error);
      return *error;
    }
    contenders.emplace_back(weapon, fight, range);
  }
  std::vector<Duel> duels;
  duels.reserve(contenders.size());
  for (const Contender& contender : contenders)
    duels.push_back({contender, chosen, lineup.measure});

  Rivalry rivalry(contenders, lineup.enemies, range);
  Comparison result{
      .range = range, .leads = leadsOf(duels, range), .leaders = leadersAt(duels, fight.distance)};
  const std::vector<bool> detailed = detailedWeapons(lineup, result.leads);
  std::vector<Duel> drawn;
  for (std::size_t place = 0; place < duels.size(); ++place) {
    if (detailed[place]) drawn.push_back(duels[place]);
  }
  const double scale = chartScale(drawn);
  for (std::size_t place = 0; place < duels.size(); ++place) {
    Standing& standing =
        result.standings.emplace_back(standingOf(duels[place], lineup.enemies, fight.distance));
    if (!detailed[place]) continue;
    standing.line = chartLine(duels[place], scale);
    standing.beatenBy = rivalry.winnerOver(place);
    for (std::size_t value = 1; value < standing.line.size(); value += 2)
      result.top = std::max(result.top, std::min<double>(scale, standing.line[value]));
  }
  return result;
}

} // namespace hitlab
