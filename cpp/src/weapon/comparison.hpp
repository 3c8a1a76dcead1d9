#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/weapon.hpp"

namespace hitlab {

inline constexpr int kMostWeapons = 10000;
inline constexpr int kMostEnemies = 200;
/// In a larger line-up, the chart has lines only for the chosen weapon, the charted ones and the winners.
inline constexpr int kMostChartedWeapons = 10;
/// In a larger line-up, only the weapons on the chart are checked for being outclassed.
inline constexpr int kMostWeaponsForRivals = 64;
/// In a larger table of expected times, only the chosen enemy's column is worked out.
inline constexpr int kMostExpectedCells = 10'000;
/// With more enemies, expected times aren't searched for a better weapon.
inline constexpr int kMostEnemiesForRivals = 16;

// These special values mark a missing result in a line or a cell.
inline constexpr double kNoKill = -1;
inline constexpr double kUnknown = -2;

enum class WeaponMeasure : std::uint8_t { Time, Shots, Damage, Dps };

template <>
struct Choices<WeaponMeasure> {
  static constexpr std::string_view name = "WeaponMeasure";
  static constexpr std::array list{Choice{.key = "time"}, Choice{.key = "shots"}, Choice{.key = "damage"},
                                   Choice{.key = "dps"}};
};

struct ChartedWeapon {
  int index = 0;
};

template <>
struct Parameters<ChartedWeapon> {
  static constexpr std::string_view name = "ChartedWeapon";
  static constexpr std::tuple rows{
      parameter(&ChartedWeapon::index, {.key = "index", .label = "Index", .limits = {0, kMostWeapons}})};
};

struct Lineup {
  std::vector<Weapon> weapons;
  std::vector<Enemy> enemies;
  WeaponMeasure measure = WeaponMeasure::Time;
  std::optional<double> chartRange = std::nullopt;
  std::optional<int> chosen = std::nullopt;
  std::optional<int> chosenEnemy = std::nullopt;
  std::vector<ChartedWeapon> charted = {};
};

template <>
struct Parameters<Lineup> {
  static constexpr std::string_view name = "Lineup";
  static constexpr std::tuple rows{
      parameter(&Lineup::weapons, {.key = "weapons",
                                   .label = "Weapons",
                                   .limits = {0, kMostWeapons},
                                   .help = "The weapons to compare."}),
      parameter(&Lineup::enemies, {.key = "enemies",
                                   .label = "Enemies",
                                   .limits = {0, kMostEnemies},
                                   .help = "What they are compared against."}),
      parameter(&Lineup::measure, {.key = "measure", .label = "Measure"}),
      parameter(&Lineup::chartRange, {.key = "chartRange",
                                      .label = "Chart Range",
                                      .limits = {1e-3, kLargestCoordinate},
                                      .help = "Default: past every falloff.",
                                      .dimension = Dimension::Length}),
      parameter(&Lineup::chosen, {.key = "chosen", .label = "Chosen Weapon", .limits = {0, kMostWeapons}}),
      parameter(&Lineup::chosenEnemy,
                {.key = "chosenEnemy", .label = "Chosen Enemy", .limits = {0, kMostEnemies}}),
      parameter(&Lineup::charted, {.key = "charted",
                                   .label = "Charted Weapons",
                                   .limits = {0, kMostChartedWeapons},
                                   .help = "The weapons that stay on the chart of a large line-up."}),
  };
};

struct Standing {
  /// Against the chosen enemy: a distance, a value, the next distance and so on, with a point on each side of
  /// every step. A value may be `kNoKill` or `kUnknown`. It is empty for a weapon that isn't on the chart.
  std::vector<float> line;
  /// Against each of the enemies, at the fight's distance.
  std::vector<double> cells;
  /// The enemies against which a 2% change of damage would change its shots.
  std::vector<int> nearFlips;
  /// A weapon that is never slower, against any of the enemies within the range, and somewhere faster.
  std::optional<int> beatenBy;
  /// These two go with an expected time against the chosen enemy: the time by which 90% of fights are over,
  /// and the time if all shots hit.
  double time90 = kUnknown;
  double allHitTime = kUnknown;
};

struct Lead {
  double from = 0;
  double to = 0;
  /// The leading weapons. There are several if they tie, and none where nothing kills.
  std::vector<int> weapons;
};

struct Comparison {
  /// The largest distance and the largest value that the chart has to show.
  double range = 0;
  double top = 0;
  std::vector<Standing> standings;
  std::vector<Lead> leads;
  /// The best at the fight's distance, as in a `Lead`.
  std::vector<int> leaders;
  /// Whether chance plays a part for any weapon. Times are then expected times.
  bool involvesChance = false;
  /// Beside an expected time, the chosen weapon's line if all its shots hit.
  std::vector<float> allHitLine = {};
};

std::optional<Error> validateLineup(const Lineup& lineup, const Enemy& chosen, const Fight& fight);

/// The line-up's own chart range, or else a round distance beyond every falloff and the fight's distance.
double chartRangeOf(const Lineup& lineup, const Fight& fight);

/// All that the page's chart and table show.
Result<Comparison> compareWeapons(const Lineup& lineup, const Enemy& chosen, const Fight& fight);

} // namespace hitlab
