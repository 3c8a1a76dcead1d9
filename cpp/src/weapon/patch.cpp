#include "weapon/patch.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/rounding.hpp"
#include "math/vector_math.hpp"
#include "weapon/expected_chart.hpp"
#include "weapon/leaders.hpp"
#include "weapon/survival.hpp"

namespace hitlab {
namespace {

constexpr std::size_t kMostStretches = 20;
constexpr int kSamples = 16;
constexpr double kLeastNoticed = 0.01;
/// A share of the distance. Converting units moves a breakpoint by less than this.
constexpr double kNarrowest = 2e-5;
/// A change that doesn't decide a body-shot kill is weighted by this share.
constexpr double kMinorWeight = 0.5;

/// One version of the fight.
struct Version {
  Version(const Weapon& weapon, const Enemy& given, const Fight& fight, double range)
      : contender(weapon, fight, range), enemy(given), expected(contender, given, fight),
        hasHead(silhouetteOf(given, fight.engine).headSize > 0) {}

  [[nodiscard]] double multiplier(bool isOfHeadshots) const {
    return isOfHeadshots && hasHead ? contender.weapon.headshotMultiplier : 1;
  }

  Contender contender;
  const Enemy& enemy;
  ExpectedTimes expected;
  bool hasHead;
};

/// From 0 for no change to 1, and the same whichever way round.
double shareChanged(double before, double after) {
  if (before == after) return 0;
  const double higher = std::max(before, after);
  return higher == kNever ? 1 : std::abs(after - before) / higher;
}

/// Between two neighbours, the shots of each version stay the same, or are more than its breakpoints list.
std::vector<double> edgesOf(const Version& before, const Version& after, bool isOfHeadshots) {
  std::vector<double> edges;
  for (const Version* version : {&before, &after}) {
    const DamageCurve curve = curveOf(version->contender.weapon, version->enemy, kLargestCoordinate,
                                      version->multiplier(isOfHeadshots));
    for (const double turn : curve.turns)
      addDistance(edges, turn);
    for (const KillBand& band : shotBands(curve, version->enemy.health).bands) {
      addDistance(edges, band.from);
      addDistance(edges, band.to.value_or(kLargestCoordinate));
    }
  }
  return edges;
}

/// The fewest and the most shots just inside two edges.
std::array<double, 2> shotsBetween(const Version& version, bool isOfHeadshots, double from, double to) {
  const auto shotsAtDistance = [&](double distance) {
    const double damage =
        shotDamage(version.contender.weapon, version.enemy, distance, version.multiplier(isOfHeadshots));
    return shotsFor(version.enemy, damage).value_or(kNever);
  };
  const double near = shotsAtDistance(std::nextafter(from, to) + 1e-9 * from);
  const double far = shotsAtDistance(to * (1 - 1e-9));
  return {std::min(near, far), std::max(near, far)};
}

std::vector<ShotStretch> changedStretches(const Version& before, const Version& after, bool isOfHeadshots) {
  const auto timeOf = [](const Version& version, double shots, double distance) {
    return shots < kNever ? version.contender.cadence.timeOf(shots, distance) : kNever;
  };
  const std::vector<double> edges = edgesOf(before, after, isOfHeadshots);
  std::vector<ShotStretch> stretches;
  double previousEnd = -1;
  for (std::size_t index = 1; index < edges.size(); ++index) {
    const double from = edges[index - 1];
    const double to = edges[index];
    if (to - from <= std::max(kNarrowest * to, kSmallest)) {
      if (previousEnd == from) previousEnd = to;
      continue;
    }
    const auto [old, mostOld] = shotsBetween(before, isOfHeadshots, from, to);
    const auto [now, mostNow] = shotsBetween(after, isOfHeadshots, from, to);
    // If the lower count varies too, neither is listed as a breakpoint.
    if (old == now || (old < now ? mostOld > old : mostNow > now)) continue;
    const bool isLowerBound = mostOld > old || mostNow > now;
    const bool goesOn = previousEnd == from && stretches.back().before == old &&
                        stretches.back().after == now && stretches.back().isLowerBound == isLowerBound;
    if (!goesOn)
      stretches.push_back(
          {from, to, old, now, isLowerBound, timeOf(before, old, from), timeOf(after, now, from)});
    stretches.back().to = to < kLargestCoordinate ? std::optional(to) : std::nullopt;
    previousEnd = to;
  }
  return stretches;
}

/// Headshots change along with body shots, so they are reported only for a one-shot kill or a new multiplier.
void addShotChanges(DuelChange& result, const Version& before, const Version& after, bool isOfHeadshots,
                    double range) {
  if (isOfHeadshots && before.multiplier(true) == 1 && after.multiplier(true) == 1) return;
  const bool listsAll = !isOfHeadshots || before.multiplier(true) != after.multiplier(true);
  std::array<ShotChange, 2> changes{{{.isOfHeadshots = isOfHeadshots}, {.isOfHeadshots = isOfHeadshots}}};
  for (const ShotStretch& stretch : changedStretches(before, after, isOfHeadshots)) {
    if (!listsAll && std::min(stretch.before, stretch.after) > 1) continue;
    ShotChange& change = changes[stretch.after > stretch.before ? 0 : 1];
    const double width = std::min(range, stretch.to.value_or(range)) - std::min(range, stretch.from);
    change.size =
        std::hypot(change.size, (isOfHeadshots ? kMinorWeight : 1) *
                                    shareChanged(stretch.before, stretch.after) * std::sqrt(width / range));
    if (change.stretches.size() < kMostStretches)
      change.stretches.push_back(stretch);
    else
      ++change.moreStretches;
  }
  for (const ShotChange& change : changes) {
    if (!change.stretches.empty()) result.shots.push_back(change);
  }
}

/// `figuresAt` gives a figure's before and after, or nothing where they are not to be compared.
template <class Figures>
std::vector<FigureChange> sampledChanges(double range, double weight, const Figures& figuresAt) {
  const double step = roundStep(range / kSamples);
  const int count = static_cast<int>(std::floor(range / step * (1 + 1e-9))) + 1;
  std::array<std::vector<FigureChange>, 2> risesAndFalls;
  for (int index = 0; index < count; ++index) {
    const double distance = roundDigits(index * step, 12);
    const std::optional<std::array<double, 2>> figures = figuresAt(distance);
    if (!figures) continue;
    const auto [before, after] = *figures;
    if (const double share = shareChanged(before, after); share >= kLeastNoticed)
      risesAndFalls[after > before ? 0 : 1].push_back({share, distance, before, after});
  }
  std::vector<FigureChange> changes;
  for (const std::vector<FigureChange>& samples : risesAndFalls) {
    double squares = 0;
    for (const FigureChange& sample : samples)
      squares += square(sample.size);
    const auto typical = std::ranges::find_if(samples, [&](const FigureChange& sample) {
      return sample.size >= 0.9 * std::sqrt(squares / static_cast<double>(samples.size()));
    });
    if (typical != samples.end()) changes.emplace_back(*typical).size = weight * std::sqrt(squares / count);
  }
  return changes;
}

double rangeWithoutDistance(const Lineup& lineup, Fight fight) {
  fight.distance = 0;
  return chartRangeOf(lineup, fight);
}

} // namespace

Result<DuelChange> duelChange(const Weapon& weaponBefore, const Enemy& enemyBefore, const Fight& fightBefore,
                              const Weapon& weaponAfter, const Enemy& enemyAfter, const Fight& fightAfter) {
  if (auto error = validateFight(weaponBefore, enemyBefore, fightBefore)) return *error;
  if (auto error = validateFight(weaponAfter, enemyAfter, fightAfter)) return *error;
  const double range = rangeWithoutDistance({.weapons = {weaponBefore, weaponAfter}}, fightAfter);
  const Version before(weaponBefore, enemyBefore, fightBefore, range);
  const Version after(weaponAfter, enemyAfter, fightAfter, range);
  DuelChange result{.involvesChance = !before.expected.isSure() || !after.expected.isSure()};
  result.stretchesHaveTimes =
      !result.involvesChance && !weaponBefore.projectileSpeed && !weaponAfter.projectileSpeed;
  for (const bool isOfHeadshots : {false, true})
    addShotChanges(result, before, after, isOfHeadshots, range);

  using Figures = std::optional<std::array<double, 2>>;
  result.times = sampledChanges(range, 1, [&](double distance) -> Figures {
    const std::optional<double> oldShots = shotsAt(weaponBefore, enemyBefore, distance);
    const std::optional<double> shots = shotsAt(weaponAfter, enemyAfter, distance);
    if (!oldShots || !shots || (result.stretchesHaveTimes && shots != oldShots)) return std::nullopt;
    const Expectation old = before.expected.at(distance);
    const Expectation now = after.expected.at(distance);
    return old.isExact && now.isExact ? Figures({old.time, now.time}) : std::nullopt;
  });
  result.sustainedDps = sampledChanges(range, kMinorWeight, [&](double distance) -> Figures {
    return std::array{Duel{before.contender, enemyBefore, WeaponMeasure::Dps}.valueAt(distance),
                      Duel{after.contender, enemyAfter, WeaponMeasure::Dps}.valueAt(distance)};
  });
  return result;
}

Result<ChartRange> chartRange(const Lineup& lineup, const Fight& fight) {
  if (auto error = validateLineup(lineup, Enemy{}, fight)) return *error;
  return ChartRange{rangeWithoutDistance(lineup, fight)};
}

Result<Leads> fastestByRange(const Lineup& lineup, const Enemy& enemy, const Fight& fight) {
  if (auto error = validateLineup(lineup, enemy, fight)) return *error;
  const double range = rangeWithoutDistance(lineup, fight);
  std::vector<Contender> contenders;
  contenders.reserve(lineup.weapons.size());
  std::vector<ExpectedTimes> expected;
  std::vector<Duel> allHit;
  allHit.reserve(lineup.weapons.size());
  for (const Weapon& weapon : lineup.weapons)
    allHit.push_back(
        expected.emplace_back(contenders.emplace_back(weapon, fight, range), enemy, fight).allHit());
  const bool isSure = std::ranges::all_of(expected, &ExpectedTimes::isSure);
  return Leads{isSure ? leadsOf(allHit, range) : expectedLeads(expected, range, 0)};
}

} // namespace hitlab
