#include "flight/first_hit.hpp"

#include <algorithm>

#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"

namespace hitlab {
namespace {

/// The position, at exactly the origin's height if only rounding parts it from that.
Vec3 cornerAt(const Path& path, double time) {
  const Vec3 offset = path.offsetAt(time);
  const bool isLevel = std::abs(dot(offset, path.up())) <= kLevel * largestPart(offset);
  return path.origin() + (isLevel ? flatten(offset, path.up()) : offset);
}

/// The climb or the descent of a flight, along which no coordinate turns back.
struct Leg {
  double from;
  double to;
  Vec3 start;
  Vec3 end;

  Leg(const Path& path, double startTime, double endTime)
      : from(startTime), to(endTime), start(cornerAt(path, from)), end(cornerAt(path, to)) {}

  [[nodiscard]] bool canTouch(const Bounds& box) const {
    return std::ranges::all_of(kParts, [&](auto part) {
      return std::max(start.*part, end.*part) >= box.low.*part &&
             std::min(start.*part, end.*part) <= box.high.*part;
    });
  }
};

std::optional<Entry> legIntoBox(const Path& path, const Leg& leg, const Bounds& box) {
  return enterBox(box, leg.start, leg.end - leg.start, [&](auto part, double level) {
    const Sample first{std::max(leg.from, kShortestFlight), leg.start.*part - level};
    const Sample last{leg.to, leg.end.*part - level};
    if (first.value == 0) return leg.from;
    if (last.value == 0) return leg.to;
    if (!oppositeSigns(first.value, last.value)) return kInfinity;
    return findRoot(first, last, [&](double time) { return path.positionAt(time).*part - level; });
  });
}

std::optional<Entry> legIntoSphere(const Path& path, const Leg& leg, const SceneObject& sphere) {
  const Vec3 toCenter = sphere.center - path.origin();
  const auto outward = [&](double time) { return path.offsetAt(time) - toCenter; };
  const auto clearance = [&](double time) { return length(outward(time)) - sphere.radius; };
  Sample previous{std::max(leg.from, kShortestFlight), clearance(leg.from)};
  for (const double turn : path.distanceTurns(toCenter)) {
    const double time = std::min(turn, leg.to);
    if (time <= previous.at) continue;
    const Sample next{time, clearance(time)};
    if (previous.value >= 0 && next.value < 0) {
      const double at = previous.value == 0 ? previous.at : findRoot(previous, next, clearance);
      return Entry{at, directionOr(outward(at), path.up())};
    }
    previous = next;
  }
  return std::nullopt;
}

} // namespace

PathHit firstHit(const Path& path, double time, const Scene& scene) {
  const double peak = std::min(time, path.descentStart());
  PathHit first{.time = time};
  const auto consider = [&](std::optional<Entry> entry, std::optional<int> object) {
    if (entry && (!first.hit || entry->at < first.time))
      first = {.hit = true, .time = entry->at, .normal = entry->normal, .object = object};
  };
  for (const Leg& leg : {Leg(path, 0, peak), Leg(path, peak, time)}) {
    if (first.hit || leg.to - leg.from <= kShortestFlight) continue;
    int index = 0;
    for (const SceneObject& object : scene.objects) {
      const Bounds bounds = boundsOf(object);
      if (leg.canTouch(bounds))
        consider(object.shape == Shape::Box ? legIntoBox(path, leg, bounds)
                                            : legIntoSphere(path, leg, object),
                 index);
      ++index;
    }
    if (scene.ground)
      consider(legIntoBox(path, leg, groundBounds(*scene.ground, scene.up.value_or(path.upAxis()))),
               std::nullopt);
  }
  first.point = path.positionAt(first.time);
  first.blocked = length(first.point - path.positionAt(time)) * path.unit().metres > 1e-3;
  return first;
}

} // namespace hitlab
