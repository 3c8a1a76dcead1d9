// More damage or a higher fire rate only ever makes a weapon better, so the values that satisfy a rule form
// one interval. If the nearest value that fixes it breaks another rule, every value does.
#include <algorithm>
#include <cmath>
#include <utility>

#include "validation/message.hpp"
#include "validation/validate.hpp"
#include "weapon/damage.hpp"
#include "weapon/judge.hpp"
#include "weapon/tuning.hpp"

namespace hitlab {
namespace {

constexpr double kPrecision = 1e-7;
constexpr int kMostFinerSteps = 4;
constexpr int kMostSingleCases = 8;
/// Faster fire leaves bloom less time to recover, so only a band of fire rates may do. Each rate tried is
/// then this many times the previous one.
constexpr double kGrowthWithBloom = 1.1;

/// A line-up in which one setting of one weapon can be tried at any value.
class Trial {
public:
  Trial(Lineup lineup, const Fight& fight, int weapon, WeaponSetting setting)
      : lineup_(std::move(lineup)), fight_(fight), tuned_(lineup_.weapons[static_cast<std::size_t>(weapon)]),
        original_(tuned_), setting_(setting) {}

  [[nodiscard]] const Weapon& original() const { return original_; }
  [[nodiscard]] std::size_t enemyCount() const { return lineup_.enemies.size(); }
  [[nodiscard]] WeaponSetting setting() const { return setting_; }

  [[nodiscard]] Weapon with(double value) const {
    Weapon weapon = withSetting(original_, setting_, value);
    if (keepsMinDamage) weapon.minDamage = original_.minDamage;
    return weapon;
  }

  [[nodiscard]] Limits limits() const {
    const auto [min, max] = limitsOf(setting_);
    return {std::max({min, kSmallest, keepsMinDamage ? original_.minDamage : 0}), max};
  }

  WorstCase worstCase(const WeaponRule& rule, const Weapon& weapon) {
    tuned_ = weapon;
    return worstCaseOf(lineup_, fight_, rule);
  }

  bool holds(const WeaponRule& rule, const Weapon& weapon) {
    return worstCase(rule, weapon).verdict == Verdict::Holds;
  }

