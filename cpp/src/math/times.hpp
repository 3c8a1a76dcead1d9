#pragma once

#include <array>
#include <cstddef>

namespace hitlab {

/// The search starts just after 0, where a launch velocity is undefined.
inline constexpr double kShortestFlight = 1e-12;

/// A short sorted list of times that needs no allocation.
class Times {
public:
  /// Ignores a time that is not after the last one.
  void add(double time) {
    if (count_ < times_.size() && (count_ == 0 || time > times_[count_ - 1])) times_[count_++] = time;
  }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] const double* begin() const { return times_.data(); }
  [[nodiscard]] const double* end() const { return times_.data() + count_; }

private:
  // Two ends, the first tick, and seven times around each of four turns.
  std::array<double, 32> times_{};
  std::size_t count_ = 0;
};

} // namespace hitlab
