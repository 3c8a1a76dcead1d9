#include <algorithm>

#include "fit/finding.hpp"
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

/// The first reading that some rule fits, or else the whole log's.
Finding findExplanation(const AimInput& input, const Settings& believed, const Finding& whole,
                        std::optional<Vec3> velocity) {
  Finding unexplained = whole;
  for (const Finding& part : freeParts(whole)) {
    std::vector<Finding> readings;
    if (velocity) readings.push_back(part);
    if (velocity && part.log.points.front().time > 0) readings.push_back(launchedAt(part, 0));
    for (Finding& reading : readings)
      reading.hasGivenVelocity = true;
    readings.push_back(launchedAt(part, 0));
    for (Finding& reading : readings) {
      reading.explanation =
          explain(input, believed, reading.log, reading.hasGivenVelocity ? velocity : std::nullopt);
      if (reading.explanation.fits) return reading;
    }
    if (!part.collision) unexplained.explanation = readings.back().explanation;
  }
  return unexplained;
}

template <class Value>
SettingValue settingValue(Value value) {
  if constexpr (std::is_enum_v<Value>) {
    return std::string(Choices<Value>::list[static_cast<std::size_t>(value)].key);
  } else {
    return static_cast<double>(value);
  }
}

std::vector<SettingChange> changesBetween(const Settings& from, const Settings& to) {
  std::vector<SettingChange> changes;
  const auto compare = [&](const char* field, auto before, auto after) {
    if (before != after) changes.push_back({field, settingValue(before), settingValue(after)});
  };
  compare("tickRate", from.ticks.tickRate, to.ticks.tickRate);
  compare("gravity", from.gravity, to.gravity);
  compare("damping", from.ticks.damping, to.ticks.damping);
  compare("order", from.ticks.order, to.ticks.order);
  compare("subSteps", from.ticks.subSteps, to.ticks.subSteps);
  compare("dampingRule", from.ticks.dampingRule, to.ticks.dampingRule);
  compare("drag", from.drag, to.drag);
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

  const Settings believed{rule->ticks, rule->gravity, rule->drag};
  const Finding finding =
      findExplanation(input, believed, fromLaunch(input, *log, launch.velocity), launch.velocity);
  if (!finding.explanation.fits) return noRuleFits(*rule, finding);

  const Trial& trial = finding.explanation.trial;
  const AimInput fitted = trial.settings.appliedTo(input);
  const Trial predicted{
      .settings = believed, .velocity = launch.velocity.value_or(trial.velocity), .start = trial.start};
  return FlightFit{.input = fitted,
                   .changes = changesBetween(believed, trial.settings),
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
