#include "bytes.hpp"
#include "checks.hpp"
#include "surface.hpp"

namespace hitlab::test {
namespace {

void checkBounce(const AimInput& input, const Scene& scene, const BounceOptions& options) {
  const Result<BouncingFlight> flight = checked(bounce, input, scene, options);
  if (!flight.ok()) return;
  require(flight->bounces.size() <= kMostBounces, "bounces are bounded");
  require(std::ranges::is_sorted(flight->points, {}, &BouncePoint::time), "points are in order");
  require(flight->points.back().position == flight->position, "points end where the flight does");
  double size = input.radius;
  for (const BouncePoint& point : flight->points)
    size = std::max(size, length(point.position));
  for (const Bounce& hit : flight->bounces) {
    requireAtMost(std::abs(length(hit.normal) - 1), 1e-12, "a normal has a length of 1");
    requireAtMost(hit.time, options.fuse * (1 + 1e-12), "a bounce is before the fuse ends");
  }
  for (const SceneObject& object : scene.objects) {
    const double margin = 1e-6 * (1 + size + length(object.center) + length(object.size) + object.radius);
    if (distanceTo(object, flight->points.front().position) <= margin + input.radius) continue;
    for (const BouncePoint& point : flight->points)
      requireAtMost(input.radius - distanceTo(object, point.position), margin, "a ball enters nothing");
  }
}

void checkDetonate(const ExplosionInput& input, const Scene& scene, const Detonation& detonation) {
  const Result<Blows> blows = checked(detonate, input, scene, detonation);
  if (!blows.ok()) return;
  require(blows->targets.size() == detonation.targets.size(), "every target has a blow");
  require(checked(fitRocketJump, input, scene, detonation, RiseGoal{})->impulse <= kLargest,
          "a fitted impulse is allowed");
  const auto open = checked(detonate, input, Scene{.up = scene.up}, detonation);
  for (std::size_t index = 0; index < blows->targets.size(); ++index) {
    const TargetBlow& blow = blows->targets[index];
    require(blow.exposure >= 0 && blow.exposure <= 1, "an exposure is a share");
    require(open->targets[index].exposure == 1, "nothing is hidden in the open");
    requireAtMost(blow.damage, open->targets[index].damage, "cover adds no damage");
  }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes bytes(data, size);
  const bool bounces = bytes.byte() % 2 == 0;
  const auto scene = bytes.input<Scene>();
  if (bounces) {
    const auto options = bytes.input<BounceOptions>();
    checkBounce(bytes.input<AimInput>(), scene, options);
  } else {
    const auto detonation = bytes.input<Detonation>();
    checkDetonate(bytes.input<ExplosionInput>(), scene, detonation);
  }
  return 0;
}

} // namespace hitlab::test
