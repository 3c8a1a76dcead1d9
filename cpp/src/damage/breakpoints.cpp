#include "damage/breakpoints.hpp"

#include <algorithm>
#include <cmath>

#include "math/rounding.hpp"
#include "math/search.hpp"

namespace hitlab {
namespace {

template <class Test>
std::vector<Stretch> stretchesWhere(const DamageCurve& curve, const Test& isEnough) {
  const auto enough = [&](double distance) { return isEnough(curve.damageAt(distance)); };
  std::vector<Stretch> stretches;
  double previous = 0;
  bool inside = false;
  for (const double distance : curve.turns) {
    if (enough(distance) != inside) {
      inside = !inside;
      if (inside) {
        stretches.push_back({findBoundary(distance, previous, enough), kEndless});
      } else {
        stretches.back().to = findBoundary(previous, distance, enough);
      }
    }
    previous = distance;
  }
  return stretches;
}

} // namespace

void addDistance(std::vector<double>& distances, double distance) {
  const auto place = std::ranges::lower_bound(distances, distance);
  if (place == distances.end() || *place != distance) distances.insert(place, distance);
}

double hitsFor(double health, double damage) {
  return std::max(1.0, std::ceil(kForgiven * health / damage));
}

double mostDamageOf(const DamageCurve& curve) {
  double most = 0;
  for (const double distance : curve.turns)
    most = std::max(most, curve.damageAt(distance));
  return most;
}

std::vector<Stretch> stretchesWithDamage(const DamageCurve& curve, double least) {
  return stretchesWhere(curve, [&](double damage) { return damage >= least; });
}

std::vector<KillBand> killBands(const DamageCurve& curve, double health, int fewest, int count) {
  std::vector<KillBand> bands;
  const auto add = [&](int hits, double from, double to) {
    const KillBand band{hits, from, to < kEndless ? std::optional(to) : std::nullopt};
    bands.insert(std::ranges::upper_bound(bands, from, {}, &KillBand::from), band);
  };
  // Each count's stretches hold those of the count before; its bands are what they leave uncovered.
  std::vector<Stretch> fewer;
  for (int hits = fewest; hits < fewest + count; ++hits) {
    // Asking `hitsFor` itself keeps a band's edge where the count changes, to the last digit.
    std::vector<Stretch> enough =
        stretchesWhere(curve, [&](double damage) { return damage > 0 && hitsFor(health, damage) <= hits; });
    for (const auto [from, to] : enough) {
      double uncovered = from;
      bool split = false;
      for (const Stretch inner : fewer) {
        if (inner.from > to || inner.to < from) continue;
        if (inner.from > uncovered) add(hits, uncovered, inner.from);
        uncovered = inner.to;
        split = true;
      }
      if (uncovered < to || !split) add(hits, uncovered, to);
    }
    fewer = std::move(enough);
  }
  return bands;
}

} // namespace hitlab
