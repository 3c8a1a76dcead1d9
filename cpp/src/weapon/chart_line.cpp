#include "weapon/chart_line.hpp"

#include <algorithm>

namespace hitlab {
namespace {

/// A share of the scale.
constexpr double kTolerance = 1e-3;

/// A share of the range. The two sides of a step are nearer together than a float can tell.
constexpr double kStepWidth = 1e-9;

struct Reading {
  double distance = 0;
  /// The value without any travel time. It changes only where the damage or the count of shots does.
  double level = 0;
};

class LineTracer {
public:
  LineTracer(const Duel& duel, double scale) : duel_(duel), scale_(scale), points_{readAt(0)} {}

  std::vector<Reading> trace() {
    for (const double turn : std::span(duel_.contender.turns).subspan(1))
      extendTo(readAt(turn));
    return points_;
  }

private:
  [[nodiscard]] Reading readAt(double distance) const {
    return {distance, duel_.valueOf(duel_.damageAt(distance), 0)};
  }

  /// No turn lies between the last point and `end`, so the level only rises or only falls on the way.
  void extendTo(Reading end) {
    const Reading start = points_.back();
    const double middle = (start.distance + end.distance) / 2;
    if (!canJoin(start, end, middle)) {
      extendTo(readAt(middle));
      extendTo(end);
      return;
    }
    const bool staysLevel =
        points_.size() > 1 && start.level == end.level && points_[points_.size() - 2].level == end.level;
    if (staysLevel) points_.pop_back();
    points_.push_back(end);
  }

  [[nodiscard]] bool canJoin(const Reading& start, const Reading& end, double middle) const {
    const double width = end.distance - start.distance;
    if (start.level == end.level || width <= kStepWidth * duel_.contender.turns.back()) return true;
    // Damage is convex between turns, so its worst gap from a chord is at most twice the gap in the middle.
    if (!duel_.countsShots())
      return 2 * std::abs(duel_.valueAt(middle) - (start.level + end.level) / 2) <= kTolerance * scale_;
    return std::abs(end.level - start.level) <= kTolerance * scale_ ||
           std::min(start.level, end.level) > kCeiling * scale_;
  }

  const Duel& duel_;
  double scale_;
  std::vector<Reading> points_;
};

} // namespace

double chartScale(std::span<const Duel> duels) {
  double slowestBest = 0;
  double mostDamage = 0;
  double tenShots = 0;
  for (const Duel& duel : duels) {
    double best = kNever;
    for (const double turn : duel.contender.turns)
      best = std::min(best, duel.costAt(turn));
    if (best == kNever) continue;
    if (!duel.countsShots()) {
      mostDamage = std::max(mostDamage, -best);
      continue;
    }
    slowestBest = std::max(slowestBest, best);
    tenShots = std::max(tenShots, duel.valueOf(duel.enemy.health / 10, duel.contender.turns.back()));
  }
  // If every weapon can kill instantly, their best times are all 0 and can't set the scale.
  return std::max(mostDamage, slowestBest > 0 ? kScalePerBestTime * slowestBest : tenShots);
}

std::vector<float> chartLine(const Duel& duel, double scale) {
  std::vector<float> line;
  for (const Reading& point : LineTracer(duel, scale).trace()) {
    line.push_back(static_cast<float>(point.distance));
    line.push_back(static_cast<float>(shownValue(duel.valueAt(point.distance))));
  }
  return line;
}

} // namespace hitlab
