#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/weapon.hpp"

namespace hitlab {

/// Where one count of body shots kills.
struct KillRange {
  double shots = 0;
  double from = 0;
  /// Absent if it has no end.
  std::optional<double> to;
  /// The time to kill at the distance `from`.
  double time = 0;
};

struct KillRanges {
  /// Nearest first.
  std::vector<KillRange> ranges;
  std::vector<Warning> warnings;
};

/// The breakpoints along distance, solved. It lists up to 500 ranges, and stops at ten times the fewest shots
/// or at 50. The warning `ranges-cut` says that it kills with more shots too.
Result<KillRanges> killRanges(const Weapon& weapon, const Enemy& enemy = {}, const Fight& fight = {});

struct KillChance {
  double shots = 0;
  double time = 0;
  /// The chance that the enemy is dead by then.
  double chance = 0;
};

struct KillChances {
  /// From a chance of one in a million up to 99.9%. Of more than 200 shots, only some are listed.
  std::vector<KillChance> points;
};

Result<KillChances> killChances(const Weapon& weapon, const Enemy& enemy = {}, const Fight& fight = {});

enum class WeaponSetting : std::uint8_t { Damage, FireRate };

template <>
struct Choices<WeaponSetting> {
  static constexpr std::string_view name = "WeaponSetting";
  static constexpr std::array list{Choice{"damage", "Damage"}, Choice{"fireRate", "Fire rate"}};
};

struct KillGoal {
  WeaponSetting solveFor = WeaponSetting::Damage;
  std::optional<int> wantedShots = std::nullopt;
  std::optional<double> wantedTime = std::nullopt;
  std::optional<double> step = std::nullopt;
};

template <>
struct Parameters<KillGoal> {
  static constexpr std::string_view name = "KillGoal";
  static constexpr std::tuple rows{
      parameter(&KillGoal::solveFor,
                {.key = "solveFor", .label = "Solve For", .help = "Damage scales the whole falloff curve."}),
      parameter(
          &KillGoal::wantedShots,
          {.key = "wantedShots",
           .label = "Wanted Shots",
           .limits = {1, 1e9},
           .help =
               "The most body shots that it may take. Default: as many as now, unless a time is wanted."}),
      parameter(&KillGoal::wantedTime, {.key = "wantedTime",
                                        .label = "Wanted Time",
                                        .limits = {0, 1e9},
                                        .help = "The longest that it may take.",
                                        .dimension = Dimension::Time}),
      parameter(&KillGoal::step, {.key = "step",
                                  .label = "Step",
                                  .limits = {1e-6, 1e6},
                                  .help = "The answer is a multiple of this. Default: not rounded.",
                                  .since = 3}),
  };
};

struct WeaponFit {
  /// The lowest value that meets the goal, in six digits or in whole steps. For a drawn curve, it is the
  /// damage of the highest point.
  double value = 0;
  /// The weapon with that value applied.
  Weapon weapon;
  /// The highest value that still kills in the same shots and time, rounded in the same way. It is absent if
  /// all higher values do.
  std::optional<double> upTo = std::nullopt;
};

Result<WeaponFit> fitWeapon(const Weapon& weapon, const Enemy& enemy, const Fight& fight,
                            const KillGoal& goal);

} // namespace hitlab
