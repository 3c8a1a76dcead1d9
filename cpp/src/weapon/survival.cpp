#include "weapon/survival.hpp"

#include <algorithm>
#include <cmath>

#include "weapon/damage.hpp"
#include "weapon/spread.hpp"

namespace hitlab {
namespace {

/// A fight is over when the enemy has a smaller chance than this to live.
constexpr double kNegligible = 1e-11;

// The cost of a shot and of a new spread, measured in updates of one probability.
constexpr double kWorkPerShot = 50;
constexpr double kWorkPerSpread = 500;

/// The chances of no hit, one hit and so on, when each pellet lands by itself.
std::vector<double> hitsPerShot(const ShotChances& shot, int pellets) {
  std::vector<double> hits(static_cast<std::size_t>(pellets) + 1);
  hits[0] = std::max(0.0, 1 - shot[0].chance - shot[1].chance);
  for (const auto& [chance, landing] : shot) {
    Tally tally;
    for (int pellet = 0; chance > 0 && pellet < pellets; ++pellet)
      tally.step(std::array{landing.miss, 1 - landing.miss});
    std::size_t count = tally.fewest();
    for (const double share : tally.chances())
      hits[count++] += chance * share;
  }
  return hits;
}

/// Where one pellet lands, however its shot was aimed.
ByPlace overallLanding(const ShotChances& shot) {
  const auto overall = [&](double ByPlace::* place) {
    return shot[0].chance * shot[0].landing.*place + shot[1].chance * shot[1].landing.*place;
  };
  const double body = overall(&ByPlace::body);
  const double head = overall(&ByPlace::head);
  return {body, head, std::max(0.0, 1 - body - head)};
}

bool landsTogether(const AimedShot& shot) {
  return shot.chance == 0 || shot.landing.body == 1 || shot.landing.head == 1;
}

} // namespace

bool involvesChance(const Weapon& weapon, const Fight& fight) {
  return fight.accuracy < 1 || fight.headshotShare > 0 || scatters(weapon);
}

Survival::Survival(const Weapon& weapon, const Enemy& enemy, const Fight& fight)
    : weapon_(weapon), fight_(fight), cadence_(weapon, fight), silhouette_(silhouetteOf(enemy, fight.engine)),
      damage_(pelletDamages(weapon, enemy, fight)), spread_(weapon.spread) {
  const ShotChances& first = known_[spread_] = chancesAt(spread_);
  meanDamage_ = meanDamageOf(first, enemy.health);
  if (meanDamage_ > 0) chooseCounts(first, enemy.health);
}

ShotChances Survival::chancesAt(double spread) const {
  const Scatter scatter(weapon_.spreadPattern, spread, fight_.distance);
  const auto aimedAt = [&](AimPoint aim, double share) {
    if (share == 0) return AimedShot{};
    const ByPlace landing = scatter.chances(silhouette_, aim);
    // Hits of the same damage needn't be counted apart.
    const bool isAlike = damage_.head == damage_.body;
    return AimedShot{fight_.accuracy * share, isAlike ? ByPlace{1 - landing.miss, 0, landing.miss} : landing};
  };
  const double atHead = silhouette_.headSize > 0 ? fight_.headshotShare : 0;
  return {aimedAt(AimPoint::Body, 1 - atHead), aimedAt(AimPoint::Head, atHead)};
}

double Survival::meanDamageOf(const ShotChances& shot, double health) const {
  const double pellets = weapon_.pellets;
  const auto meanOf = [&](const ByPlace& landing) {
    const auto part = [&](double ByPlace::* place) {
      return landing.*place * std::min(health, damage_.*place);
    };
    return std::min(health, pellets * (part(&ByPlace::body) + part(&ByPlace::head) + part(&ByPlace::miss)));
  };
  return shot[0].chance * meanOf(shot[0].landing) + shot[1].chance * meanOf(shot[1].landing) +
         (1 - fight_.accuracy) * meanOf({.miss = 1});
}

void Survival::chooseCounts(const ShotChances& first, double health) {
  const double pellets = weapon_.pellets;
  const ByPlace overall = overallLanding(first);
  const double hit = overall.body + overall.head;
  const bool isSteady = fight_.distance == 0 || !blooms(weapon_, cadence_);
  const bool isTogether = std::ranges::all_of(first, landsTogether);
  const bool hasOneKind = overall.body == 0 || overall.head == 0;
  const bool hasOneAim = first[0].chance == 0 || first[1].chance == 0;
  const bool canTally = isSteady && damage_.miss == 0;
  if (isSteady && isTogether && hasOneKind && fight_.accuracy == 1) {
    sureShots_ = hitsFor(health, pellets * (overall.head > 0 ? damage_.head : damage_.body));
  } else if (canTally && (isTogether || weapon_.pellets == 1)) {
    counts_ = HitTally({overall.miss, hit}, overall.head / hit,
                       {pellets * damage_.body, pellets * damage_.head}, health);
  } else if (canTally && (hasOneAim || hasOneKind)) {
    counts_ = HitTally(hitsPerShot(first, weapon_.pellets), overall.head / hit, damage_, health);
  } else {
    counts_ = HitGrid(weapon_.pellets, damage_, health);
    const auto counts = [&](double damage) { return damage > 0 ? hitsFor(health, damage) : 1; };
    states_ = counts(damage_.body) * (damage_.head == damage_.body ? 1 : counts(damage_.head) / 2);
  }
}

double Survival::shoot() {
  ++shots_;
  if (auto* tally = std::get_if<HitTally>(&counts_)) alive_ = std::min(alive_, tally->shoot());
  if (auto* grid = std::get_if<HitGrid>(&counts_)) {
    const auto [shot, isNew] = known_.try_emplace(spread_);
    if (isNew) shot->second = chancesAt(spread_);
    alive_ = std::min(alive_, grid->shoot(shot->second));
    spread_ = nextSpread(weapon_, spread_, cadence_.gapAfter(shots_));
  }
  if (alive_ < kNegligible) alive_ = 0;
  return alive_;
}

double Survival::work() const {
  double work = kWorkPerShot * shots_ + kWorkPerSpread * static_cast<double>(known_.size());
  if (const auto* tally = std::get_if<HitTally>(&counts_)) work += tally->work();
  if (const auto* grid = std::get_if<HitGrid>(&counts_)) work += grid->work();
  return work;
}

} // namespace hitlab
