#include "fit/tolerance.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// How far a shot that is moved by the log's own steps strays from one that is moved by even ones.
double strayOfUnevenSteps(const FlightLog& log) {
  double sum = 0;
  double largest = 0;
  for (std::size_t i = 1; i < log.points.size(); ++i) {
    const double step = log.points[i].time - log.points[i - 1].time;
    sum += step * (step - 1 / log.lineRate);
    largest = std::max(largest, std::abs(sum));
  }
  return length(log.meanAcceleration()) * largest;
}

} // namespace

double velocityDigitOf(const FlightLog& log, std::optional<Vec3> velocity) {
  return velocity ? std::min(log.digit, lastDigitOf(std::array{velocity->x, velocity->y, velocity->z})) : 0;
}

Tolerance Tolerance::of(const FlightLog& log, std::optional<Vec3> velocity, double stepRate) {
  const double time = log.duration();
  const double velocityDigit = velocityDigitOf(log, velocity);
  const double written =
      1.3 * log.rounding() + velocityDigit * time / 3 + log.pathLength() / time * log.timeDigit;
  // If every step's rounding went the same way. Real engines stray by a small part of this.
  const double worstDrift = std::numeric_limits<float>::epsilon() / 2 * stepRate * time *
                            (log.largestCoordinate() + log.pathLength()) / 2;
  return {.ofRule = written + worstDrift / 8,
          .ofNumbers = written + worstDrift / 2,
          .ofAny = 1.5 * written + 4 * worstDrift + (log.even ? 0 : strayOfUnevenSteps(log))};
}

Tolerance Tolerance::given(double leastError) const {
  const double floor = 1.5 * leastError;
  return {std::max(ofRule, floor), std::max(ofNumbers, floor), ofAny};
}

} // namespace hitlab
