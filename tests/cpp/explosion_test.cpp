#include "support.hpp"

namespace hitlab::test {
namespace {

double damage(const ExplosionInput& input) {
  return valueOf(explosion(input)).damage;
}
bool rises(const ExplosionInput& input) {
  return warns(valueOf(explosion(input)).warnings, "damage-rises");
}

} // namespace

TEST_CASE("a Gaussian blast follows its tail past the edge") {
  CHECK_THAT(damage({.distance = 10, .tail = Tail::Cut}), near(88.24969025845954));
  CHECK_THAT(damage({.distance = 11}), near(31.62412206867658));
  CHECK_THAT(damage({.distance = 11, .sigma = 5, .tail = Tail::Restart}), near(36.787944117144235));
  CHECK(damage({.distance = 10.5, .tail = Tail::Cut}) == 0);
}

TEST_CASE("damage at the cutoff is already 0") {
  CHECK(damage({.distance = 0, .cutoff = 100}) == 0);
  CHECK(damage({.distance = 0, .cutoff = 99.99}) == 100);
}

TEST_CASE("damage that grows with distance gets a warning") {
  CHECK_FALSE(rises({}));
  CHECK(rises({.mu = 1}));
  CHECK(rises({.tail = Tail::Restart}));
  CHECK_FALSE(rises({.maxDamage = 0, .tail = Tail::Restart}));
  CHECK_FALSE(rises({.model = ExplosionModel::Radial, .mu = 1, .tail = Tail::Restart}));
  CHECK(rises({.model = ExplosionModel::Radial, .minDamage = 200}));
}

TEST_CASE("the curve has a point on each side of the edge and the cutoff") {
  const ExplosionCurve curve = valueOf(explosionCurve({.sigma = 5, .tail = Tail::Restart, .cutoff = 5}));
  const auto after = [&](double distance) {
    return std::ranges::upper_bound(curve.points, distance, {}, &DamagePoint::distance);
  };
  CHECK_THAT((after(10) - 1)->damage, near(13.533528323661269));
  CHECK_THAT(after(10)->damage, near(100));
  const double reach = valueOf(curve.reach);
  CHECK_THAT(reach, near(10 + std::log(20.0)));
  CHECK_THAT((after(reach) - 1)->damage, near(5));
  CHECK_THAT(after(reach)->distance, near(reach));
  CHECK(after(reach)->damage == 0);
  CHECK_FALSE(valueOf(explosionCurve({})).reach);
}

TEST_CASE("the curve doubles its length to reach a far distance") {
  const auto end = [](double distance) {
    return valueOf(explosionCurve({.distance = distance, .tail = Tail::Cut})).points.back().distance;
  };
  CHECK(end(5) == 12);
  CHECK(end(12.5) == 24);
  CHECK(end(24) == 24);
  CHECK(end(25) == 48);
}

TEST_CASE("curves and tables are sorted and hold the current distance") {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const ExplosionInput input{.model = random.choice<ExplosionModel>(),
                               .distance = random.between(0, 80),
                               .maxDistance = random.between(2, 40),
                               .sigma = random.between(0.05, 20),
                               .mu = random.between(-5, 15),
                               .tail = random.choice<Tail>(),
                               .cutoff = random.between(0, 10),
                               .points = random.curve()};
    const auto points = valueOf(explosionCurve(input)).points;
    CHECK(std::ranges::is_sorted(points, {}, &DamagePoint::distance));
    CHECK(std::ranges::binary_search(points, input.distance, {}, &DamagePoint::distance));
    const ExplosionTable table = valueOf(explosionTable(input));
    CHECK(table.rows.at(table.currentRow).damage == damage(input));
    CHECK(table.rows.size() <= 19);
  }
}

} // namespace hitlab::test
