#include "weapon/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/vector_math.hpp"
#include "validation/validate.hpp"
#include "weapon/chart_line.hpp"
#include "weapon/expected_chart.hpp"
#include "weapon/leaders.hpp"
#include "weapon/rivalry.hpp"
#include "weapon/survival.hpp"

namespace hitlab {
namespace {

constexpr double kUsualRangeMetres = 50;

/// Lines cost far more than table cells, and a chart of hundreds of lines can't be read.
std::vector<bool> chartedWeapons(const Lineup& lineup, const std::vector<Lead>& leads) {
  std::vector<bool> charted(lineup.weapons.size(), lineup.weapons.size() <= kMostChartedWeapons);
  const auto add = [&](int place) {
    if (std::cmp_less(place, charted.size())) charted[static_cast<std::size_t>(place)] = true;
  };
  if (lineup.chosen) add(*lineup.chosen);
  for (const ChartedWeapon& weapon : lineup.charted)
    add(weapon.index);
  for (const Lead& lead : leads) {
    if (!lead.weapons.empty()) add(lead.weapons.front());
  }
  return charted;
}

Standing standingOf(const Duel& duel, const std::vector<Enemy>& enemies, double distance) {
  Standing standing;
  for (const Enemy& enemy : enemies) {
    const Duel cell{duel.contender, enemy, duel.measure};
    if (nearFlip(enemy.health, cell.damageAt(distance)))
      standing.nearFlips.push_back(static_cast<int>(standing.cells.size()));
    standing.cells.push_back(shownValue(cell.valueAt(distance)));
  }
  return standing;
}

template <class Fought>
std::vector<Fought> drawnOf(const std::vector<Fought>& duels, const std::vector<bool>& charted) {
  std::vector<Fought> drawn;
  for (std::size_t place = 0; place < duels.size(); ++place) {
    if (charted[place]) drawn.push_back(duels[place]);
  }
  return drawn;
}

void addLine(Comparison& result, std::size_t place, std::vector<float> line, double scale) {
  for (std::size_t value = 1; value < line.size(); value += 2)
    result.top = std::max(result.top, std::min<double>(scale, line[value]));
  result.standings[place].line = std::move(line);
}

void chartAllHits(Comparison& result, const std::vector<Duel>& duels, const Lineup& lineup, double distance) {
  result.leads = leadsOf(duels, result.range);
  result.leaders = leadersAt(duels, distance);
  const std::vector<bool> charted = chartedWeapons(lineup, result.leads);
  const double scale = chartScale(drawnOf(duels, charted));
  for (std::size_t place = 0; place < duels.size(); ++place) {
    if (charted[place]) addLine(result, place, chartLine(duels[place], scale), scale);
  }
}

void chartExpectedTimes(Comparison& result, const std::vector<ExpectedTimes>& duels, const Lineup& lineup,
                        double distance) {
  result.leads = expectedLeads(duels, result.range, distance);
  result.leaders = expectedLeadersAt(duels, distance);
  const std::vector<bool> charted = chartedWeapons(lineup, result.leads);
  const double scale = expectedScale(drawnOf(duels, charted));
  for (std::size_t place = 0; place < duels.size(); ++place) {
    if (charted[place]) addLine(result, place, expectedLine(duels[place], scale), scale);
    if (std::cmp_equal(place, lineup.chosen.value_or(-1)) && !duels[place].isSure())
      result.allHitLine = chartLine(duels[place].allHit(), scale);
  }
}

void tabulateExpectedTimes(Standing& standing, const ExpectedTimes& duel, const Lineup& lineup,
                           const Fight& fight) {
  const auto shown = [](const Expectation& expectation, double time) {
    return expectation.isExact ? shownValue(time) : kUnknown;
  };
  const Expectation chosen = duel.at(fight.distance);
  standing.time90 = shown(chosen, chosen.time90.value_or(kNever));
  standing.allHitTime = shownValue(duel.allHit().valueAt(fight.distance));
  if (duel.isSure()) return;
  const bool isWhole = lineup.weapons.size() * lineup.enemies.size() <= kMostExpectedCells;
  for (std::size_t place = 0; place < lineup.enemies.size(); ++place) {
    Expectation cell;
    if (std::cmp_equal(place, lineup.chosenEnemy.value_or(-1)))
      cell = chosen;
    else if (isWhole)
      cell = ExpectedTimes(duel.allHit().contender, lineup.enemies[place], fight).at(fight.distance);
    standing.cells[place] = shown(cell, cell.time);
  }
}

/// Expected times cost too much to compare every pair, so then only the chosen weapon is judged.
void findOutclassed(Comparison& result, const std::vector<Contender>& contenders, const Lineup& lineup,
                    const Fight& fight) {
  Rivalry rivalry(contenders, lineup.enemies, result.range);
  for (std::size_t place = 0; place < contenders.size(); ++place) {
    Standing& standing = result.standings[place];
    const bool isChecked = contenders.size() <= kMostWeaponsForRivals || !standing.line.empty();
    if (!result.involvesChance && isChecked) standing.beatenBy = rivalry.winnerOver(place);
    if (result.involvesChance && std::cmp_equal(place, lineup.chosen.value_or(-1)) &&
        lineup.enemies.size() <= kMostEnemiesForRivals)
      standing.beatenBy = expectedWinnerOver(place, contenders, lineup.enemies, fight);
  }
}

} // namespace

std::optional<Error> validateLineup(const Lineup& lineup, const Enemy& chosen, const Fight& fight) {
  if (auto error = validate(lineup, chosen, fight)) return error;
  for (std::size_t place = 0; place < lineup.enemies.size(); ++place) {
    if (auto error = validateSilhouette(lineup.enemies[place], fight.engine)) {
      nameInnerField({.key = "enemies"}, place, *error);
      return error;
    }
  }
  for (std::size_t place = 0; place < lineup.weapons.size(); ++place) {
    if (auto error = validateFight(lineup.weapons[place], chosen, fight)) {
      nameInnerField({.key = "weapons"}, place, *error);
      return error;
    }
  }
  return std::nullopt;
}

double chartRangeOf(const Lineup& lineup, const Fight& fight) {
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

Result<Comparison> compareWeapons(const Lineup& lineup, const Enemy& chosen, const Fight& fight) {
  if (auto error = validateLineup(lineup, chosen, fight)) return *error;
  Comparison result;
  result.range = chartRangeOf(lineup, fight);
  std::vector<Contender> contenders;
  for (const Weapon& weapon : lineup.weapons) {
    contenders.emplace_back(weapon, fight, result.range);
    result.involvesChance = result.involvesChance || involvesChance(weapon, fight);
  }
  std::vector<Duel> duels;
  for (const Contender& contender : contenders) {
    duels.push_back({contender, chosen, lineup.measure});
    result.standings.push_back(standingOf(duels.back(), lineup.enemies, fight.distance));
  }
  if (result.involvesChance && lineup.measure == WeaponMeasure::Time) {
    std::vector<ExpectedTimes> expected;
    for (std::size_t place = 0; place < contenders.size(); ++place)
      tabulateExpectedTimes(result.standings[place], expected.emplace_back(contenders[place], chosen, fight),
                            lineup, fight);
    chartExpectedTimes(result, expected, lineup, fight.distance);
  } else {
    chartAllHits(result, duels, lineup, fight.distance);
  }
  findOutclassed(result, contenders, lineup, fight);
  return result;
}

} // namespace hitlab
