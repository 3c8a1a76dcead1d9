#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/weapon_goals.hpp"
#include "weapon/comparison.hpp"

namespace hitlab {

inline constexpr int kMostRules = 500;

enum class RuleMeasure : std::uint8_t { Shots, Time, ExpectedTime, SustainedDps, Rank };

template <>
struct Choices<RuleMeasure> {
  static constexpr std::string_view name = "RuleMeasure";
  static constexpr std::array list{Choice{"shots", "Shots to kill"}, Choice{"time", "Time to kill"},
                                   Choice{"expectedTime", "Expected time"},
                                   Choice{"sustainedDps", "Sustained DPS"}, Choice{"rank", "Rank by speed"}};
};

/// Limits on one measure of a line-up's fights, over a stretch of distances.
struct WeaponRule {
  RuleMeasure measure = RuleMeasure::Shots;
  double from = 0;
  double to = 0;
  std::optional<double> min = std::nullopt;
  std::optional<double> max = std::nullopt;
  /// Places in the line-up. Left out, the rule is for each of them.
  std::optional<int> weapon = std::nullopt;
  std::optional<int> enemy = std::nullopt;
  /// A rank counts only this many weapons, from the line-up's start.
  int rivals = kMostWeapons;
};

template <>
struct Parameters<WeaponRule> {
  static constexpr std::string_view name = "WeaponRule";
  static constexpr std::tuple rows{
      parameter(&WeaponRule::measure,
                {.key = "measure", .label = "Measure", .help = "What the rule limits."}),
      parameter(&WeaponRule::from,
                {.key = "from",
                 .label = "From",
                 .limits = {0, kLargestCoordinate},
                 .help = "The nearest distance at which a weapon rule must hold. Default: 0.",
                 .dimension = Dimension::Length}),
      parameter(&WeaponRule::to, {.key = "to",
                                  .label = "To",
                                  .limits = {0, kLargestCoordinate},
                                  .help = "The farthest distance at which a weapon rule must hold.",
                                  .dimension = Dimension::Length}),
      parameter(
          &WeaponRule::min,
          {.key = "min", .label = "Min", .limits = kNotNegative, .help = "The least value that is allowed."}),
      parameter(&WeaponRule::max,
                {.key = "max", .label = "Max", .limits = kNotNegative, .help = "The most that is allowed."}),
      parameter(&WeaponRule::weapon, {.key = "weapon", .label = "Weapon", .limits = {0, kMostWeapons}}),
      parameter(&WeaponRule::enemy, {.key = "enemy", .label = "Enemy", .limits = {0, kMostEnemies}}),
      parameter(&WeaponRule::rivals, {.key = "rivals", .label = "Rivals", .limits = {0, kMostWeapons}}),
  };
};

/// From best to worst. A verdict is unknown if it rests on a fight that is too long to work out.
enum class Verdict : std::uint8_t { Holds, Unknown, Broken };

template <>
struct Choices<Verdict> {
  static constexpr std::string_view name = "Verdict";
  static constexpr std::array list{Choice{.key = "holds"}, Choice{.key = "unknown"}, Choice{.key = "broken"}};
};

/// The fight that breaks a rule by the most, or else comes nearest to it.
struct WorstCase {
  Verdict verdict = Verdict::Holds;
  /// How far the value is outside the limits. It is negative inside them.
  double excess = 0;
  int weapon = 0;
  int enemy = 0;
  double distance = 0;
  /// Shots, times and ranks are infinite where there is no kill.
  double value = 0;
  /// Whether the true value may be higher, because a fight was too long to work out.
  bool isLowerBound = false;
  /// For a rank, the weapons that are faster there, the fastest first.
  std::vector<int> faster = {};
  /// Every weapon that breaks the rule somewhere.
  std::vector<int> brokenWeapons = {};
};

/// Also checks that the rule has a limit, and names only what the line-up has.
std::optional<Error> validateRule(const Lineup& lineup, const WeaponRule& rule);

/// The arguments must have been validated.
WorstCase worstCaseOf(const Lineup& lineup, const Fight& fight, const WeaponRule& rule);

Result<WorstCase> checkWeaponRule(const Lineup& lineup, const Fight& fight, const WeaponRule& rule);

struct KeptRules {
  std::vector<WeaponRule> rules;
};

template <>
struct Parameters<KeptRules> {
  static constexpr std::string_view name = "KeptRules";
  static constexpr std::tuple rows{
      parameter(&KeptRules::rules, {.key = "rules", .label = "Rules", .limits = {0, kMostRules}})};
};

struct RuleFix {
  /// The nearest value that fixes the rule, and the weapon with that value.
  double value = 0;
  Weapon weapon;
  /// The first of the kept rules that this would break. Every value farther on would break it too.
  std::optional<int> breaks = std::nullopt;
};

/// Changes the damage or fire rate of the weapon that `broken` names. It uses the goal's `step` if it can,
/// and else finer ones. `Unreachable` if no value fixes the rule.
Result<RuleFix> fixWeaponRule(const Lineup& lineup, const Fight& fight, const WeaponRule& broken,
                              const KeptRules& kept, const KillGoal& goal);

} // namespace hitlab
