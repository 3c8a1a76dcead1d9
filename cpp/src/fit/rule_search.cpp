#include "fit/rule_search.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

#include "fit/tolerance.hpp"
#include "math/rounding.hpp"

namespace hitlab {
namespace {

constexpr int kMostSubStepsTried = 16;
constexpr int kSettingCount = 7;

/// Where several fit alike, as they do without damping, the earlier one is taken.
constexpr std::array kUsualOrders{StepOrder::GravityDampMove,  StepOrder::DampGravityMove,
                                  StepOrder::MoveGravityDamp,  StepOrder::MoveDampGravity,
                                  StepOrder::SubStepsThenDamp, StepOrder::GravityMoveDamp,
                                  StepOrder::DampMoveGravity,  StepOrder::Verlet};

/// A trial, and which of its numbers are fitted instead of taken from the user's settings.
struct Candidate {
  Trial trial;
  Unknowns unknowns;

  [[nodiscard]] int fittedCount() const {
    return static_cast<int>(
        std::ranges::count(std::array{unknowns.gravity, unknowns.damping, unknowns.drag}, true));
  }
};

class RuleSearch {
public:
  RuleSearch(const AimInput& world, const Settings& believed, const FlightLog& log,
             std::optional<Vec3> velocity, const Suspicion& suspicion)
      : world_(world), believed_(believed), log_(log), velocity_(velocity), suspicion_(suspicion),
        isModified_(suspicion.modifiers.count() > 0 ||
                    flightRuleOf(suspicion.start.appliedTo(world))->isModified),
        tolerance_(Tolerance::of(log, velocity,
                                 std::max(log.lineRate, believed.ticks.tickRate) * believed.ticks.subSteps)) {
  }

  Explanation run() {
    const Trial smooth = isModified_ ? roughFit() : smoothFit();
    if (smooth.worstError > tolerance_.ofAny + mostThatTicksChange()) return {smooth, false};

    std::vector<Trial> rules;
    for (const TickRule& ticks : tickRules()) {
      Trial trial = smooth;
      trial.settings.ticks = ticks;
      trial.velocity = velocity_.value_or(smooth.velocity);
      rules.push_back(fitNumbers(world_, log_, trial, {true, true, true, !velocity_, suspicion_.modifiers}));
    }
    const Trial nearest = std::ranges::min(rules, {}, &Trial::worstError);
    if (nearest.worstError > tolerance_.ofAny) return {nearest, false};
    tolerance_ = tolerance_.given(nearest.worstError);
    std::erase_if(rules, [&](const Trial& trial) { return trial.worstError > tolerance_.ofRule; });

    for (int changes = 0; changes <= kSettingCount; ++changes) {
      if (const auto best = bestWith(changes, rules)) return {withRoundNumbers(refined(*best)), true};
    }
    return {nearest, false};
  }

private:
  /// Continuous motion from any launch. Every rule is near it, so it is where each one's fit starts.
  [[nodiscard]] Trial smoothFit() const {
    const Trial rest{.settings = {.ticks = {.dampingRule = DampingRule::Exponential, .tickRate = 60}}};
    const Trial parabola = fitNumbers(world_, log_, rest, {.gravity = true, .velocity = true});
    // Drag and damping are too alike to be found together from so far away.
    const Trial damped =
        fitNumbers(world_, log_, parabola, {.gravity = true, .damping = true, .velocity = true});
    return fitNumbers(world_, log_, damped, {true, true, true, true});
  }

  /// The same for a flight with modifiers. They need ticks, and a start that is already about right.
  [[nodiscard]] Trial roughFit() const {
    const auto& [early, late] = std::tie(log_.points[0], log_.points[2]);
    Trial start{.settings = suspicion_.start,
                .velocity = velocity_.value_or((late.position - early.position) / (late.time - early.time))};
    start.settings.ticks = {
        .order = StepOrder::Verlet, .dampingRule = DampingRule::Exponential, .tickRate = log_.lineRate};
    const UnknownModifiers& modifiers = suspicion_.modifiers;
    Trial best = start;
    for (const double burntShare : modifiers.burnTime ? std::vector{0.15, 0.5, 0.85} : std::vector{0.0}) {
      if (modifiers.burnTime) start.settings.burnTime = burntShare * log_.points.back().time;
      Trial trial = fitNumbers(world_, log_, start, {.gravity = true, .modifiers = modifiers});
      trial = fitNumbers(world_, log_, trial, {true, true, true, true, modifiers});
      if (trial.squaredErrors < best.squaredErrors) best = trial;
    }
    return best;
  }

  [[nodiscard]] double mostThatTicksChange() const {
    const double tick = 1 / std::min(log_.lineRate, believed_.ticks.tickRate);
    return length(log_.meanAcceleration()) * tick * std::max(tick, log_.duration());
  }

  [[nodiscard]] std::vector<TickRule> tickRules() const {
    const TickRule& believed = believed_.ticks;
    std::vector<double> rates{log_.lineRate};
    // A log may have a line for each frame and not each tick, but only its launch velocity can show that.
    if (believed.tickRate != log_.lineRate && (velocity_ || !log_.even)) rates.push_back(believed.tickRate);
    // Each fit of modifiers takes many more flights, so it tries only one sub-step and the believed count.
    const int mostSubSteps = isModified_ ? 1 : kMostSubStepsTried;
    std::vector<TickRule> rules;
    const auto add = [&](StepOrder order, int subSteps, double rate) {
      rules.push_back({order, subSteps, DampingRule::Exponential, 0, rate});
    };
    for (const double rate : rates) {
      for (const StepOrder order : kUsualOrders) {
        for (int subSteps = 1; subSteps <= mostSubSteps; ++subSteps)
          add(order, subSteps, rate);
        if (believed.subSteps > mostSubSteps) add(order, believed.subSteps, rate);
      }
    }
    add(StepOrder::Continuous, believed.subSteps, believed.tickRate);
    return rules;
  }

