#include "kernels/aim_kernel.hpp"
#include "kernels/all_within.hpp"
#include "kernels/gaussian_kernel.hpp"
#include "support.hpp"

namespace hitlab::test {

TEST_CASE("each kernel agrees with its plain reference") {
  Random random(24);
  for (int i = 0; i < 500; ++i) {
    const ExplosionInput blast{
        .sigma = random.between(1, 9), .mu = random.between(-2, 5), .tail = random.choice<Tail>()};
    const double distance = random.between(0, 20);
    std::array<double, 5> values{};
    values.fill(distance);
    CHECK(allWithin(values, {3, 12}) == within(distance, {3, 12}));
    gaussianDamages(blast, values);
    CHECK_THAT(values[3], near(gaussianDamage(blast, distance), 1e-12));

    const TextbookGun gun{random.vector(5), {0, 9.81, 0}, 25};
    const Vec3 target = random.vector(50);
    std::array<double, 6> velocity{};
    std::array<double, 2> time{};
    std::array<std::uint8_t, 2> reachable{};
    aimInClosedForm(gun, std::array{1.0, 2.0, 3.0, target.x, target.y, target.z},
                    {velocity, time, reachable});
    const Vec3 expected = earliestVelocity(gun, target);
    if (reachable[1] == 0) CHECK(std::isnan(expected.y));
    if (reachable[1] == 1) checkNear({velocity[3], velocity[4], velocity[5]}, expected);
  }
}

} // namespace hitlab::test
