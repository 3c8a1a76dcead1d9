#include "fit/finding.hpp"

#include "flight/speed_cap.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

constexpr double kShortLogSeconds = 1;

/// To four digits of its largest part, so that noise in another reads as 0.
std::string vectorText(Vec3 v) {
  const double unit = std::pow(10.0, std::floor(std::log10(largestPart(v) + kSmallest)) - 3);
  const auto part = [&](double value) { return std::round(value / unit) * unit + 0.0; };
  return join({"(", part(v.x), ", ", part(v.y), ", ", part(v.z), ")"});
}

std::string unevenStepsText(const FlightLog& log) {
  return join({"The time steps are uneven, from ", numberText(log.shortestStep, 3), " to ",
               numberText(log.longestStep, 3),
               " s, as in a per-frame update or Roblox's adaptive stepping."});
}

void addLogCaveats(const FlightRule& rule, const FlightLog& log, std::vector<Warning>& warnings) {
  const std::string duration = numberText(log.duration(), 3);
  if (log.duration() < kShortLogSeconds) {
    warnings.push_back(warning("short-log", {"Only ", duration,
                                             " s of flight could be fitted, which is too short "
                                             "to trust for longer shots. Record 2 s or more in open air."}));
  }
  if (log.truncated)
    warnings.push_back(warning("long-log", {"Only the first ", duration, " s were fitted."}));
  if (log.digit > 0.009 || log.digit * rule.unit.metres > 0.0009) {
    warnings.push_back(
        warning("few-decimals", {"The positions are rounded to ", log.digit, " ", rule.unit.symbol,
                                 ", which hides small differences. Log more decimals."}));
  }
  if (!log.even) {
    warnings.push_back(
        warning("uneven-steps", {unevenStepsText(log), " If the shot is moved by these steps, "
                                                       "its path can change with the frame rate."}));
  } else if (rule.tick() > 0 && rule.ticks.tickRate != log.lineRate) {
    warnings.push_back(
        warning("other-line-rate", {"The log has ", log.lineRate, " lines a second. It agrees with ",
                                    rule.ticks.tickRate, " ticks a second, but can't prove them."}));
  }
}

void addLaunchCaveats(const AimInput& input, const FlightRule& rule, std::optional<Vec3> given,
                      const Finding& finding, std::vector<Warning>& warnings) {
  const Trial& trial = finding.explanation.trial;
  const char* blindSpot =
      "the order of a tick can't be seen, the tick rate is taken from the lines, and aimed "
      "shots may still miss.";
  if (!given) {
    warnings.push_back(warning("no-velocity", {"The log has no launch velocity. Without it, ", blindSpot}));
  } else if (!finding.hasGivenVelocity) {
    warnings.push_back(warning(
        "other-velocity",
        {"It leaves at about ", vectorText(trial.velocity), " ", rule.unit.symbol, "/s, not the ",
         vectorText(*given),
         " that was set. Look for a mass in an impulse, a local axis, a speed cap or a touch at launch. ",
         "Until they agree, ", blindSpot}));
  }
  if (finding.launchTime > 0) {
    warnings.push_back(
        warning("times-shifted", {"The launch was taken to be at the log's ", finding.launchTime, " s."}));
  }
  const double offOrigin = length(trial.start - input.origin) - input.barrelLength;
  if (finding.log.points.front().time > 0 && offOrigin > 2 * (trial.worstError + finding.log.rounding())) {
    warnings.push_back(warning("no-start", {"The log has no line for time 0. If its times are off by a tick, "
                                            "the order of a tick comes out wrong."}));
  }
}

} // namespace

std::vector<Warning> caveatsOf(const AimInput& input, const FlightRule& fitted, std::optional<Vec3> given,
                               const Finding& finding) {
  std::vector<Warning> warnings;
  addLaunchCaveats(input, fitted, given, finding, warnings);
  if (finding.collision) {
    warnings.push_back(
        warning("collision", {"The flight changes abruptly at ", numberText(finding.collision->time, 4),
                              " s, as in a collision. Only the part before that was fitted."}));
  }
  addLogCaveats(fitted, finding.log, warnings);
  warnOfSpeedCap(fitted, Path(fitted, {}, finding.explanation.trial.velocity), finding.log.points.back().time,
                 warnings);
  return warnings;
}

Error noRuleFits(const FlightRule& believed, const Finding& finding) {
  const FlightLog& log = finding.log;
  const std::string_view unit = believed.unit.symbol;
  const double error = finding.explanation.trial.worstError;
  const std::string nearest =
      std::isfinite(error)
          ? join({" The nearest is about ", numberText(error, 2), " ", unit,
                  " off, where the log's rounding allows ", numberText(log.rounding(), 2), "."})
          : "";
  const std::optional<std::size_t> kink = log.firstKink(1);
  std::string cause;
  if (log.stutters()) {
    cause = "Its position repeats in mid-flight, so it was logged by frame. Log it once a physics tick.";
  } else if (kink && *kink <= kFewestSamples) {
    cause = join({"It changes abruptly after only ", numberText(log.points[*kink].time, 3),
                  " s, which is too short to fit. Does it touch its shooter?"});
  } else {
    cause =
        join({"Does homing, lift or wind act on it? It accelerates by ", vectorText(log.meanAcceleration()),
              " ", unit, "/s² on average, and the settings pull by ", vectorText(believed.pull), "."});
  }
  return unreachable("samples", {"No rule fits this flight.", nearest, " ", cause, log.even ? "" : " ",
                                 log.even ? "" : unevenStepsText(log)});
}

} // namespace hitlab
