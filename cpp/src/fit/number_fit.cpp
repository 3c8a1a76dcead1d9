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
/// The settings, which can't be negative, are gravity, the modifiers, the damping rate and drag. The velocity
/// follows them.
constexpr std::size_t kSettingCount = 8;
constexpr std::size_t kNumberCount = 11;

double& numberOf(Trial& trial, std::size_t index) {
  Settings& settings = trial.settings;
  const std::array numbers{
      &settings.gravity,          &settings.thrust,       &settings.burnTime, &settings.maxSpeed,
      &settings.fallGravityScale, &settings.maxFallSpeed, &trial.dampingRate, &settings.drag,
      &trial.velocity.x,          &trial.velocity.y,      &trial.velocity.z};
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
    scales_ = {speed / time, speed / time, time, speed, 1, speed, 1 / time, 1 / size, speed, speed, speed};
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
    double& burnTime = trial.settings.burnTime;
    if (unknowns_.modifiers.burnTime) burnTime = std::round(burnTime * ticks.tickRate) / ticks.tickRate;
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

  /// How much each error falls when one number rises by one. It is empty for a number that is held fixed.
  [[nodiscard]] Column slopesOf(Trial trial, const Column& errors, std::size_t index) const {
    const auto [thrust, burnTime, maxSpeed, fallScale, maxFallSpeed] = unknowns_.modifiers;
    const std::array settings{unknowns_.gravity, thrust,       burnTime,          maxSpeed,
                              fallScale,         maxFallSpeed, unknowns_.damping, unknowns_.drag};
    if (!(index < kSettingCount ? settings[index] : unknowns_.velocity)) return {};
    // A motor burns for whole ticks.
    const bool isBurnTime = &numberOf(trial, index) == &trial.settings.burnTime;
    const double nudge = isBurnTime ? 1 / trial.settings.ticks.tickRate : 1e-6 * scales_[index];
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
      // The last setting is the likeliest to be absent, so drag is dropped first and then damping.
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

Settings Settings::of(const AimInput& input, const FlightRule& rule) {
  return {rule.ticks,
          rule.gravity,
          rule.drag,
          input.thrust,
          input.burnTime.value_or(HUGE_VAL),
          rule.modifiers.maxSpeed,
          input.fallGravityScale,
          rule.modifiers.maxFallSpeed};
}

AimInput Settings::appliedTo(AimInput input) const {
  const double world = input.gravity.value_or(profileOf(input.engine).gravity);
  input.gravity = world;
  if (gravity != world * input.gravityScale) {
    const bool hasScale = input.gravityScale != 1 && world > 0;
    input.gravityScale = hasScale ? gravity / world : 1;
    input.gravity = hasScale ? world : gravity;
  }
  input.order = ticks.order;
  input.subSteps = ticks.subSteps;
  input.dampingRule = ticks.dampingRule;
  input.damping = ticks.damping;
  input.tickRate = ticks.tickRate;
  input.drag = drag;
  const auto unlessEndless = [](double value) {
    return value < HUGE_VAL ? std::optional(value) : std::nullopt;
  };
  input.thrust = thrust;
  input.burnTime = unlessEndless(burnTime);
  input.maxSpeed = unlessEndless(maxSpeed);
  input.fallGravityScale = fallGravityScale;
  input.maxFallSpeed = unlessEndless(maxFallSpeed);
  return input;
}

Trial fitNumbers(const AimInput& world, const FlightLog& log, const Trial& trial, Unknowns unknowns) {
  const NumberFit fit(world, log, unknowns);
  Trial best = fit.from(trial);
  if (best.settings.fallGravityScale == 1 || !(unknowns.gravity || unknowns.velocity)) return best;
  // A heavier fall starts on a whole tick, and slopes can't see past that. So the neighbouring ticks get a
  // start too.
  const Trial first = best;
  for (const double factor : {0.99, 1.01}) {
    Trial other = first;
    if (unknowns.gravity) other.settings.gravity *= factor;
    if (!unknowns.gravity) other.velocity = factor * other.velocity;
    other = fit.from(other);
    if (other.squaredErrors < best.squaredErrors) best = other;
  }
  return best;
}

std::optional<double> farthestFrom(const AimInput& world, const FlightLog& log, const Trial& trial) {
  const std::vector<Vec3> gaps = gapsOf(world, log, trial);
  return gaps.empty() ? std::nullopt : std::optional(farthestOf(gaps, trial.start));
}

} // namespace hitlab
