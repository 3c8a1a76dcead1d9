#include "support.hpp"

namespace hitlab::test {

TEST_CASE("a floor that only touches the blast's plane casts no shadow, and a wall that stands on it does") {
  const auto exposure = [](double height, double centre, double size, UpAxis up = UpAxis::Y) {
    const Scene scene{.objects = {{.center = {3, centre, 0}, .size = {2, size, 9}}}, .up = up};
    const Vec3 blast{0, height, 0};
    const double share =
        valueOf(blastDamage({}, scene, {blast, {{.position = {6, height, 0}}}})).targets[0].exposure;
    const float cell = valueOf(damageMap({}, scene, {blast, {5, 0, -1}, {7, 0, 1}, 1, 1})).damage[0];
    CHECK((cell > 0) == (share > 0));
    return share;
  };
  CHECK(exposure(0, -0.5, 1) == 1);
  CHECK(exposure(0.3, 0.1, 0.4) == 1);
  CHECK(exposure(0, 0.5, 1, UpAxis::NegativeY) == 1);
  CHECK(exposure(0, -0.499, 1) == 0);
  CHECK(exposure(0, 0.5, 1) == 0);
  CHECK(exposure(0, 0, 0) == 0);
}

} // namespace hitlab::test
