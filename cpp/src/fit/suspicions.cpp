#include "fit/suspicions.hpp"

#include <algorithm>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// Speeds are measured across this many lines, which divides their rounding by as much.
constexpr std::size_t kStride = 3;

/// The most of some speed in a log.
struct TopSpeed {
  double value = 0;
  double noise = 0;
  /// Whether it stays there for a while, as it does at a limit.
  bool isHeld = false;
};

template <class Measure>
TopSpeed topSpeedOf(const FlightLog& log, const Measure& measure) {
  std::vector<double> speeds;
  for (std::size_t i = kStride; i < log.points.size(); ++i) {
    const auto& [from, to] = std::tie(log.points[i - kStride], log.points[i]);
    speeds.push_back(measure((to.position - from.position) / (to.time - from.time)));
  }
  const double top = std::ranges::max(speeds);
  const double noise =
      4 * (log.rounding() + 1e-6 * log.largestCoordinate()) * log.lineRate / kStride + 1e-3 * std::abs(top);
  return {top, noise,
          top > 0 && std::ranges::count_if(speeds, [&](double speed) { return speed >= top - noise; }) >= 3};
}

/// Gives each set of suspected modifiers as it is, and again with one more modifier.
template <class Addition>
void branch(std::vector<Suspicion>& suspicions, const Addition& add) {
  for (Suspicion wider : std::vector(suspicions)) {
    add(wider);
    suspicions.push_back(wider);
  }
}

} // namespace

std::vector<Suspicion> suspicionsOf(const FlightLog& log, const Settings& believed, Vec3 up) {
  const TopSpeed whole = topSpeedOf(log, [](Vec3 velocity) { return length(velocity); });
  const TopSpeed falling = topSpeedOf(log, [&](Vec3 velocity) { return -dot(velocity, up); });
  // A limit that the log passes is not the game's.
  Settings start = believed;
  if (whole.value > start.maxSpeed + whole.noise) start.maxSpeed = HUGE_VAL;
  if (falling.value > start.maxFallSpeed + falling.noise) start.maxFallSpeed = HUGE_VAL;

  std::vector<Suspicion> suspicions{
      {start}, {start, {.thrust = true}}, {start, {.thrust = true, .burnTime = true}}};
  if (falling.value > 0) branch(suspicions, [](Suspicion& each) { each.modifiers.fallGravityScale = true; });
  if (falling.isHeld) {
    branch(suspicions, [&](Suspicion& each) {
      each.modifiers.maxFallSpeed = true;
      each.start.maxFallSpeed = falling.value;
    });
  }
  if (whole.isHeld) {
    branch(suspicions, [&](Suspicion& each) {
      each.modifiers.maxSpeed = true;
      each.start.maxSpeed = whole.value;
    });
  }
  // The believed modifiers have been tried already.
  if (start.maxSpeed == believed.maxSpeed && start.maxFallSpeed == believed.maxFallSpeed)
    suspicions.erase(suspicions.begin());
  // A motor that burns for part of the flight can pass for a heavier fall, so it comes after one.
  std::ranges::stable_sort(suspicions, {}, [](const Suspicion& each) {
    return 2 * each.modifiers.count() + (each.modifiers.thrust ? 1 : 0);
  });
  return suspicions;
}

} // namespace hitlab
