#include "aim/suggestion.hpp"

#include <algorithm>
#include <vector>

#include "aim/solve.hpp"
#include "flight/speed_cap.hpp"
#include "math/rounding.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// These are flight times in seconds. A suggestion next to the limit may fly for the first, and one that has
/// to move away aims for the second. Both grow to twice the time of the slowest launch, which a far target
/// needs anyway.
constexpr double kLongestTolerated = 15;
constexpr double kLongestComfortable = 5;

Solutions solveWith(const AimProblem& problem, AimInput input, double value) {
  if (input.mode == AimMode::Angle) input.pitch = value;
  if (input.mode == AimMode::Speed) input.speed = value;
  if (input.mode == AimMode::LateralSpeed) input.lateralSpeed = value;
  if (input.mode == AimMode::Apex) input.apex = value;
  if (input.mode == AimMode::Time) input.time = value;
  return validate(input) || checkGiven(problem, input) ? Solutions{} : solve(problem, input);
}

/// The values to try, ever farther from the limit. The slowest launch's come last, since they are the
/// likeliest to stay under a speed cap.
std::vector<double> fartherValues(double limit, double direction, const AimProblem& problem,
                                  const AimInput& input, const Solutions& slowest) {
  const bool pitch = input.mode == AimMode::Angle;
  const double firstStep = pitch ? 1 : 0.01 * std::max(std::abs(limit), 1 / problem.rule.unit.metres);
  std::vector<double> values;
  // In a stepped flight, each value takes a whole search.
  for (int rung = 0; rung < 40; rung += problem.rule.needsStepping() ? 5 : 1) {
    const double value = limit + direction * firstStep * std::pow(1.25, rung);
    values.push_back(pitch ? std::round(value) : roundDigits(value, 3));
  }
  for (const Solution& launch : slowest) {
    const double value = modeValueOf(problem, input, launch);
    for (const int digits : {3, 6})
      values.push_back(roundDigits(value, digits, 1));
  }
  return values;
}

struct Trial {
  double value = 0;
  bool passesSpeedCap = false;
  bool fliesTooLong = false;

  [[nodiscard]] bool isPlayable() const { return !passesSpeedCap && !fliesTooLong; }
  [[nodiscard]] bool beats(const Trial& other) const {
    return std::pair(passesSpeedCap, fliesTooLong) < std::pair(other.passesSpeedCap, other.fliesTooLong);
  }
};

std::optional<Trial> tryValue(const AimProblem& problem, const AimInput& input, double value,
                              double longest) {
  const Solutions shots = solveWith(problem, input, value);
  if (shots.count == 0) return std::nullopt;
  const auto isTooFast = [&](const Solution& shot) {
    return meetsSpeedCap(problem.rule, problem.pathOf(shot.muzzleVelocity), shot.time);
  };
  return Trial{value, std::ranges::any_of(shots, isTooFast), shots.items[0].time > longest};
}

std::optional<Trial> nextToLimit(double limit, double direction, const AimProblem& problem,
                                 const AimInput& input) {
  const bool pitch = input.mode == AimMode::Angle;
  // At its limit a pitch needs endless speed, so it gets a margin and whole degrees.
  const double start = direction * limit + (pitch ? 1 : 0);
  for (const double perUnit : {pitch ? 1.0 : 100.0, 10.0, 1.0}) {
    for (const double extra : {0.0, 1.0}) {
      const double rounded = direction * (std::ceil(start * perUnit) + extra) / perUnit;
      const double value =
          pitch ? std::clamp(rounded, -89.9, 89.9) : std::clamp(rounded, 0.0, kLargestCoordinate);
      if (const auto trial = tryValue(problem, input, value, kLongestTolerated)) return trial;
    }
  }
  return std::nullopt;
}

} // namespace

bool reachableWith(const AimProblem& problem, const AimInput& input, double value) {
  return solveWith(problem, input, value).count > 0;
}

std::optional<Suggestion> suggestionPast(double limit, double direction, const AimProblem& problem,
                                         const AimInput& input) {
  std::optional<Trial> best = nextToLimit(limit, direction, problem, input);
  if (!best) return std::nullopt;
  if (best->isPlayable()) return Suggestion{best->value};

  const Solutions slowest = solve(problem, {.mode = AimMode::LeastSpeed});
  const double natural = 2 * slowest.items[0].time;
  best = tryValue(problem, input, best->value, std::max(kLongestTolerated, natural));
  for (const double value : fartherValues(limit, direction, problem, input, slowest)) {
    if (!best || best->isPlayable()) break;
    const std::optional<Trial> trial =
        tryValue(problem, input, value, std::max(kLongestComfortable, natural));
    if (trial && trial->beats(*best)) best = trial;
  }
  return best ? std::optional(Suggestion{best->value, best->passesSpeedCap}) : std::nullopt;
}

} // namespace hitlab
