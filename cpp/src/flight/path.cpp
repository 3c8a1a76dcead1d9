#include "flight/path.hpp"

#include <algorithm>

#include "flight/gap.hpp"
#include "math/search.hpp"

namespace hitlab {

double Path::descentStart() const {
  const double peak = peakTime();
  const Vec3 nextTick = offsetAt(peak + rule_.law.tick) - offsetAt(peak);
  return -dot(nextTick, rule_.up) <= kLevel * largestPart(nextTick) ? peak + rule_.law.tick : peak;
}

std::optional<double> Path::descentTime(double height) const {
  const auto excess = [&](double time) { return heightAt(time) - height; };
  const double peak = peakTime();
  const Sample top{std::max(peak, kShortestFlight), excess(peak)};
  const Sample last{kLongestFlight, excess(kLongestFlight)};
  if (top.value < 0 || last.value >= 0 || top.at >= last.at) return std::nullopt;
  if (top.value > 0) return findRoot(top, last, excess);
  return peak > 0 ? std::optional(peak) : std::nullopt;
}

// Velocity moves along a straight line towards its terminal value, so speed is greatest at one end of the
// flight.
double Path::topSpeed(double time) const {
  const double tick = rule_.law.tick;
  const double lastTickStart = tick > 0 ? std::floor(time / tick) * tick : time;
  // Engines that damp after gravity test the cap before that damping.
  const Vec3 pull = -(rule_.gravity * tick) * rule_.up;
  return std::max({length(velocity_), length(velocity_ + pull), length(velocityAt(lastTickStart) + pull)});
}

Times Path::distanceTurns(Vec3 offset, Vec3 pointVelocity) const {
  return turningTimes(rule_.law, Gap(rule_, velocity_, offset, pointVelocity).squared(rule_.up, 1, 1));
}

double Path::closestApproach(Vec3 offset, Vec3 pointVelocity, double latest) const {
  Sample best{0, length(offset)};
  for (const double turn : distanceTurns(offset, pointVelocity)) {
    const double time = std::min(turn, latest);
    const double distance = length(offset + time * pointVelocity - offsetAt(time));
    if (time > kShortestFlight && distance < best.value) best = {time, distance};
  }
  return best.at;
}

} // namespace hitlab
