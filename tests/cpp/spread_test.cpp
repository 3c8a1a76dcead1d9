#include "weapon/spread.hpp"

#include "support.hpp"
#include "weapon/comparison.hpp"
#include "weapon/spread_picture.hpp"

namespace hitlab::test {
namespace {

constexpr std::array kPatterns{SpreadPattern::Disc, SpreadPattern::Radial, SpreadPattern::Gaussian,
                               SpreadPattern::Square, SpreadPattern::Fan};

/// Counts where the pellets of an even grid of both random numbers land.
ByPlace countedChances(const Scatter& scatter, const Silhouette& enemy, double aimHeight) {
  constexpr int kSteps = 500;
  ByPlace chances;
  for (int row = 0; row < kSteps; ++row) {
    for (int column = 0; column < kSteps; ++column) {
      const auto [right, up] = scatter.offsetOf((row + 0.5) / kSteps, (column + 0.5) / kSteps);
      const double height = aimHeight + up;
      const bool isHigh = height > enemy.bodyHeight();
      const bool hits = height >= 0 && height <= enemy.height &&
                        std::abs(right) <= (isHigh ? enemy.headSize : enemy.width) / 2;
      double& place = isHigh ? chances.head : chances.body;
      (hits ? place : chances.miss) += 1.0 / (kSteps * kSteps);
    }
  }
  return chances;
}

TEST_CASE("a head of almost no size takes no pellets") {
  const Silhouette enemy{.width = 1e9, .height = 1e9, .headSize = 5e-310};
  const ByPlace chances = Scatter(SpreadPattern::Radial, 89, 64).chances(enemy, AimPoint::Head);
  CHECK(chances.head == 0);
  CHECK(std::abs(chances.body - 0.5) < 1e-9);
}

TEST_CASE("each pattern's chances are those of its pellets") {
  const Silhouette enemy{.width = 0.6, .height = 1.8, .headSize = 0.3};
  for (const SpreadPattern pattern : kPatterns) {
    for (const double spread : {0.5, 1.5, 4.0}) {
      const Scatter scatter(pattern, spread, 20);
      for (const auto& [aim, height] : {std::pair(AimPoint::Body, 0.75), std::pair(AimPoint::Head, 1.65)}) {
        CAPTURE(pattern, spread, height);
        const ByPlace exact = scatter.chances(enemy, aim);
        const ByPlace counted = countedChances(scatter, enemy, height);
        CHECK(std::abs(exact.body - counted.body) < 3e-3);
        CHECK(std::abs(exact.head - counted.head) < 3e-3);
      }
    }
  }
}

TEST_CASE("the picture follows bloom through a magazine") {
  // Each shot adds a degree, up to 4, and the tenth of a second between two takes half of one away.
  const Weapon weapon{.magazine = 8, .spread = 1, .bloom = 1, .maxSpread = 4, .recovery = 5};
  const auto picture = spreadPicture(weapon, {}, {.distance = 10}, {});
  std::vector<double> spreads;
  for (const ShotSpread& shot : picture->shots)
    spreads.push_back(shot.spread);
  CHECK(spreads == std::vector{1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 3.5, 3.5});
  CHECK(spreadPicture({.spread = 1}, {}, {}, {})->shots.size() == 1);
}

TEST_CASE("a comparison with spread is of expected times") {
  const Weapon blooming{.damage = 30, .spread = 1, .bloom = 0.5, .maxSpread = 3};
  const Weapon shotgun{.damage = 15, .fireRate = 90, .pellets = 8, .spread = 5};
  const Fight fight{.distance = 25, .headshotShare = 0.25};
  const Lineup lineup{
      .weapons = {blooming, shotgun}, .enemies = {{}, {.health = 200}}, .chosen = 0, .chosenEnemy = 0};
  const auto comparison = compareWeapons(lineup, {}, fight);
  REQUIRE(comparison->involvesChance);
  for (std::size_t weapon = 0; weapon < 2; ++weapon) {
    for (std::size_t enemy = 0; enemy < 2; ++enemy)
      CHECK(comparison->standings[weapon].cells[enemy] ==
            timeToKill(lineup.weapons[weapon], lineup.enemies[enemy], fight)->expectedTime);
  }
  CHECK(comparison->leads.front().weapons == std::vector{1});
  CHECK(comparison->leaders == std::vector{0});
}

} // namespace
} // namespace hitlab::test
