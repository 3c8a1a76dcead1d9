#include "bytes.hpp"
#include "checks.hpp"
#include "flight.hpp"
#include "surface.hpp"

namespace hitlab::test {
namespace {

/// Nothing that the flight started outside holds it at any time before the hit.
void requireNoEarlierHit(const AimInput& input, const Scene& scene, Vec3 velocity, double time, double size) {
  const Result<Trajectory> path = checked(trajectory, input, Launch{velocity, time, 9});
  for (const SceneObject& object : scene.objects) {
    const double margin =
        1e-9 * (1 + size + length(object.center) + length(object.size) + object.radius + input.radius);
    if (distanceTo(object, path->points.front().position) <= margin + input.radius) continue;
    for (const TrajectoryPoint& point : path->points)
      requireAtMost(input.radius - distanceTo(object, point.position), margin,
                    "a flight passes through nothing");
  }
}

void checkPathHit(const AimInput& input, const Scene& scene, const Launch& launch) {
  const Result<PathHit> hit = checked(pathHit, input, scene, launch);
  if (!hit.ok()) return;
  const TrajectoryPoint start = checked(trajectory, input, launch)->points.front();
  const Vec3 velocity = start.velocity;
  const double gravity = settingsOf(input).gravity + length(input.acceleration);
  const double size = length(input.origin) + travelOf(input, velocity, hit->time) + hit->time * gravity;
  if (const auto flown = stepped(input, velocity, hit->time))
    requireAtMost(length(input.origin + flown->offset - hit->point), 1e-9 * size + 1e-150,
                  "a hit is on the path");
  if (hit->hit) {
    // The solver does not look at the first picosecond.
    requireOnSurface(*hit, scene, upOf({.engine = input.engine, .up = scene.up ? scene.up : input.up}),
                     size + input.radius + 2 * (length(velocity) + gravity), input.radius, start.position);
  }
  requireNoEarlierHit(input, scene, velocity, hit->time, size + 2 * (length(velocity) + gravity));
}

void checkClearApex(AimInput input, const Scene& scene) {
  const Result<ClearApex> clear = checked(clearApex, input, scene);
  if (!clear.ok()) return;
  input.mode = AimMode::Apex;
  input.apex = clear->apex;
  const Result<Aim> aimed = checked(aim, input);
  require(aimed.ok(), "a clear apex can be aimed with");
  require(std::ranges::any_of(aimed->shots,
                              [&](const Shot& shot) {
                                return !checked(pathHit, input, scene,
                                                Launch{.velocity = shot.velocity, .time = shot.time})
                                            ->blocked;
                              }),
          "a clear apex is not blocked");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes bytes(data, size);
  const bool searches = bytes.byte() % 8 == 1;
  const auto scene = bytes.input<Scene>();
  const auto input = bytes.input<AimInput>();
  if (searches) {
    checkClearApex(input, scene);
  } else {
    checkPathHit(input, scene, bytes.input<Launch>());
  }
  return 0;
}

} // namespace hitlab::test
