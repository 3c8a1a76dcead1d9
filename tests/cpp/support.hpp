#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include "hitlab/hitlab.hpp"

namespace hitlab::test {

/// Absolute up to 1, and relative above.
inline auto near(double expected, double tolerance = 1e-9) {
  return Catch::Matchers::WithinAbs(expected, tolerance * std::max(1.0, std::abs(expected)));
}

inline void checkNear(Vec3 actual, Vec3 expected, double tolerance = 1e-9) {
  CHECK_THAT(actual.x, near(expected.x, tolerance));
  CHECK_THAT(actual.y, near(expected.y, tolerance));
  CHECK_THAT(actual.z, near(expected.z, tolerance));
}

/// The value of a result that has to be ok.
template <class Value>
Value valueOf(const Result<Value>& result) {
  INFO(result.error().message);
  REQUIRE(result.ok());
  return *result;
}

template <class Value>
Value valueOf(const std::optional<Value>& value) {
  REQUIRE(value.has_value());
  return value.value_or(Value{});
}

template <class Value>
Error errorOf(const Result<Value>& result, ErrorCode code = ErrorCode::InvalidInput) {
  REQUIRE_FALSE(result.ok());
  CHECK(result.error().code == code);
  return result.error();
}

inline Vec3 rotate(Quaternion q, Vec3 v) {
  const Vec3 axis{q.x, q.y, q.z};
  return v + 2 * cross(axis, cross(axis, v) + q.w * v);
}

inline bool warns(const std::vector<Warning>& warnings, std::string_view code) {
  return std::ranges::any_of(warnings, [&](const Warning& warning) { return warning.code == code; });
}

/// The same numbers on every platform, which the standard distributions don't promise.
class Random {
public:
  explicit Random(std::uint32_t seed) : bits_(seed) {}
  double between(double low, double high) {
    return low + (high - low) * (static_cast<double>(bits_()) / 4294967296.0);
  }
  bool chance(double share) { return between(0, 1) < share; }
  Vec3 vector(double size) { return {between(-size, size), between(-size, size), between(-size, size)}; }
  /// Points of a drawn curve, in no order, and some at one distance.
  std::vector<DamagePoint> curve() {
    std::vector<DamagePoint> points(1 + bits_() % 6);
    for (DamagePoint& point : points)
      point = {2.0 * static_cast<double>(bits_() % 12), between(0, 130)};
    return points;
  }
  template <class Enum>
  Enum choice() {
    return static_cast<Enum>(bits_() % Choices<Enum>::list.size());
  }

private:
  std::mt19937 bits_;
};

} // namespace hitlab::test
