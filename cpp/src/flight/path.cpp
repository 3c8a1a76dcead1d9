#include "flight/path.hpp"

#include <algorithm>

#include "flight/gap.hpp"
#include "math/next_sample.hpp"
#include "math/search.hpp"

namespace hitlab {

double MovingPoint::travel(double time) const {
  return largestPart(offset) + time * (largestPart(velocity) + time * largestPart(acceleration));
}

std::vector<double> Path::turnsAlong(Vec3 direction, double until) const {
  if (recording_)
    return recording_->turns(until, [&](Vec3 /*offset*/, Vec3 motion) { return dot(motion, direction); });
  const double pull = dot(rule_.pull, direction);
  if (pull == 0) return {};
  const double turn = rule_.law.peakTime((pull < 0 ? 1 : -1) * dot(velocity_, direction), std::abs(pull));
  return turn > 0 && turn < until ? std::vector{turn} : std::vector<double>{};
}

double Path::peakTime(double until) const {
  if (!recording_ && rule_.fall() >= 0)
    return std::min(until, rule_.law.peakTime(dot(velocity_, rule_.up), rule_.fall()));
  double best = heightAt(until) > heightAt(0) ? until : 0;
  for (const double turn : turnsAlong(rule_.up, until)) {
    if (heightAt(turn) > heightAt(best)) best = turn;
  }
  return best;
}

std::optional<double> Path::passingTime(Vec3 direction, double level, double until) const {
  const auto excess = [&](double time) { return dot(offsetAt(time), direction) - level; };
  std::vector<double> ends = turnsAlong(direction, until);
  ends.push_back(until);
  Sample previous{kShortestFlight, excess(0)};
  for (const double time : ends) {
    if (time <= previous.at) continue;
    const Sample next{time, excess(time)};
    if (previous.value < 0 && next.value > 0) return findRoot(previous, next, excess);
    if (previous.value == 0 && next.value > 0 && previous.at > kShortestFlight) return previous.at;
    previous = next;
  }
  return std::nullopt;
}

std::optional<double> Path::descentTime(double height) const {
  const double longest = rule_.longestFlight();
  double until = recording_ ? std::min(1.0, longest) : longest;
  while (until < longest && (heightAt(until) >= height || !outfalls({}, until)))
    until = std::min(longest, 2 * until);
  return passingTime(-rule_.up, -height, until);
}

// It can't slow to a speed at which the pull would still beat damping and the most that drag can do.
bool Path::outfalls(const MovingPoint& point, double time, double margin) const {
  const Vec3 up = rule_.up;
  const Vec3 velocity = velocityAt(time);
  const double speed = margin + std::max(0.0, -dot(point.velocity + time * point.acceleration, up));
  if (dot(point.acceleration, up) < 0 || -dot(velocity, up) <= speed) return false;
  const double airspeed =
      rule_.drag > 0 ? std::max(length(velocity - rule_.wind), rule_.settledAirspeed()) : 0;
  const double braking = rule_.drag * airspeed * std::max(0.0, speed + dot(rule_.wind, up));
  return -dot(rule_.fallingPull(), up) > rule_.resistance() * speed + braking;
}

double Path::topSpeed(double time) const {
  // Engines that damp after gravity test the cap before that damping.
  const auto tested = [&](Vec3 velocity) {
    return std::min(length(velocity + tick() * rule_.pull), rule_.modifiers.maxSpeed);
  };
  const double lastTickStart = tick() > 0 ? std::floor(time / tick()) * tick() : time;
  // Without drag, velocity moves along a straight line, so speed is greatest at one end of the flight.
  double top = std::max({length(velocity_), tested(velocity_), tested(velocityAt(lastTickStart))});
  if (!recording_) return top;
  for (const Body& body : recording_->upTo(time)) {
    if (body.time <= time) top = std::max(top, tested(body.velocity));
  }
  return top;
}

std::vector<double> Path::distanceTurns(Vec3 offset, double until, Vec3 axis) const {
  const Vec3 toPoint = offset - start_;
  std::vector<double> times;
  if (recording_) {
    times = recording_->turns(until,
                              [&](Vec3 at, Vec3 motion) { return dot(flatten(at - toPoint, axis), motion); });
  } else {
    for (const double turn :
         turningTimes(rule_.law, Gap(rule_, velocity_, toPoint, {}).squared(axis, 0, 1))) {
      if (turn < until) times.push_back(turn);
    }
  }
  times.push_back(until);
  return times;
}

double Path::closestApproach(const MovingPoint& point, double latest) const {
  if (recording_ || point.acceleration != Vec3{})
    return scanForClosest(point, std::min(latest, rule_.longestFlight()));
  const Gap gap(rule_, velocity_, point.offset - start_, point.velocity);
  Sample best{0, length(gap.start)};
  for (const double turn : turningTimes(rule_.law, gap.squared(rule_.up, 1, 1))) {
    const double time = std::min(turn, latest);
    const double distance = length(point.at(time) - offsetAt(time));
    if (time > kShortestFlight && distance < best.value) best = {time, distance};
  }
  return best.at;
}

double Path::scanForClosest(const MovingPoint& point, double latest) const {
  const auto gapAt = [&](double time) { return point.at(time) - offsetAt(time); };
  const auto distanceAt = [&](double time) { return length(gapAt(time)); };
  Sample best{0, distanceAt(0)};
  Sample before = best;
  Sample now{kShortestFlight, distanceAt(kShortestFlight)};
  while (now.at < latest) {
    const double allowed = kChangePerSample * now.value + 1e-9 * point.travel(now.at);
    const double time = nextSampleTime(now.at, latest, allowed, gapAt);
    const Sample next{time, distanceAt(time)};
    Sample nearest = next;
    if (now.value < before.value && now.value <= next.value)
      nearest = findLeast(before.at, now, next.at, distanceAt);
    if (time == latest && next.value < now.value) nearest = findLeast(now.at, next, time, distanceAt);
    if (nearest.value < best.value) best = nearest;
    if (next.value > now.value && dot(gapAt(time), rule_.up) > best.value && outfalls(point, time)) break;
    before = now;
    now = next;
  }
  return best.at;
}

} // namespace hitlab
