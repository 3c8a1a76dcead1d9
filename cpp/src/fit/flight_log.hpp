#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/result.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab {

inline constexpr std::size_t kFewestSamples = 8;
/// Past these, an engine's own 32-bit arithmetic hides more than further samples show.
inline constexpr std::size_t kMostFittedSamples = 1000;
inline constexpr double kMostFittedTicks = 5000;

struct LogPoint {
  double time = 0;
  Vec3 position;
};

/// The part of a recorded flight that is fitted, and what its numbers say of how it was written.
struct FlightLog {
  /// Even times are put back on their ticks, since their digits may be fewer than the positions need.
  std::vector<LogPoint> points;
  /// The place value of the last digit of a position, and of an unevenly spaced time.
  double digit = 0;
  double timeDigit = 0;
  bool even = false;
  /// Lines a second. If they are uneven, the tick rate that falls as far as they do.
  double lineRate = 0;
  double shortestStep = 0;
  double longestStep = 0;
  bool truncated = false;

  /// `tickRate` is the believed one.
  static Result<FlightLog> of(std::span<const double> samples, double tickRate);

  [[nodiscard]] double duration() const { return points.back().time - points.front().time; }
  [[nodiscard]] double rounding() const;
  [[nodiscard]] double pathLength() const;
  [[nodiscard]] double largestCoordinate() const;
  [[nodiscard]] Vec3 meanAcceleration() const;

  /// The log with its launch moved to this point, and the earlier points dropped.
  [[nodiscard]] FlightLog launchedAt(std::size_t index) const;
  [[nodiscard]] FlightLog upTo(std::size_t count) const;

  /// The last of the points at which it stands still before it leaves with a jerk; else the first point.
  [[nodiscard]] std::size_t departure() const;

  /// Whether it stands still for a line in mid-flight, as when frames come faster than ticks.
  [[nodiscard]] bool stutters() const;

  /// The first point after which the acceleration jumps, looking at every `stride`-th. A longer stride sees a
  /// weaker jump through the same rounding.
  [[nodiscard]] std::optional<std::size_t> firstKink(std::size_t stride) const;

  /// The first point after which the velocity itself jumps, as it does in a collision. Where a motor stops or
  /// a fall gets heavier, only the acceleration jumps.
  [[nodiscard]] std::optional<std::size_t> firstImpact() const;
};

/// The place value of the last digit of the coarsest of these numbers, whether they were written with fixed
/// decimals or fixed significant digits.
double lastDigitOf(std::span<const double> numbers);

} // namespace hitlab