  /// Each way to keep or fit the numbers under one order.
  [[nodiscard]] std::vector<Candidate> candidatesUnder(const Trial& rule) const {
    const TickRule& believed = believed_.ticks;
    std::vector<std::pair<DampingRule, bool>> dampings{
        {believed.dampingRule, false},
        {believed.dampingRule == DampingRule::None ? DampingRule::Linear : believed.dampingRule, true}};
    // The first rule has no damping, which is better said as a damping of 0.
    for (std::size_t other = 1; believed.damping > 0 && other < Choices<DampingRule>::list.size(); ++other)
      dampings.emplace_back(static_cast<DampingRule>(other), false);

    std::vector<Candidate> candidates;
    for (const auto& [dampingRule, damping] : dampings) {
      for (const bool drag : {false, true}) {
        for (const bool gravity : {false, true}) {
          Settings& settings =
              candidates
                  .emplace_back(rule, Unknowns{gravity, damping, drag, !velocity_, suspicion_.modifiers})
                  .trial.settings;
          settings.ticks.dampingRule = dampingRule;
          settings.ticks.damping = believed.damping;
          if (!gravity) settings.gravity = believed_.gravity;
          if (!drag) settings.drag = believed_.drag;
        }
      }
    }
    return candidates;
  }

  [[nodiscard]] int changeCount(const Candidate& candidate) const {
    const TickRule& a = candidate.trial.settings.ticks;
    const TickRule& b = believed_.ticks;
    const std::array differs{a.order != b.order, a.subSteps != b.subSteps, a.dampingRule != b.dampingRule,
                             a.tickRate != b.tickRate};
    return candidate.fittedCount() + static_cast<int>(std::ranges::count(differs, true));
  }

  /// A fitted number can mimic another order, so a fit that needs none is less likely to be chance.
  [[nodiscard]] bool isBetter(const Candidate& a, const Candidate& b) const {
    const auto rank = [&](const Candidate& each, double errorFactor) {
      return std::tuple(each.trial.settings.ticks.tickRate != log_.lineRate, each.fittedCount(),
                        errorFactor * each.trial.squaredErrors);
    };
    return rank(a, 1.1) < rank(b, 1);
  }

  [[nodiscard]] std::optional<Candidate> bestWith(int changes, const std::vector<Trial>& rules) const {
    std::optional<Candidate> best;
    for (const Trial& rule : rules) {
      for (Candidate& candidate : candidatesUnder(rule)) {
        if (changeCount(candidate) != changes) continue;
        candidate.trial = fitNumbers(world_, log_, candidate.trial, candidate.unknowns);
        if (candidate.trial.worstError <= tolerance_.ofNumbers && (!best || isBetter(candidate, *best)))
          best = candidate;
      }
    }
    return best;
  }

  /// Drag and damping slow a shot so much alike that the velocity's own rounding can pass for a trade between
  /// them.
  [[nodiscard]] Candidate refined(Candidate candidate) const {
    Unknowns unknowns = candidate.unknowns;
    if (!velocity_ || !unknowns.drag || !unknowns.damping || velocityDigitOf(log_, velocity_) < log_.digit)
      return candidate;
    unknowns.velocity = true;
    unknowns.loggedVelocity = velocity_;
    candidate.trial = fitNumbers(world_, log_, candidate.trial, unknowns);
    return candidate;
  }

  /// Gives each fitted number the fewest digits that the log can't tell from it. The others are not fitted
  /// again: drag and damping would make up for each other within the log, and part beyond it.
  [[nodiscard]] Trial withRoundNumbers(const Candidate& candidate) const {
    Trial kept = candidate.trial;
    const double asGood = 1.05 * kept.worstError + log_.rounding() / 4;
    const auto round = [&](auto numberIn) {
      const double fitted = std::invoke(numberIn, kept.settings);
      for (int digits = 0; digits < 10; ++digits) {
        Trial trial = kept;
        const double rounded = std::invoke(numberIn, trial.settings) =
            digits == 0 ? 0 : roundDigits(fitted, digits);
        trial = fitNumbers(world_, log_, trial, {.velocity = !velocity_});
        // So near a round number, the rest is the engine's own arithmetic.
        const bool wasTyped = roundDigits(fitted, digits + 2) == rounded;
        if (trial.worstError > (wasTyped ? std::max(asGood, tolerance_.ofRule) : asGood)) continue;
        kept = trial;
        return;
      }
    };
    for (std::size_t i = 0; i < kModifierSettings.size(); ++i) {
      if (candidate.unknowns.modifiers.flags()[i]) round(kModifierSettings[i]);
    }
    if (candidate.unknowns.drag) round(&Settings::drag);
    if (candidate.unknowns.damping) round([](Settings& each) -> double& { return each.ticks.damping; });
    if (candidate.unknowns.gravity) round(&Settings::gravity);
    return kept;
  }

  const AimInput& world_;
  const Settings& believed_;
  const FlightLog& log_;
  std::optional<Vec3> velocity_;
  const Suspicion& suspicion_;
  bool isModified_;
  Tolerance tolerance_;
};

} // namespace

Explanation explain(const AimInput& world, const Settings& believed, const FlightLog& log,
                    std::optional<Vec3> velocity, const Suspicion& suspicion) {
  return RuleSearch(world, believed, log, velocity, suspicion).run();
}

} // namespace hitlab
