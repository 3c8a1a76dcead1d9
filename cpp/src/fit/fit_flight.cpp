#include <algorithm>

#include "fit/finding.hpp"
#include "fit/suspicions.hpp"
#include "flight/aim_rule.hpp"
#include "hitlab/flight_fit.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// Each part of the log that may be free flight, the likeliest first.
std::vector<Finding> freeParts(const Finding& whole) {
  const FlightLog& log = whole.log;
  std::vector<Finding> parts{whole};
  std::size_t shortest = log.points.size();
  for (const std::size_t stride : {1U, 2U, 4U, 8U}) {
    const std::optional<std::size_t> kink = log.firstKink(stride);
    // The contact may have begun up to a stride earlier, too gently to show.
    if (!kink || *kink + 1 < kFewestSamples + stride || *kink + 1 - stride >= shortest) continue;
    shortest = *kink + 1 - stride;
    Finding part{.log = log.upTo(shortest), .launchTime = whole.launchTime, .collision = log.points[*kink]};
    // A clear kink near the end could otherwise pass for rounding.
    parts.insert(stride == 1 && log.even ? parts.begin() : parts.end(), std::move(part));
  }
  return parts;
}

Finding launchedAt(Finding finding, std::size_t index) {
  const double time = finding.log.points[index].time;
  finding.log = finding.log.launchedAt(index);
  finding.launchTime += time;
  if (finding.collision) finding.collision->time -= time;
  return finding;
}

/// Counts time from the launch, where the log itself shows that it did not.
Finding fromLaunch(const AimInput& input, const FlightLog& log, std::optional<Vec3> velocity) {
  const auto& [time, position] = log.points.front();
  const bool isAtOrigin = length(position - input.origin) <= log.rounding();
  const bool isOtherClock = !velocity || isAtOrigin || time > log.duration();
  const std::size_t departure = log.departure();
  return departure > 0 || isOtherClock ? launchedAt({.log = log}, departure) : Finding{.log = log};
}

/// The whole log, or the part of it before a collision. A kink that a modifier could make doesn't end it.
Finding upToImpact(const Finding& whole) {
  const std::optional<std::size_t> impact = whole.log.firstImpact();
  if (!impact || *impact < kFewestSamples) return whole;
  return {
      .log = whole.log.upTo(*impact), .launchTime = whole.launchTime, .collision = whole.log.points[*impact]};
}

class Explainer {
public:
  Explainer(const AimInput& input, const FlightRule& rule, std::optional<Vec3> velocity)
      : input_(input), rule_(rule), believed_(Settings::of(input, rule)), velocity_(velocity) {}

  /// The believed modifiers come first. Others are tried if those leave some of the free flight unexplained.
  [[nodiscard]] Finding explainLog(Finding whole) {
    const Finding free = upToImpact(whole);
    std::vector<Finding> parts = freeParts(whole);
    if (rule_.isModified) parts.insert(parts.begin(), free);
    const std::optional<Finding> plain = firstThatFits(parts, {Suspicion{believed_}});
    if (plain && plain->log.points.size() + kFewestSamples > free.log.points.size()) return *plain;
    if (const auto modified = firstThatFits({free}, suspicionsOf(free.log, believed_, rule_.up)))
      return *modified;
    whole.explanation = nearest_;
    return plain.value_or(whole);
  }

private:
  /// Each way to read a part's times and launch, the likeliest first.
  [[nodiscard]] std::vector<Finding> readingsOf(const Finding& part) const {
    std::vector<Finding> readings;
    if (velocity_) readings.push_back(part);
    if (velocity_ && part.log.points.front().time > 0) readings.push_back(launchedAt(part, 0));
    for (Finding& reading : readings)
      reading.hasGivenVelocity = true;
    readings.push_back(launchedAt(part, 0));
    return readings;
  }

  [[nodiscard]] std::optional<Finding> firstThatFits(const std::vector<Finding>& parts,
                                                     const std::vector<Suspicion>& suspicions) {
    for (const Finding& part : parts) {
      for (Finding& reading : readingsOf(part)) {
        for (const Suspicion& suspicion : suspicions) {
          reading.explanation = explain(input_, believed_, reading.log,
                                        reading.hasGivenVelocity ? velocity_ : std::nullopt, suspicion);
          if (reading.explanation.fits) return reading;
          if (!part.collision && reading.explanation.trial.worstError < nearest_.trial.worstError)
            nearest_ = reading.explanation;
        }
      }
    }
    return std::nullopt;
  }

  const AimInput& input_;
  const FlightRule& rule_;
  Settings believed_;
  std::optional<Vec3> velocity_;
  /// The closest of the trials that were tried on the whole log and didn't fit.
  Explanation nearest_;
};

template <class Value>
SettingValue settingValue(Value value) {
  if constexpr (kIsOptional<Value>) {
    return value ? settingValue(*value) : "none";
  } else if constexpr (std::is_enum_v<Value>) {
    return std::string(Choices<Value>::list[static_cast<std::size_t>(value)].key);
  } else {
    return static_cast<double>(value);
  }
}

std::vector<SettingChange> changesBetween(const AimInput& from, const AimInput& to) {
  std::vector<SettingChange> changes;
  const auto compare = [&](const char* field, auto member) {
    if (from.*member != to.*member)
      changes.push_back({field, settingValue(from.*member), settingValue(to.*member)});
  };
  compare("tickRate", &AimInput::tickRate);
  compare("gravity", &AimInput::gravity);
  compare("damping", &AimInput::damping);
  compare("order", &AimInput::order);
  compare("subSteps", &AimInput::subSteps);
  compare("dampingRule", &AimInput::dampingRule);
  compare("drag", &AimInput::drag);
  compare("gravityScale", &AimInput::gravityScale);
  compare("thrust", &AimInput::thrust);
  compare("burnTime", &AimInput::burnTime);
  compare("maxSpeed", &AimInput::maxSpeed);
  compare("fallGravityScale", &AimInput::fallGravityScale);
  compare("maxFallSpeed", &AimInput::maxFallSpeed);
  return changes;
}

} // namespace

Result<FlightFit> fitFlight(const AimInput& input, const RecordedLaunch& launch,
                            std::span<const double> samples) {
  const Result<FlightRule> rule = flightRuleOf(input);
  if (!rule.ok()) return rule.error();
  if (auto error = validate(launch)) return *error;
  const Result<FlightLog> log = FlightLog::of(samples, rule->ticks.tickRate);
  if (!log.ok()) return log.error();

  const Settings believed = Settings::of(input, *rule);
  const Finding finding =
      Explainer(input, *rule, launch.velocity).explainLog(fromLaunch(input, *log, launch.velocity));
  if (!finding.explanation.fits) return noRuleFits(*rule, finding);

  const Trial& trial = finding.explanation.trial;
  const AimInput fitted = trial.settings.appliedTo(input);
  const Trial predicted{
      .settings = believed, .velocity = launch.velocity.value_or(trial.velocity), .start = trial.start};
  return FlightFit{.input = fitted,
                   .changes = changesBetween(believed.appliedTo(input), fitted),
                   .worstError = trial.worstError,
                   .believedError = farthestFrom(input, finding.log, predicted),
                   .rounding = finding.log.rounding(),
                   .start = trial.start,
                   .velocity = trial.velocity,
                   .time = finding.log.points.back().time,
                   .collision = finding.collision ? std::optional(finding.collision->position) : std::nullopt,
                   .warnings = caveatsOf(input, *flightRuleOf(fitted), launch.velocity, finding)};
}

} // namespace hitlab