  /// If not, a damage scales the whole falloff.
  bool keepsMinDamage = false;

private:
  Lineup lineup_;
  const Fight& fight_;
  Weapon& tuned_;
  Weapon original_;
  WeaponSetting setting_;
};

/// The nearest value past `failing`, on the side of `direction`, 1 or -1, at which a rule with one limit
/// holds.
std::optional<double> bisectedEdge(Trial& trial, const WeaponRule& rule, double failing, double direction) {
  const auto holds = [&](double value) { return trial.holds(rule, trial.with(value)); };
  const bool mayTurn = trial.setting() == WeaponSetting::FireRate && trial.original().bloom > 0;
  const double end = direction > 0 ? trial.limits().max : trial.limits().min;
  if (direction * (end - failing) <= 0 || (!mayTurn && !holds(end))) return std::nullopt;
  const double growth = std::pow(mayTurn ? kGrowthWithBloom : 2, direction);
  double holding = failing;
  for (bool isFound = false; !isFound; isFound = holds(holding)) {
    if (holding == end) return std::nullopt;
    failing = holding;
    holding = std::clamp(failing * growth, std::min(failing, end), std::max(failing, end));
  }
  while (std::abs(holding - failing) > kPrecision * holding) {
    const double middle = (holding + failing) / 2;
    (holds(middle) ? holding : failing) = middle;
  }
  return holding;
}

/// Checking a whole rule can take thousands of fights. So this takes one enemy at a time, fixes only the
/// worst case, and then checks again.
std::optional<double> nearestEdge(Trial& trial, WeaponRule rule, double direction) {
  std::optional<double> value = std::max(kSmallest, settingOf(trial.original(), trial.setting()));
  for (const std::size_t enemy : placesOf(rule.enemy, trial.enemyCount())) {
    rule.enemy = static_cast<int>(enemy);
    for (int round = 0; value && round <= kMostSingleCases; ++round) {
      const WorstCase worst = trial.worstCase(rule, trial.with(*value));
      if (worst.verdict == Verdict::Holds) break;
      WeaponRule single = rule;
      single.from = single.to = worst.distance;
      value = bisectedEdge(trial, round < kMostSingleCases ? single : rule, *value, direction);
    }
  }
  return value;
}

/// A weapon whose damage is 0.35 is not tuned in whole steps.
double suitedStep(double value, double step) {
  for (int finer = 0; finer < kMostFinerSteps && inSteps(std::round(value / step), step) != value; ++finer)
    step = roundDigits(step / 10, 15);
  return step;
}

/// Whether `changed` breaks a rule that held before. A rule for all weapons may already be broken by another
/// weapon, and must still hold for this one.
bool newlyBreaks(Trial& trial, WeaponRule rule, int place, const Weapon& changed) {
  if (rule.measure != RuleMeasure::Rank) {
    if (rule.weapon.value_or(place) != place) return false;
    rule.weapon = place;
  }
  return !trial.holds(rule, changed) && trial.holds(rule, trial.original());
}

/// The weapon at the edge, rounded to ever finer steps. At each step the tidiest comes first: the one that
/// keeps its min damage, and then the one with a rounded curve.
std::vector<RuleFix> roundedFixes(Trial& trial, const WeaponRule& rule, double edge, double direction,
                                  double step) {
  const Limits limits = trial.limits();
  const auto holds = [&](double value) {
    if (std::abs(value - edge) > 2 * kPrecision * edge) return direction * (value - edge) > 0;
    return within(value, limits) && trial.holds(rule, trial.with(value));
  };
  std::vector<RuleFix> fixes;
  for (int finer = 0; finer <= kMostFinerSteps; ++finer) {
    const double value = roundedEdge(edge, direction, step, holds);
    step = roundDigits(step / 10, 15);
    if (!within(value, limits) || (!fixes.empty() && fixes.back().value == value)) continue;
    if (trial.setting() == WeaponSetting::Damage) {
      if (!isDrawn(trial.original()) && value >= trial.original().minDamage)
        fixes.emplace_back(RuleFix{value, trial.original()}).weapon.damage = value;
      fixes.push_back({value, withRoundedCurve(trial.with(value), step)});
    }
    fixes.push_back({value, trial.with(value)});
  }
  return fixes;
}

Result<RuleFix> nearestFix(Trial& trial, const WeaponRule& broken, const KeptRules& kept, double step) {
  WeaponRule violated = broken;
  violated.min.reset();
  const bool isTooHigh = broken.max && !trial.holds(violated, trial.original());
  violated = broken;
  (isTooHigh ? violated.min : violated.max).reset();
  const bool isTooWeak = isTooHigh != (broken.measure == RuleMeasure::SustainedDps);
  const double direction = isTooWeak ? 1 : -1;
  const Error none = unreachable("solveFor", {"No value fixes this rule."});
  const std::optional<double> edge = nearestEdge(trial, violated, direction);
  if (!edge) return none;

  std::optional<RuleFix> clashing;
  for (RuleFix& fix : roundedFixes(trial, violated, *edge, direction,
                                   suitedStep(settingOf(trial.original(), trial.setting()), step))) {
    const auto isInTheWay = [&](const WeaponRule& rule) {
      return newlyBreaks(trial, rule, broken.weapon.value_or(0), fix.weapon);
    };
    if (clashing && isInTheWay(kept.rules[static_cast<std::size_t>(clashing->breaks.value_or(0))])) continue;
    if (!trial.holds(broken, fix.weapon)) continue;
    const auto clash = std::ranges::find_if(kept.rules, isInTheWay);
    if (clash == kept.rules.end()) return fix;
    fix.breaks = static_cast<int>(clash - kept.rules.begin());
    if (!clashing) clashing = fix;
  }
  return clashing ? Result<RuleFix>(*clashing) : Result<RuleFix>(none);
}

} // namespace

Result<RuleFix> fixWeaponRule(const Lineup& lineup, const Fight& fight, const WeaponRule& broken,
                              const KeptRules& kept, const KillGoal& goal) {
  if (auto error = validateLineup(lineup, Enemy{}, fight)) return *error;
  if (auto error = validate(kept, goal)) return *error;
  if (auto error = validateRule(lineup, broken)) return *error;
  for (const WeaponRule& rule : kept.rules) {
    if (auto error = validateRule(lineup, rule)) return *error;
  }
  if (!broken.weapon) return invalidInput("weapon", {"The rule must name the weapon to change."});
  Trial trial(lineup, fight, *broken.weapon, goal.solveFor);
  if (trial.holds(broken, trial.original())) return invalidInput("weapon", {"The rule holds already."});
  Result<RuleFix> scaled = nearestFix(trial, broken, kept, goal.step.value_or(1));
  const auto isClean = [](const Result<RuleFix>& fix) { return fix.ok() && !fix->breaks; };
  const bool hasMinDamage = !isDrawn(trial.original()) && trial.original().minDamage > 0;
  if (isClean(scaled) || goal.solveFor != WeaponSetting::Damage || !hasMinDamage) return scaled;
  trial.keepsMinDamage = true;
  Result<RuleFix> alone = nearestFix(trial, broken, kept, goal.step.value_or(1));
  return isClean(alone) ? alone : scaled;
}

} // namespace hitlab
