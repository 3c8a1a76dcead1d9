// More damage or a higher fire rate only ever makes a weapon better. So the values that satisfy a rule lie
// side by side, and if the nearest one that mends it breaks another rule, every one does.
#include <algorithm>
#include <cmath>
#include <utility>

#include "validation/message.hpp"
#include "validation/validate.hpp"
#include "weapon/damage.hpp"
#include "weapon/rules.hpp"
#include "weapon/tuning.hpp"

namespace hitlab {
namespace {

constexpr double kPrecision = 1e-7;
constexpr int kMostFinerSteps = 4;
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
  [[nodiscard]] WeaponSetting setting() const { return setting_; }
  [[nodiscard]] Weapon with(double value) const { return withSetting(original_, setting_, value); }

  bool holds(const WeaponRule& rule, const Weapon& weapon) {
    tuned_ = weapon;
    return worstCaseOf(lineup_, fight_, rule).verdict == Verdict::Holds;
  }

private:
  Lineup lineup_;
  const Fight& fight_;
  Weapon& tuned_;
  Weapon original_;
  WeaponSetting setting_;
};

/// The nearest value on the side of `direction`, 1 or -1, at which a rule with one limit holds.
std::optional<double> nearestEdge(Trial& trial, const WeaponRule& rule, double direction) {
  const auto holds = [&](double value) { return trial.holds(rule, trial.with(value)); };
  const Limits limits = limitsOf(trial.setting());
  const bool mayTurn = trial.setting() == WeaponSetting::FireRate && trial.original().bloom > 0;
  const double end = direction > 0 ? limits.max : std::max(limits.min, kSmallest);
  if (!mayTurn && !holds(end)) return std::nullopt;
  const double growth = std::pow(mayTurn ? kGrowthWithBloom : 2, direction);
  double failing = std::max(kSmallest, settingOf(trial.original(), trial.setting()));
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

/// A weapon whose damage is 0.35 is not tuned in whole steps.
double suitedStep(double value, double step) {
  for (int finer = 0; finer < kMostFinerSteps && inSteps(std::round(value / step), step) != value; ++finer)
    step = roundDigits(step / 10, 15);
  return step;
}

/// The kept rules that the weapon can break, with their places. A rule for each weapon may be broken by
/// another, and must still hold for this one.
std::vector<std::pair<int, WeaponRule>> rulesAtRisk(Trial& trial, const KeptRules& kept, int weapon) {
  std::vector<std::pair<int, WeaponRule>> atRisk;
  for (std::size_t place = 0; place < kept.rules.size(); ++place) {
    WeaponRule rule = kept.rules[place];
    if (rule.measure != RuleMeasure::Rank) {
      if (rule.weapon.value_or(weapon) != weapon) continue;
      rule.weapon = weapon;
    }
    if (trial.holds(rule, trial.original())) atRisk.emplace_back(static_cast<int>(place), rule);
  }
  return atRisk;
}

/// The weapon at the edge, rounded to ever finer steps. At each step the tidiest comes first: the one that
/// keeps its min damage, and then the one with a rounded curve.
std::vector<Mend> roundedMends(Trial& trial, const WeaponRule& rule, double edge, double direction,
                               double step) {
  const Limits limits = limitsOf(trial.setting());
  const auto holds = [&](double value) {
    return within(value, limits) && trial.holds(rule, trial.with(value));
  };
  std::vector<Mend> mends;
  for (int finer = 0; finer <= kMostFinerSteps; ++finer) {
    const double value = roundedEdge(edge, direction, step, holds);
    step = roundDigits(step / 10, 15);
    if (value <= 0 || !within(value, limits) || (!mends.empty() && mends.back().value == value)) continue;
    if (trial.setting() == WeaponSetting::Damage) {
      if (!isDrawn(trial.original()) && value >= trial.original().minDamage)
        mends.emplace_back(Mend{value, trial.original()}).weapon.damage = value;
      mends.push_back({value, withRoundedCurve(trial.with(value), step)});
    }
    mends.push_back({value, trial.with(value)});
  }
  return mends;
}

Result<Mend> nearestMend(Trial& trial, const WeaponRule& broken, const KeptRules& kept, double step) {
  WeaponRule violated = broken;
  violated.min.reset();
  const bool isTooHigh = broken.max && !trial.holds(violated, trial.original());
  violated = broken;
  (isTooHigh ? violated.min : violated.max).reset();
  const bool isTooWeak = isTooHigh != (broken.measure == RuleMeasure::SustainedDps);
  const double direction = isTooWeak ? 1 : -1;
  const Error none = unreachable("solveFor", {"No value mends this rule."});
  const std::optional<double> edge = nearestEdge(trial, violated, direction);
  if (!edge) return none;

  const auto atRisk = rulesAtRisk(trial, kept, broken.weapon.value_or(0));
  std::optional<Mend> clashing;
  for (Mend& mend : roundedMends(trial, violated, *edge, direction,
                                 suitedStep(settingOf(trial.original(), trial.setting()), step))) {
    if (!trial.holds(broken, mend.weapon)) continue;
    const auto clash = std::ranges::find_if(
        atRisk, [&](const auto& each) { return !trial.holds(each.second, mend.weapon); });
    if (clash == atRisk.end()) return mend;
    mend.breaks = clash->first;
    if (!clashing) clashing = mend;
  }
  return clashing ? Result<Mend>(*clashing) : Result<Mend>(none);
}

} // namespace

Result<Mend> mendWeaponRule(const Lineup& lineup, const Fight& fight, const WeaponRule& broken,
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
  return nearestMend(trial, broken, kept, goal.step.value_or(1));
}

} // namespace hitlab
