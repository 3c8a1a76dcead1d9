#include "validation/message.hpp"

#include <array>
#include <cstdio>

#include "support.hpp"

namespace hitlab::test {

TEST_CASE("numbers in messages read as printf's %g does") {
  std::vector<double> numbers{
      0, 1, -5, 90, 1000, 999999.6, 0.0001, 0.99999996, 1e12, 1e-12, 22.147234590350102};
  Random random(13);
  for (int i = 0; i < 500; ++i)
    numbers.push_back(random.between(-1, 1) * std::pow(10.0, random.between(-20, 20)));
  for (const double number : numbers) {
    std::array<char, 32> digits{};
    REQUIRE(std::snprintf(digits.data(), digits.size(), "%g", number) > 0);
    std::string expected = digits.data();
    // Only printf pads an exponent to two digits.
    if (const std::size_t mark = expected.find('e'); mark != std::string::npos && expected[mark + 2] == '0')
      expected.erase(mark + 2, 1);
    CHECK(join({number}) == expected);
  }
}

} // namespace hitlab::test
