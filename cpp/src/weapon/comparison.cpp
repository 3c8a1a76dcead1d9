#include "weapon/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/validate.hpp"
#include "weapon/cadence.hpp"
#include "weapon/damage.hpp"

namespace hitlab {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr int kSamples = 64;
constexpr double kUsualRangeMetres = 50;

bool isLess(double a, double b) {
  return a + 1e-9 * std::abs(a) < b;
}

bool countsShots(Measure measure) {
  return measure == Measure::Time || measure == Measure::Shots;
}

/// One weapon against one enemy, by one measure.
struct Duel {
  const Weapon& weapon;
  const Enemy& enemy;
  const Cadence& cadence;
  Measure measure;

  [[nodiscard]] double valueAt(double distance) const {
    if (!countsShots(measure))
      return shotDamage(weapon, enemy, distance) * (measure == Measure::Dps ? cadence.shotsPerSecond() : 1);
    const std::optional<double> shots = shotsAt(weapon, enemy, distance);
    if (!shots) return kNever;
    return measure == Measure::Time ? cadence.timeOf(*shots, distance) : *shots;
  }

  /// The lower, the better.
  [[nodiscard]] double costAt(double distance) const {
    const double value = valueAt(distance);
    if (countsShots(measure)) return value;
    return value > 0 ? -value : kNever;
  }

  /// Between neighbours the value is a straight line, but where it is curved or has too many steps to list.
  [[nodiscard]] std::vector<double> corners(double range) const {
    const DamageCurve curve = curveOf(weapon, enemy, range);
    const ShotBands shots = countsShots(measure) ? shotBands(curve, enemy.health) : ShotBands{};
    std::vector<double> distances = countsShots(measure) ? std::vector{0.0, range} : curve.turns;
    const auto addEnds = [&](double from, double to) {
      for (const double end : {std::nextafter(from, 0.0), from, to, std::nextafter(to, kEndless)})
        addDistance(distances, std::min(end, range));
    };
    for (const KillBand& band : shots.bands)
      addEnds(band.from, band.to.value_or(range));
    if (!countsShots(measure)) {
      for (const auto [from, to] : stretchesWithDamage(curve, kSmallest))
        addEnds(from, to);
    }
    if (shots.isCut || (!countsShots(measure) && weapon.falloff == Falloff::Exponential)) {
      for (int sample = 1; sample < kSamples; ++sample)
        addDistance(distances, range * sample / kSamples);
    }
    return distances;
  }
};

double rangeOf(const Lineup& lineup, const Fight& fight) {
  double farthest = 0;
  for (const Weapon& weapon : lineup.weapons) {
    farthest = std::max(farthest, falloffDistances(weapon).back());
    // To where it has lost half of its damage, or a twentieth for a slow falloff.
    if (weapon.falloff == Falloff::Exponential && weapon.rangeModifier < 1)
      farthest =
          std::max(farthest, weapon.falloffStart +
                                 weapon.rangeStep * std::min(10.0, -1 / std::log2(weapon.rangeModifier)));
  }
  if (farthest == 0) farthest = kUsualRangeMetres / profileOf(fight.engine).unit.metres;
  const double wanted = std::max({1.1 * farthest, fight.distance, 1e-3});
  const double step = roundStep(wanted / 10);
  return lineup.chartRange.value_or(std::min(kLargestCoordinate, step * std::ceil(wanted / step)));
}

std::vector<int> leadersAt(const std::vector<Duel>& duels, double distance) {
  std::vector<int> leaders;
  double best = kNever;
  int index = 0;
  for (const Duel& duel : duels) {
    const double cost = duel.costAt(distance);
    if (isLess(cost, best)) {
      leaders.clear();
      best = cost;
    }
    if (cost < kNever && !isLess(best, cost)) leaders.push_back(index);
    ++index;
  }
  return leaders;
}

struct Corner {
  double distance;
  std::size_t duel;
};

/// A line's corner changes nothing if it is behind a leader there, and is not one itself.
bool isBehind(const std::vector<Duel>& duels, const Lead& lead, Corner corner) {
  if (lead.weapons.empty() || std::ranges::count(lead.weapons, static_cast<int>(corner.duel)) > 0)
    return false;
  const Duel& leader = duels[static_cast<std::size_t>(lead.weapons.front())];
  return isLess(leader.costAt(corner.distance), duels[corner.duel].costAt(corner.distance));
}

/// Takes corners in their order, the last at `range`.
std::vector<Lead> leadsOf(const std::vector<Duel>& duels, const std::vector<Corner>& corners, double range) {
  std::vector<Lead> leads{{0, 0, leadersAt(duels, 0)}};
  for (const Corner& each : corners) {
    const double corner = each.distance;
    if (corner <= leads.back().to || (corner < range && isBehind(duels, leads.back(), each))) continue;
    // Each line can take the lead once between two corners, after a tie.
    for (std::size_t turn = 0; turn <= 2 * duels.size() && leadersAt(duels, corner) != leads.back().weapons;
         ++turn) {
      Lead& lead = leads.back();
      lead.to = findBoundary(lead.to, corner,
                             [&](double distance) { return leadersAt(duels, distance) == lead.weapons; });
      const double next = std::nextafter(lead.to, kEndless);
      leads.push_back({next, next, leadersAt(duels, next)});
    }
    leads.back().to = corner;
  }
  // Where two lines cross, they tie for no distance at all.
  std::vector<Lead> lasting;
  for (const Lead& lead : leads) {
    if (lead.to - lead.from < 1e-6 * range) continue;
    if (lasting.empty() || lasting.back().weapons != lead.weapons) lasting.push_back(lead);
    lasting.back().to = lead.to;
  }
  return lasting;
}

/// Times to kill of every weapon against every enemy, whose corners are solved only when they are needed.
class Rivalry {
public:
  Rivalry(const Lineup& lineup, const std::vector<Cadence>& cadences, double range)
      : lineup_(lineup), cadences_(cadences), range_(range),
        corners_(lineup.weapons.size() * lineup.enemies.size()) {}

