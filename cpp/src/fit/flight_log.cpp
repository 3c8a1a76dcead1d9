#include "fit/flight_log.hpp"

#include <algorithm>
#include <numbers>

#include "hitlab/flight_fit.hpp"
#include "math/rounding.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

constexpr int kMostDecimals = 10;
/// A clock that adds up 32-bit steps is off by about this share.
constexpr double kClockDrift = 5e-6;

int decimalsOf(double number) {
  int decimals = 0;
  for (double scaled = std::abs(number); decimals < kMostDecimals; scaled *= 10, ++decimals) {
    if (std::abs(scaled - std::round(scaled)) <= 1e-14 * scaled) break;
  }
  return decimals;
}

/// The believed rate if it is within a share of the measured one, or else the simplest rate or step that is.
double simplestRate(double measured, double share, double believed) {
  const auto isNear = [&](double rate) { return std::abs(rate - measured) <= share * measured; };
  if (isNear(believed)) return believed;
  for (int digits = 1; digits < 8; ++digits) {
    for (const double rate : {roundDigits(measured, digits), 1 / roundDigits(1 / measured, digits)}) {
      if (isNear(rate)) return rate;
    }
  }
  return measured;
}

/// Puts the times on a grid if, with `ticks` as their places on it, they are within their rounding of one.
bool snapToTicks(FlightLog& log, const std::vector<double>& ticks, double believedRate) {
  const double first = log.points.front().time;
  const double step = log.duration() / ticks.back();
  const double blur = log.timeDigit + kClockDrift * log.points.back().time;
  // Times with few digits may well be exact, so their rounding can't excuse a whole missing tick.
  const double allowed = std::min(blur + 0.01 * step, 0.9 * step);
  double largestGap = 0;
  for (std::size_t i = 0; i < ticks.size(); ++i)
    largestGap = std::max(largestGap, std::abs(log.points[i].time - first - ticks[i] * step));
  if (!(largestGap <= allowed)) return false;
  const double doubt = std::min(blur, 2 * largestGap) / log.duration() + kClockDrift;
  log.lineRate = simplestRate(1 / step, doubt, believedRate);
  const double nearestTick = std::round(first * log.lineRate) / log.lineRate;
  const double start = std::abs(nearestTick - first) <= allowed ? nearestTick : first;
  for (std::size_t i = 0; i < ticks.size(); ++i)
    log.points[i].time = start + ticks[i] / log.lineRate;
  log.timeDigit = 0;
  return true;
}

std::vector<double> stepsOf(const FlightLog& log) {
  std::vector<double> steps;
  for (std::size_t i = 1; i < log.points.size(); ++i)
    steps.push_back(log.points[i].time - log.points[i - 1].time);
  return steps;
}

void readTiming(FlightLog& log, double believedRate) {
  const std::vector<double> steps = stepsOf(log);
  log.shortestStep = std::ranges::min(steps);
  log.longestStep = std::ranges::max(steps);
  std::vector<double> consecutive{0};
  std::vector<double> withGaps{0};
  double squares = 0;
  for (const double step : steps) {
    consecutive.push_back(consecutive.back() + 1);
    withGaps.push_back(withGaps.back() + std::round(step / std::max(log.shortestStep, kSmallest)));
    squares += square(step);
  }
  const bool fewAreMissing = log.shortestStep > 0 && withGaps.back() < 1.25 * consecutive.back();
  log.even = snapToTicks(log, consecutive, believedRate) ||
             (fewAreMissing && snapToTicks(log, withGaps, believedRate));
  // A step of h falls by g h², so the long ones count for more.
  if (!log.even) log.lineRate = simplestRate(log.duration() / squares, 0.005, believedRate);
}

Vec3 accelerationAcross(const LogPoint& a, const LogPoint& b, const LogPoint& c) {
  const Vec3 change =
      (c.position - b.position) / (c.time - b.time) - (b.position - a.position) / (b.time - a.time);
  return change / ((c.time - a.time) / 2);
}

Error badTimes(Message message) {
  return invalidInput("samples", message);
}

} // namespace

double lastDigitOf(std::span<const double> numbers) {
  int decimals = 0;
  int digits = 0;
  int wholeDigits = -kMostDecimals;
  for (const double number : numbers) {
    if (std::abs(number) < 1e-10) continue;
    const int whole = static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
    decimals = std::max(decimals, decimalsOf(number));
    digits = std::max(digits, whole + decimalsOf(number));
    wholeDigits = std::max(wholeDigits, whole);
  }
  // With a set count of significant digits, a number below 1 would have more decimals than one above.
  const auto hasAllDecimals = [&](bool isBelowOne) {
    return std::ranges::any_of(numbers, [&](double number) {
      return (std::abs(number) < 1) == isBelowOne && decimalsOf(number) == decimals;
    });
  };
  const bool isFixed = decimals < kMostDecimals && hasAllDecimals(true) && hasAllDecimals(false);
  return std::pow(10.0, isFixed ? -decimals : std::max(-decimals, wholeDigits - digits));
}

