#include "flight/first_hit.hpp"

#include <algorithm>

#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"
#include "scene/sweep.hpp"

namespace hitlab {
namespace {

/// A rise or dip below this share of the way is rounding. A shot that hits within its first tick is level,
/// and must not be taken to head into the floor that it starts on.
constexpr double kLevel = 1e-12;

bool isLevel(Vec3 offset, Vec3 up) {
  return std::abs(dot(offset, up)) <= kLevel * largestPart(offset);
}

/// The position, at exactly the origin's height if only rounding parts it from that.
Vec3 cornerAt(const Path& path, double time) {
  const Vec3 offset = path.offsetAt(time);
  return path.origin() + (isLevel(offset, path.up()) ? flatten(offset, path.up()) : offset);
}

Vec3 alongAxis(double Vec3::* part, double size) {
  Vec3 vector;
  vector.*part = size;
  return vector;
}

Bounds grown(const Bounds& box, Vec3 by) {
  return {box.low - by, box.high + by};
}

/// A part of a flight along which no coordinate turns back.
struct Leg {
  const Path& path;
  double from;
  double to;
  Vec3 start = cornerAt(path, from);
  Vec3 end = cornerAt(path, to);

  [[nodiscard]] bool canTouch(const Bounds& box, double radius) const {
    return std::ranges::all_of(kParts, [&](auto part) {
      return std::max(start.*part, end.*part) >= box.low.*part - radius &&
             std::min(start.*part, end.*part) <= box.high.*part + radius;
    });
  }

  [[nodiscard]] std::optional<Entry> intoBox(const Bounds& box) const {
    if (!canTouch(box, 0)) return std::nullopt;
    return enterBox(box, start, end - start, [&](auto part, double level) {
      const Sample first{std::max(from, kShortestFlight), start.*part - level};
      const Sample last{to, end.*part - level};
      if (first.value == 0) return from;
      if (last.value == 0) return to;
      if (!oppositeSigns(first.value, last.value)) return kInfinity;
      return findRoot(first, last, [&](double time) { return path.positionAt(time).*part - level; });
    });
  }

  /// Into the points within `radius` of a corner or of an edge, without that edge's ends.
  [[nodiscard]] std::optional<Entry> intoRound(const Bounds& core, double radius) const {
    if (!canTouch(core, radius)) return std::nullopt;
    const Vec3 toCore = core.low - path.origin();
    const Vec3 axis = directionOr(core.high - core.low, {});
    const auto outward = [&](double time) { return flatten(path.offsetAt(time) - toCore, axis); };
    const auto clearance = [&](double time) { return length(outward(time)) - radius; };
    Sample previous{std::max(from, kShortestFlight), clearance(from)};
    for (const double time : path.distanceTurns(toCore, to, axis)) {
      if (time <= previous.at) continue;
      const Sample next{time, clearance(time)};
      if (previous.value >= 0 && next.value < 0) {
        const double at = previous.value == 0 ? previous.at : findRoot(previous, next, clearance);
        const double along = dot(path.offsetAt(at) - toCore, axis);
        if (along >= 0 && along <= length(core.high - core.low))
          return Entry{at, directionOr(outward(at), path.up())};
      }
      previous = next;
    }
    return std::nullopt;
  }
};

std::vector<double> legEnds(const Path& path, double time) {
  std::vector<double> ends{time};
  for (const auto part : kParts) {
    for (const double turn : path.turnsAlong(alongAxis(part, 1), time))
      ends.push_back(turn);
  }
  if (path.tick() < time && isLevel(path.offsetAt(path.tick()), path.up())) ends.push_back(path.tick());
  std::ranges::sort(ends);
  return ends;
}

void keepEarlier(std::optional<Entry>& first, std::optional<Entry> entry) {
  if (entry && (!first || entry->at < first->at)) first = entry;
}

/// A ball that already overlaps a solid counts as just small enough not to, so it hits once it moves further
/// in.
double fittingRadius(double radius, double clearance) {
  return std::clamp(clearance * (1 - 1e-9), 0.0, radius);
}

// A ball touches a box when its centre enters the box grown along one axis, or comes near an edge or a
// corner.
std::optional<Entry> ballIntoBox(const Leg& leg, const Bounds& box, double radius) {
  if (radius == 0) return leg.intoBox(box);
  std::optional<Entry> first;
  for (const auto part : kParts)
    keepEarlier(first, leg.intoBox(grown(box, alongAxis(part, radius))));
  for (unsigned index = 0; index < 8; ++index) {
    const Vec3 corner = cornerOf(box, index);
    keepEarlier(first, leg.intoRound({corner, corner}, radius));
    for (const auto part : kParts) {
      Vec3 otherEnd = corner;
      otherEnd.*part = box.high.*part;
      if (otherEnd != corner) keepEarlier(first, leg.intoRound({corner, otherEnd}, radius));
    }
  }
  return first;
}

std::optional<Entry> ballInto(const Leg& leg, const SceneObject& object, double radius) {
  const Bounds bounds = boundsOf(object);
  if (!leg.canTouch(bounds, radius)) return std::nullopt;
  const double fitting = fittingRadius(radius, clearanceOf(object, leg.start).distance);
  if (object.shape == Shape::Box) return ballIntoBox(leg, bounds, fitting);
  return leg.intoRound({object.center, object.center}, object.radius + fitting);
}

std::optional<Entry> ballOntoGround(const Leg& leg, double height, UpAxis up, double radius) {
  return leg.intoBox(groundBounds(height + fittingRadius(radius, dot(leg.start, upVector(up)) - height), up));
}

} // namespace

PathHit firstHit(const Path& path, double time, const Scene& scene, double radius) {
  PathHit first{.time = time};
  const auto consider = [&](std::optional<Entry> entry, std::optional<int> object) {
    if (entry && (!first.hit || entry->at < first.time))
      first = {.hit = true, .time = entry->at, .normal = entry->normal, .object = object};
  };
  double from = 0;
  for (const double to : legEnds(path, time)) {
    if (first.hit || to - from <= kShortestFlight) continue;
    const Leg leg{path, from, to};
    int index = 0;
    for (const SceneObject& object : scene.objects)
      consider(ballInto(leg, object, radius), index++);
    if (scene.ground)
      consider(ballOntoGround(leg, *scene.ground, scene.up.value_or(path.upAxis()), radius), std::nullopt);
    from = to;
  }
  first.point = path.positionAt(first.time);
  const Vec3 shortfall = first.point - path.positionAt(time);
  const double margin = 1e-3 / path.unit().metres;
  first.blocked = length(shortfall) > 2 * radius + margin || dot(shortfall, first.normal) > radius + margin;
  return first;
}

} // namespace hitlab
