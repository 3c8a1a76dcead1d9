#include "flight/recording.hpp"

#include <algorithm>

#include "math/search.hpp"
#include "math/times.hpp"

namespace hitlab {

Recording::Recording(const FlightRule& rule, std::vector<Body> bodies)
    : stepper_(rule, {}), bodies_(std::move(bodies)), isComplete_(true) {
  const Body last = bodies_.back();
  bodies_.push_back({HUGE_VAL, last.offset, last.velocity});
}

Body Recording::between(const Body& from, const Body& to, double time) const {
  if (!isComplete_) return stepper_.between(from, to, time);
  const double share = (time - from.time) / (to.time - from.time);
  return {time, from.offset + share * (to.offset - from.offset),
          from.velocity + share * (to.velocity - from.velocity)};
}

std::span<const Body> Recording::upTo(double time) {
  while (bodies_.back().time <= time) {
    // Thin air allows continuous steps of any length, and one could then hide two turns.
    stepper_.step(1.125 * bodies_.back().time + 1.0 / 30);
    bodies_.push_back(stepper_.body());
  }
  return {bodies_.begin(), std::ranges::upper_bound(bodies_, time, {}, &Body::time) + 1};
}

Body Recording::at(double time) {
  const std::span<const Body> ends = upTo(time).last(2);
  return between(ends[0], ends[1], time);
}

std::vector<double> Recording::turns(double until, const Slope& slope) {
  const std::span<const Body> bodies = upTo(until);
  std::vector<double> times;
  double sign = 0;
  for (std::size_t i = 1; i < bodies.size(); ++i) {
    const Body& from = bodies[i - 1];
    const Body& to = bodies[i];
    // Within a tick the body moves along the chord, whatever velocity the engine reports.
    const auto slopeOf = [&](const Body& body) {
      return slope(body.offset, stepper_.hasTicks() ? to.offset - from.offset : body.velocity);
    };
    const Sample first{std::max(from.time, std::min(kShortestFlight, to.time / 2)), slopeOf(from)};
    const Sample last{to.time, slopeOf(to)};
    if (oppositeSigns(sign, first.value != 0 ? first.value : last.value)) times.push_back(from.time);
    if (oppositeSigns(first.value, last.value))
      times.push_back(findRoot(first, last, [&](double time) { return slopeOf(between(from, to, time)); }));
    if (first.value != 0 || last.value != 0) sign = last.value != 0 ? last.value : first.value;
  }
  std::erase_if(times, [&](double time) { return time >= until; });
  return times;
}

} // namespace hitlab