Result<FlightLog> FlightLog::of(std::span<const double> samples, double tickRate) {
  if (auto error = validateItems(samples, 4, kMostLogSamples, {"samples", "Samples", kAnySign}))
    return *error;
  FlightLog log;
  std::vector<double> times;
  std::vector<double> coordinates;
  for (; !samples.empty() && !log.truncated; samples = samples.subspan(4)) {
    if (!times.empty() && samples[0] < times.back())
      return badTimes({"The times must increase, but ", samples[0], " follows ", times.back(), "."});
    log.points.push_back({samples[0], {samples[1], samples[2], samples[3]}});
    times.push_back(samples[0]);
    coordinates.insert(coordinates.end(), samples.begin() + 1, samples.begin() + 4);
    const bool isLong = times.size() >= kFewestSamples && log.duration() * tickRate >= kMostFittedTicks;
    log.truncated = samples.size() > 4 && (isLong || times.size() == kMostFittedSamples);
  }
  if (times.size() < kFewestSamples) {
    return badTimes({"The log is too short: a fit needs at least ", double{kFewestSamples},
                     " positions, and it has ", static_cast<double>(times.size()), "."});
  }
  if (times.front() < 0) return badTimes({"Times are counted from the launch, so none can be negative."});
  const double meanStep = log.duration() / static_cast<double>(times.size() - 1);
  if (meanStep < 1e-5 || meanStep > 0.5) {
    return badTimes({"The times must be in seconds, with a position for every tick. These are ", meanStep,
                     " apart on average."});
  }
  log.digit = lastDigitOf(coordinates);
  log.timeDigit = lastDigitOf(times);
  readTiming(log, tickRate);
  if (!log.even && log.shortestStep < 1e-7)
    return badTimes({"Two positions have the same time. Log one shot alone, and its time with more digits."});
  return log;
}

double FlightLog::rounding() const {
  return std::numbers::sqrt3 * digit / 2;
}

double FlightLog::pathLength() const {
  double sum = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    sum += length(points[i].position - points[i - 1].position);
  return sum;
}

double FlightLog::largestCoordinate() const {
  double largest = 0;
  for (const LogPoint& point : points)
    largest = std::max(largest, largestPart(point.position));
  return largest;
}

Vec3 FlightLog::meanAcceleration() const {
  return accelerationAcross(points.front(), points[points.size() / 2], points.back());
}

FlightLog FlightLog::launchedAt(std::size_t index) const {
  FlightLog log = *this;
  log.points.erase(log.points.begin(), log.points.begin() + static_cast<std::ptrdiff_t>(index));
  for (LogPoint& point : log.points)
    point.time -= points[index].time;
  return log;
}

FlightLog FlightLog::upTo(std::size_t count) const {
  FlightLog log = *this;
  log.points.resize(count);
  log.truncated = truncated && count == points.size();
  return log;
}

std::size_t FlightLog::departure() const {
  std::size_t last = 0;
  while (last + kFewestSamples < points.size() && points[last + 1].position == points[0].position)
    ++last;
  const double first = length(points[last + 1].position - points[last].position);
  const double second = length(points[last + 2].position - points[last + 1].position);
  // A body that is dropped, or too slow for the log's digits, also stands still at first.
  return first > 4 * digit && first > 0.75 * second ? last : 0;
}

bool FlightLog::stutters() const {
  for (std::size_t i = 3; i < points.size(); ++i) {
    const auto move = [&](std::size_t to) { return length(points[to].position - points[to - 1].position); };
    if (move(i - 1) == 0 && move(i - 2) > 4 * digit && move(i) > move(i - 2) / 2) return true;
  }
  return false;
}

std::optional<std::size_t> FlightLog::firstKink(std::size_t stride) const {
  // Steps of a script that vary in length make its acceleration seem to vary too.
  const double smoothShare = even ? 0.5 : 2;
  for (std::size_t last = 3 * stride; last < points.size(); ++last) {
    const auto back = [&](std::size_t strides) { return points[last - strides * stride]; };
    const Vec3 before = accelerationAcross(back(3), back(2), back(1));
    const Vec3 after = accelerationAcross(back(2), back(1), back(0));
    const double step =
        std::min({back(0).time - back(1).time, back(1).time - back(2).time, back(2).time - back(3).time});
    const double speed = length(back(1).position - back(2).position) / step;
    const double noise = rounding() + 1e-6 * largestPart(back(0).position) + speed * timeDigit / 2;
    if (length(after - before) > smoothShare * length(before) + 8 * noise / square(step)) return last - 1;
  }
  return std::nullopt;
}

std::optional<std::size_t> FlightLog::firstImpact() const {
  const auto accelerationAt = [&](std::size_t index) {
    return length(accelerationAcross(points[index - 1], points[index], points[index + 1]));
  };
  for (std::size_t index = 3; index + 1 < points.size(); ++index) {
    const double later = index + 3 < points.size() ? accelerationAt(index + 2) : 0;
    const double step =
        std::min(points[index].time - points[index - 1].time, points[index + 1].time - points[index].time);
    const double noise = 8 * (rounding() + 1e-6 * largestPart(points[index].position)) / square(step);
    if (accelerationAt(index) > 3 * std::max(accelerationAt(index - 2), later) + noise) return index;
  }
  return std::nullopt;
}

} // namespace hitlab
