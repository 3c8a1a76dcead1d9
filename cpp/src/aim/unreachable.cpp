#include "aim/unreachable.hpp"

#include <algorithm>

#include "aim/flight_time.hpp"
#include "aim/shooting.hpp"
#include "aim/solve.hpp"
#include "aim/suggestion.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

struct Wording {
  const char* field;
  const char* subject;
  std::string unit;
  const char* tooLittle;
  const char* tooMuch;
};

std::string boundText(const Limit& limit, bool isSpeed) {
  if (!limit.isLeast) return limit.works ? "it can be at most " : "it must be below ";
  if (isSpeed) return limit.works ? "it takes at least " : "it takes more than ";
  return limit.works ? "it must be at least " : "it must be above ";
}

Wording wordingOf(AimMode mode, std::string_view unit) {
  if (mode == AimMode::Angle)
    return {"pitch", "A pitch of ", "°", "low to reach the target", "steep to reach the target"};
  if (mode == AimMode::Time)
    return {"time", "A flight time of ", " s", "short to reach the target", "long to meet the target"};
  if (mode == AimMode::Apex)
    return {"apex", "A peak of ", join({" ", unit}), "low to come down on the target",
            "high to come down on the target"};
  const bool lateral = mode == AimMode::LateralSpeed;
  return {lateral ? "lateralSpeed" : "speed", lateral ? "A horizontal speed of " : "A speed of ",
          join({" ", unit, "/s"}), "slow to reach the target", "fast to meet the target"};
}

/// Says so when damping stops the shot short of a still target, however long it flies.
std::string dampingNote(const AimProblem& problem, double speed) {
  if (!problem.isAnalytic() || !problem.rule.hasOnlyGravity()) return "";
  if (problem.rule.law.rate == 0 || flatten(problem.target.velocity, problem.rule.up) != Vec3{}) return "";
  const double coast = (speed + length(flatten(problem.shooterVelocity, problem.rule.up))) *
                       problem.rule.law.position(kLongestFlight).launch;
  if (coast > length(flatten(problem.target.offset, problem.rule.up))) return "";
  return join({" Damping stops this shot within ", coast, " ", problem.rule.unit.symbol,
               " sideways, so no flight time is long enough."});
}

Error noLaunch(const AimProblem& problem) {
  if (problem.rule.drag == 0) return unreachable("target", {"The target never gets clear of the barrel."});
  return unreachable(
      "target", {"With this much drag, no launch reaches the target. Move it nearer, or lower the drag."});
}

/// No shot meets the given value, but a limit from a search that was cut short can't be trusted.
Error noLimitFound(const char* field) {
  return unreachable(field,
                     {"No shot reaches the target with this value. With this much drag, the search for "
                      "one that works ran out of ticks."});
}

std::optional<Limit> limitOf(const AimProblem& problem, const AimInput& input, Condition given) {
  if (!problem.isAnalytic()) return shootingLimit(problem, given);
  const auto needed = [&](double time) {
    return measureOf(given.measure, muzzleFor(problem, time), problem.rule.up);
  };
  // The values that work form one range, so any of them tells which side the given one is on.
  const bool isLeast = given.value < needed(1);
  const double value = extremeOf(problem, given.measure, isLeast ? Extreme::Least : Extreme::Greatest).value;
  const auto isAt = [&](double time) { return std::abs(needed(time) - value) <= 1e-9 * std::abs(value); };
  const bool atOnce = isAt(kShortestFlight);
  const bool never = isAt(kLongestFlight);
  // A limit that needs a flight of zero or infinite time can't itself be used, unless every flight has that
  // value.
  if (atOnce == never) return Limit{value, isLeast, !atOnce || reachableWith(problem, input, value)};
  // The search reaches neither of those times, so a limit that is really 0 comes out as a tiny number.
  const double change = std::abs(needed(atOnce ? 2 * kShortestFlight : kLongestFlight / 2) - value);
  const bool zeroFails = isLeast ? given.value <= 0 : given.value >= 0;
  return Limit{zeroFails && std::abs(value) < 2 * change ? 0 : value, isLeast, false};
}

std::optional<Error> explainVertical(const AimProblem& problem, const AimInput& input) {
  const Vec3 up = problem.rule.up;
  if (flatten(problem.target.offset, up) != Vec3{} || flatten(muzzleFor(problem, 1), up) != Vec3{} ||
      (problem.rule.drag > 0 && flatten(problem.rule.wind, up) != Vec3{}))
    return std::nullopt;
  const double straight = dot(problem.target.offset, up) > 0 ? 90 : -90;
  for (const double pitch : {straight, -straight}) {
    if (!reachableWith(problem, input, pitch)) continue;
    Error error = unreachable("pitch",
                              {"The target is straight ", straight > 0 ? "above" : "below",
                               " the origin, so the barrel has to be upright: exactly ", pitch, "° works."},
                              pitch);
    error.suggestion = pitch;
    return error;
  }
  return std::nullopt;
}

Error explainCondition(const AimProblem& problem, const AimInput& input, Condition given) {
  const std::optional<Limit> found = limitOf(problem, input, given);
  const char* field = wordingOf(input.mode, "").field;
  if (problem.ticksLeft <= 0) return noLimitFound(field);
  if (!found) return noLaunch(problem);
  const Limit& limit = *found;
  if (given.measure == Measure::Pitch) {
    if (auto error = explainVertical(problem, input)) return *error;
    return explainLimit(problem, input, given.value, limit);
  }
  if (limit.value > kLargestCoordinate) return unreachable(field, {"No allowed speed reaches the target."});
  Error error = explainLimit(problem, input, given.value, limit);
  error.message += dampingNote(problem, given.value);
  return error;
}

