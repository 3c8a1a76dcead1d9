#include "math/search.hpp"

#include <array>
#include <bit>
#include <limits>

#include "support.hpp"

namespace hitlab::test {
namespace {

using Shape = double (*)(double at, double root);

/// Each is negative below its root and positive above it, and defeats interpolation in its own way.
constexpr std::array<Shape, 7> kHardShapes{
    [](double at, double root) { return at < root ? -1.0 : 1.0; },
    [](double at, double root) { return at < root ? -1e-300 : 1e300; },
    [](double at, double root) { return std::copysign(std::numeric_limits<double>::infinity(), at - root); },
    [](double at, double root) { return std::pow(at / root - 1, 9); },
    [](double at, double root) { return std::cbrt(at - root); },
    [](double at, double root) { return 1 / (at - root); },
    [](double at, double root) { return (at - root) * (1.001 + std::sin(1e9 * at)); },
};

/// No function at all: a new value for each last bit, some of them NaN.
double noise(double at, double /*root*/) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(at) * 0x9e3779b97f4a7c15U);
}

double notANumber(double /*at*/, double /*root*/) {
  return std::numeric_limits<double>::quiet_NaN();
}

constexpr double kLow = 1e-12;
constexpr double kHigh = 1e12;

struct Search {
  double found = 0;
  int steps = 0;
};

std::array<Search, 2> searchBothWays(Shape shape, double root, Sample low, Sample high) {
  Search byValue;
  byValue.found = findRoot(low, high, [&](double at) {
    ++byValue.steps;
    return shape(at, root);
  });
  Search bySign;
  bySign.found = findBoundary(low.at, high.at, [&](double at) {
    ++bySign.steps;
    return shape(at, root) < 0;
  });
  return {byValue, bySign};
}

} // namespace

TEST_CASE("a search finds the root of a hard function within its count of steps") {
  Random random(1);
  for (const Shape shape : kHardShapes) {
    for (int round = 0; round < 200; ++round) {
      const double root = std::pow(10.0, random.between(-11, 11));
      for (const auto [found, steps] :
           searchBothWays(shape, root, {kLow, shape(kLow, root)}, {kHigh, shape(kHigh, root)})) {
        CAPTURE(root);
        CHECK(steps <= 128);
        CHECK_THAT(found, Catch::Matchers::WithinRel(root, 1e-14));
      }
    }
  }
}

TEST_CASE("a search of noise or NaN ends within its count of steps, inside its bracket") {
  Random random(2);
  for (const Shape shape : {noise, notANumber}) {
    for (int round = 0; round < 200; ++round) {
      const double high = std::pow(10.0, random.between(-11, 12));
      for (const auto [found, steps] : searchBothWays(shape, 0, {kLow, -1}, {high, 1})) {
        CHECK(steps <= 128);
        CHECK(found >= kLow);
        CHECK(found <= high);
      }
    }
  }
}

} // namespace hitlab::test