  bool beats(std::size_t winner, std::size_t loser) {
    bool isFaster = false;
    const auto holdsAt = [&](std::size_t enemy, const std::vector<double>& distances) {
      return std::ranges::none_of(distances, [&](double distance) {
        const double own = duel(winner, enemy).valueAt(distance);
        const double other = duel(loser, enemy).valueAt(distance);
        isFaster = isFaster || isLess(own, other);
        return isLess(other, own);
      });
    };
    // Most pairs are told apart by the two ends of the range.
    const std::vector ends{0.0, range_};
    for (const bool isThorough : {false, true}) {
      for (std::size_t enemy = 0; enemy < lineup_.enemies.size(); ++enemy) {
        if (!(isThorough ? holdsAt(enemy, corners(winner, enemy)) && holdsAt(enemy, corners(loser, enemy))
                         : holdsAt(enemy, ends)))
          return false;
      }
    }
    return isFaster;
  }

private:
  [[nodiscard]] Duel duel(std::size_t weapon, std::size_t enemy) const {
    return {lineup_.weapons[weapon], lineup_.enemies[enemy], cadences_[weapon], Measure::Time};
  }

  const std::vector<double>& corners(std::size_t weapon, std::size_t enemy) {
    std::vector<double>& known = corners_[weapon * lineup_.enemies.size() + enemy];
    if (known.empty()) known = duel(weapon, enemy).corners(range_);
    return known;
  }

  const Lineup& lineup_;
  const std::vector<Cadence>& cadences_;
  double range_;
  std::vector<std::vector<double>> corners_;
};

double orMinusOne(double value) {
  return value < kNever ? value : -1;
}

/// Corners a rounding apart are often one point to draw.
void addPoint(std::vector<float>& line, double distance, double value) {
  const auto x = static_cast<float>(distance);
  const auto y = static_cast<float>(value);
  if (!line.empty() && line[line.size() - 2] == x && line.back() == y) return;
  line.push_back(x);
  line.push_back(y);
}

} // namespace

Result<Comparison> compareWeapons(const Lineup& lineup, const Enemy& chosen, const Fight& fight) {
  if (auto error = validate(lineup, chosen, fight)) return *error;
  std::vector<Cadence> cadences;
  for (const Weapon& weapon : lineup.weapons) {
    if (auto error = validateFight(weapon, chosen, fight)) {
      nameInnerField({.key = "weapons"}, cadences.size(), *error);
      return *error;
    }
    cadences.emplace_back(weapon, fight);
  }
  Comparison result{.range = rangeOf(lineup, fight)};
  Rivalry rivalry(lineup, cadences, result.range);
  std::vector<Duel> duels;
  std::vector<Corner> corners{{result.range, 0}};
  for (const Weapon& weapon : lineup.weapons) {
    const std::size_t index = duels.size();
    duels.push_back({weapon, chosen, cadences[index], lineup.measure});
    Standing& standing = result.standings.emplace_back();
    for (const double distance : duels.back().corners(result.range)) {
      corners.push_back({distance, index});
      addPoint(standing.line, distance, orMinusOne(duels.back().valueAt(distance)));
    }
    for (const Enemy& enemy : lineup.enemies) {
      if (nearFlip(enemy.health, shotDamage(weapon, enemy, fight.distance)))
        standing.nearFlips.push_back(static_cast<int>(standing.cells.size()));
      standing.cells.push_back(
          orMinusOne(Duel{weapon, enemy, cadences[index], lineup.measure}.valueAt(fight.distance)));
    }
    for (std::size_t other = 0; other < cadences.size() && !standing.beatenBy; ++other) {
      if (other != index && rivalry.beats(other, index)) standing.beatenBy = static_cast<int>(other);
    }
  }
  std::ranges::sort(corners, {}, &Corner::distance);
  result.leads = leadsOf(duels, corners, result.range);
  return result;
}

} // namespace hitlab