/// For a target that climbs or sinks, the peaks that work have no closed form: try ever farther ones.
std::optional<double> nearestWorkingApex(const AimProblem& problem, const AimInput& input, double apex) {
  const auto works = [&](double value) { return reachableWith(problem, input, value); };
  const double firstStep = 0.01 * std::max(apex, 1 / problem.rule.unit.metres);
  for (int doublings = 0; doublings < 40; ++doublings) {
    const double step = std::ldexp(firstStep, doublings);
    if (apex + step <= kLargestCoordinate && works(apex + step))
      return findBoundary(apex + step, apex, works);
    const double lower = std::max(0.0, apex - step);
    if (step >= 2 * apex || !works(lower)) continue;
    // A level launch is a case of its own: any peak at all takes a tick's worth of gravity more.
    const double highest = findBoundary(lower, apex, works);
    return highest < kSmallest ? 0 : highest;
  }
  return std::nullopt;
}

std::optional<Limit> apexLimit(const AimProblem& problem, const AimInput& input, double apex) {
  if (!problem.isAnalytic()) return shootingLimit(problem, {Measure::Peak, apex});
  const double rise = dot(problem.target.offset, problem.rule.up);
  const bool belowLevelTarget = dot(problem.target.velocity, problem.rule.up) == 0 && apex <= rise;
  const std::optional<double> limit = belowLevelTarget ? rise : nearestWorkingApex(problem, input, apex);
  if (!limit) return std::nullopt;
  return Limit{*limit, *limit >= apex, reachableWith(problem, input, *limit)};
}

Error explainTime(const AimProblem& problem, double time) {
  const Vec3 gap = problem.target.at(time) - Path(problem.rule, {}, problem.shooterVelocity).offsetAt(time);
  if (length(gap) < problem.barrelLength)
    return unreachable("time",
                       {"For this flight time the target is too near: the barrel alone overshoots it."});
  if (problem.rule.drag > 0)
    return unreachable("time", {"With this much drag, no launch gets to the target at this time."});
  return unreachable("time", {"This flight time needs a launch faster than ", kLargest, "."});
}

Error explainApex(const AimProblem& problem, const AimInput& input) {
  if (problem.rule.fall() <= 0)
    return unreachable(input.gravityScale == 0 ? "gravityScale" : "gravity",
                       {problem.rule.gravity == 0 ? "Without gravity" : "With this upward push",
                        " a shot never comes down, so it has no peak. Choose another mode."});
  const double apex = wantedApex(problem, input);
  const std::optional<Limit> limit = apexLimit(problem, input, apex);
  if (problem.ticksLeft <= 0) return noLimitFound("apex");
  if (!limit) return unreachable("apex", {"No peak height lets the shot meet the target on its way down."});
  return explainLimit(problem, input, apex, *limit);
}

} // namespace

Error explainLimit(const AimProblem& problem, const AimInput& input, double given, const Limit& limit) {
  const Wording words = wordingOf(input.mode, problem.rule.unit.symbol);
  int digits = 6;
  while (limit.works && digits < 17 && numberText(given, digits) == numberText(limit.value, digits))
    ++digits;
  Error error = unreachable(words.field,
                            {words.subject, numberText(given, digits), words.unit, " is too ",
                             limit.isLeast ? words.tooLittle : words.tooMuch, ": ",
                             boundText(limit, words.unit.ends_with("/s")), numberText(limit.value, digits),
                             words.unit, "."},
                            limit.value);
  const std::optional<Suggestion> suggestion =
      suggestionPast(limit.value, limit.isLeast ? 1 : -1, problem, input);
  if (!suggestion) return error;
  error.suggestion = suggestion->value;
  if (suggestion->passesSpeedCap) {
    error.message += join({" Such a shot passes the speed cap of ", problem.rule.engineLabel, ", ",
                           problem.rule.speedCap, " ", problem.rule.unit.symbol, "/s, so raise that too."});
  }
  return error;
}

Error explainUnreachable(const AimProblem& problem, const AimInput& input, const Solutions& search) {
  if (problem.rule.law.stopsDead) {
    return unreachable(
        "damping",
        {"This much damping stops the shot dead in its first tick, so no flight time is long enough."});
  }
  const bool hasNoPeak = input.mode == AimMode::Apex && problem.rule.fall() <= 0;
  if (problem.rule.isModified && !hasNoPeak) return explainModified(problem, input, search);
  if (input.mode == AimMode::Time) return explainTime(problem, input.time);
  if (input.mode == AimMode::Apex) return explainApex(problem, input);
  if (problem.target.offset == Vec3{} && problem.isAnalytic())
    return unreachable("target", {"The target is at the origin. Move one of them."});
  if (const auto given = givenCondition(input)) return explainCondition(problem, input, *given);
  if (!problem.isAnalytic() && !shootingLimit(problem, {Measure::Speed, 0})) return noLaunch(problem);
  return unreachable("gravity", {"There is no slowest launch: with so little gravity, a slower shot just "
                                 "arrives later. Choose another mode."});
}

} // namespace hitlab
