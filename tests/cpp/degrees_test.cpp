#include <numbers>

#include "math/vector_math.hpp"
#include "support.hpp"

namespace hitlab::test {

TEST_CASE("sines in degrees match extended precision, and are exact at right angles") {
  Random random(14);
  for (int i = 0; i < 2000; ++i) {
    const double degrees = random.between(-400, 400);
    const long double radians = degrees * std::numbers::pi_v<long double> / 180;
    CHECK_THAT(sinDegrees(degrees), near(static_cast<double>(std::sin(radians)), 2e-15));
    CHECK_THAT(cosDegrees(degrees), near(static_cast<double>(std::cos(radians)), 2e-15));
  }
  CHECK(sinDegrees(180) == 0);
  CHECK(sinDegrees(-90) == -1);
  CHECK(cosDegrees(270) == 0);
  CHECK(cosDegrees(0) == 1);
}

} // namespace hitlab::test
