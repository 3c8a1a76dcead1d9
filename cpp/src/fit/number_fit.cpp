#include "fit/number_fit.hpp"

#include <array>

#include "flight/aim_rule.hpp"
#include "flight/path.hpp"
#include "math/least_squares.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

constexpr int kMostIterations = 30;
constexpr int kMostHalvings = 8;
/// Gravity, the damping rate and drag, which can't be negative, and then the velocity.
constexpr std::size_t kSettingCount = 3;
constexpr std::size_t kNumberCount = 6;

double& numberOf(Trial& trial, std::size_t index) {
  const std::array numbers{&trial.settings.gravity, &trial.dampingRate, &trial.settings.drag,
                           &trial.velocity.x,       &trial.velocity.y,  &trial.velocity.z};
  return *numbers[index];
}

/// For each point of the log, where the trial would have to start to pass through it.
std::vector<Vec3> gapsOf(const AimInput& world, const FlightLog& log, const Trial& trial) {
  const Result<FlightRule> rule = flightRuleOf(trial.settings.appliedTo(world));
  // Hundreds of trials are flown, so none may take as many steps as a single flight may.
  constexpr double kShareOfLongestFlight = 3 * kMostFittedTicks / kMostTicks;
  if (!rule.ok() || !(largestPart(trial.velocity) <= kLargest) ||
      rule->checkAirspeed(length(trial.velocity - rule->wind)) ||
      log.points.back().time > kShareOfLongestFlight * rule->longestFlight())
    return {};
  const Path path(*rule, {}, trial.velocity);
  std::vector<Vec3> gaps;
  gaps.reserve(log.points.size());
  for (const auto& [time, position] : log.points)
    gaps.push_back(position - path.offsetAt(time));
  return gaps;
}

double farthestOf(const std::vector<Vec3>& points, Vec3 from) {
  double most = 0;
  for (const Vec3 point : points)
    most = std::max(most, dot(point - from, point - from));
  return std::sqrt(most);
}

/// The Gauss-Newton method, with slopes from differences.
class NumberFit {
public:
  NumberFit(const AimInput& world, const FlightLog& log, Unknowns unknowns)
      : world_(world), log_(log), unknowns_(unknowns) {
    const double time = log.points.back().time;
    const double size = log.pathLength() + log.digit;
    const double speed = size / time;
    scales_ = {speed / time, 1 / time, 1 / size, speed, speed, speed};
  }

  [[nodiscard]] Trial from(Trial trial) const {
    Column errors = measure(trial);
    for (int iteration = 0; iteration < kMostIterations && !errors.empty(); ++iteration) {
      const double before = trial.squaredErrors;
      improve(trial, errors);
      if (trial.squaredErrors >= 0.999 * before) break;
    }
    return trial;
  }

private:
  using Numbers = std::array<double, kNumberCount>;

  /// Fills in the trial's start and errors, and gives x, y and z of each error; nothing if it can't be flown.
  Column measure(Trial& trial) const {
    trial.worstError = trial.squaredErrors = HUGE_VAL;
    TickRule& ticks = trial.settings.ticks;
    if (unknowns_.damping) ticks.damping = dampingFor(ticks, trial.dampingRate);
    const std::vector<Vec3> gaps = gapsOf(world_, log_, trial);
    if (gaps.empty()) return {};
    trial.start = std::accumulate(gaps.begin(), gaps.end(), Vec3{}) / static_cast<double>(gaps.size());
    Column errors;
    errors.reserve(3 * gaps.size());
    for (const Vec3 gap : gaps) {
      const Vec3 error = gap - trial.start;
      errors.insert(errors.end(), {error.x, error.y, error.z});
    }
    if (unknowns_.loggedVelocity) {
      const Vec3 error = *unknowns_.loggedVelocity - trial.velocity;
      errors.insert(errors.end(), {error.x, error.y, error.z});
    }
    trial.worstError = farthestOf(gaps, trial.start);
    trial.squaredErrors = innerProduct(errors, errors);
    return errors;
  }

  /// How much less each error is for one more of a number. Nothing for a number that is to stay.
  [[nodiscard]] Column slopesOf(Trial trial, const Column& errors, std::size_t index) const {
    const std::array settings{unknowns_.gravity, unknowns_.damping, unknowns_.drag};
    if (!(index < kSettingCount ? settings[index] : unknowns_.velocity)) return {};
    const double nudge = 1e-6 * scales_[index];
    numberOf(trial, index) += nudge;
    Column slopes = measure(trial);
    for (std::size_t i = 0; i < slopes.size(); ++i)
      slopes[i] = (errors[i] - slopes[i]) / nudge;
    return slopes;
  }

  /// A setting that would go below 0 stops there, and the others are solved again without it.
  [[nodiscard]] Numbers stepFrom(Trial trial, Column errors) const {
    std::vector<std::size_t> moving;
    std::vector<Column> slopes;
    for (std::size_t index = 0; index < kNumberCount; ++index) {
      if (Column column = slopesOf(trial, errors, index); !column.empty()) {
        moving.push_back(index);
        slopes.push_back(std::move(column));
      }
    }
    Numbers step{};
    for (;;) {
      const std::vector<double> weights = leastSquares(slopes, errors);
      for (std::size_t i = 0; i < moving.size(); ++i)
        step[moving[i]] = weights[i];
      // The last is the likeliest to be absent: drag, then damping.
      const auto stopped = std::ranges::find_if(moving.rbegin(), moving.rend(), [&](std::size_t index) {
        return index < kSettingCount && numberOf(trial, index) + step[index] < 0;
      });
      if (stopped == moving.rend()) return step;
      const auto column = slopes.begin() + (moving.rend() - stopped - 1);
      const double fall = step[*stopped] = -numberOf(trial, *stopped);
      std::ranges::transform(errors, *column, errors.begin(),
                             [&](double error, double slope) { return error - fall * slope; });
      slopes.erase(column);
      moving.erase(std::prev(stopped.base()));
    }
  }

  void improve(Trial& trial, Column& errors) const {
    const Numbers step = stepFrom(trial, errors);
    if (step == Numbers{}) return;
    for (int halvings = 0; halvings < kMostHalvings; ++halvings) {
      Trial next = trial;
      for (std::size_t index = 0; index < kNumberCount; ++index)
        numberOf(next, index) += std::ldexp(step[index], -halvings);
      Column nextErrors = measure(next);
      if (next.squaredErrors > 1.0001 * trial.squaredErrors) continue;
      trial = next;
      errors = std::move(nextErrors);
      return;
    }
  }

  const AimInput& world_;
  const FlightLog& log_;
  Unknowns unknowns_;
  /// For each number, a change that would alter the whole flight.
  Numbers scales_{};
};

} // namespace

AimInput Settings::appliedTo(AimInput input) const {
  input.order = ticks.order;
  input.subSteps = ticks.subSteps;
  input.dampingRule = ticks.dampingRule;
  input.damping = ticks.damping;
  input.tickRate = ticks.tickRate;
  input.gravity = gravity;
  input.drag = drag;
  return input;
}

Trial fitNumbers(const AimInput& world, const FlightLog& log, const Trial& trial, Unknowns unknowns) {
  return NumberFit(world, log, unknowns).from(trial);
}

std::optional<double> farthestFrom(const AimInput& world, const FlightLog& log, const Trial& trial) {
  const std::vector<Vec3> gaps = gapsOf(world, log, trial);
  return gaps.empty() ? std::nullopt : std::optional(farthestOf(gaps, trial.start));
}

} // namespace hitlab
