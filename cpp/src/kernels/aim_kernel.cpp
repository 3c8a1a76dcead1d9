#include "kernels/aim_kernel.hpp"

#include <algorithm>
#include <cstring>

#include "kernels/opaque.hpp"
#include "math/times.hpp"

namespace hitlab {

#ifdef __GNUC__

namespace {

// Compilers don't vectorise a loop over triples by themselves, so this one writes out its two SIMD lanes.
using Pair = double __attribute__((vector_size(16)));

void store(double* to, Pair pair) {
  std::memcpy(to, &pair, sizeof pair);
}

Pair squareRoot(Pair v) {
#if __has_builtin(__builtin_elementwise_sqrt)
  return __builtin_elementwise_sqrt(v);
#else
  return Pair{std::sqrt(v[0]), std::sqrt(v[1])};
#endif
}

/// Fills an even count of items, and says whether it decided them all.
bool aimPairs(const TextbookGun& gun, const double* target, std::size_t count, const AimBatch& batch) {
  const Vec3 origin = gun.origin;
  const Vec3 lift = gun.lift;
  const double gravitySquared = dot(lift, lift);
  const double speedSquared = gun.speed * gun.speed;
  const double one = opaque(1);
  const double closeness = opaque(1e-6);
  const double shortest = opaque(kShortestFlight);
  const double longest = opaque(kLongestFlight / 4);
  double* velocity = batch.velocity.data();
  double* times = batch.time.data();
  std::uint8_t* reachable = batch.reachable.data();
  bool decidedAll = true;
  for (std::size_t i = 0; i < count; i += 2, target += 6, velocity += 6) {
    const Pair x = Pair{target[0], target[3]} - origin.x;
    const Pair y = Pair{target[1], target[4]} - origin.y;
    const Pair z = Pair{target[2], target[5]} - origin.z;
    const Pair distanceSquared = x * x + y * y + z * z;
    const Pair spare = speedSquared - (lift.y * y + lift.z * z);
    const Pair discriminant = spare * spare - gravitySquared * distanceSquared;
    const Pair sum = spare + squareRoot(discriminant);
    const Pair scale = one / squareRoot((distanceSquared + distanceSquared) * sum);
    const Pair halfTime = distanceSquared * scale;

    // The edge of reach, and the rounding of the discriminant's own terms, are left to the full solver.
    const Pair margin = closeness * (speedSquared * speedSquared + spare * spare);
    const auto hits = (discriminant > margin) & (halfTime > shortest) & (halfTime < longest);
    const auto decided = hits | (discriminant < -margin);
    const Pair rate = hits ? sum * scale : Pair{};
    const Pair half = hits ? halfTime : Pair{};
    // Adding 0 turns -0 into 0.
    const Pair vx = rate * x + 0.0;
    const Pair vy = rate * y + half * lift.y + 0.0;
    const Pair vz = rate * z + half * lift.z + 0.0;
    store(velocity, Pair{vx[0], vy[0]});
    store(velocity + 2, Pair{vz[0], vx[1]});
    store(velocity + 4, Pair{vy[1], vz[1]});
    store(times + i, half + half);
    reachable[i] = static_cast<std::uint8_t>(-hits[0]);
    reachable[i + 1] = static_cast<std::uint8_t>(-hits[1]);
    if ((decided[0] & decided[1]) != 0) continue;
    decidedAll = false;
    if (decided[0] == 0) reachable[i] = kUndecided;
    if (decided[1] == 0) reachable[i + 1] = kUndecided;
  }
  return decidedAll;
}

} // namespace

#endif

bool aimInClosedForm([[maybe_unused]] const TextbookGun& gun, std::span<const double> targets,
                     const AimBatch& batch) {
  const std::size_t count = targets.size() / 3;
  std::size_t paired = 0;
  bool decidedPairs = true;
#ifdef __GNUC__
  paired = count - count % 2;
  decidedPairs = aimPairs(gun, targets.data(), paired, batch);
#endif
  std::ranges::fill(batch.reachable.subspan(paired, count - paired), kUndecided);
  return decidedPairs && paired == count;
}

} // namespace hitlab
