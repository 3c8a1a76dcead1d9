// A batch is copied in chunks that fit the cache, so the module's memory doesn't grow with the batch's
// length.

#include <array>

#include "binding.hpp"
#include "hitlab/batch.hpp"

namespace hitlab::wasm {
namespace {

constexpr std::size_t kPartItems = 4096;

// Static, because clearing a new buffer for each call would cost as much as a small batch.
std::array<double, 3 * kPartItems> part;
std::array<double, 3 * kPartItems> velocities;
std::array<double, kPartItems> times;
std::array<std::uint8_t, kPartItems> reached;

template <class Number>
val viewOf(const Number* numbers, std::size_t count) {
  return val(emscripten::typed_memory_view(count, numbers));
}

/// Calls `work(numbers, index of the first)` for each part until it fails. An empty source gets one call,
/// which checks the input.
template <class Work>
val forEachPart(const val& source, const Work& work) {
  const auto length = source["length"].as<std::size_t>();
  for (std::size_t first = 0; first == 0 || first < length; first += part.size()) {
    const std::span numbers(part.data(), std::min(part.size(), length - first));
    viewOf(numbers.data(), numbers.size())
        .call<void>("set", source.call<val>("subarray", first, first + numbers.size()));
    if (const std::optional<Error> error = work(numbers, first)) return failureObject(*error);
  }
  return val::undefined();
}

val fillExplosionBatch(const ExplosionInput& input, const val& distances, const val& damage) {
  return forEachPart(distances, [&](std::span<double> numbers, std::size_t first) {
    std::optional<Error> error = explosionBatch(input, numbers, numbers, first);
    damage.call<void>("set", viewOf(numbers.data(), numbers.size()), first);
    return error;
  });
}

val fillAimBatch(const AimInput& input, const val& targets, const val& velocity, const val& time,
                 const val& reachable, const val& warningList) {
  std::vector<Warning> warnings;
  val failure = forEachPart(targets, [&](std::span<double> numbers, std::size_t first) {
    std::optional<Error> error = aimBatch(input, numbers, {velocities, times, reached, &warnings}, first);
    const std::size_t count = numbers.size() / 3;
    velocity.call<void>("set", viewOf(velocities.data(), 3 * count), first);
    time.call<void>("set", viewOf(times.data(), count), first / 3);
    reachable.call<void>("set", viewOf(reached.data(), count), first / 3);
    return error;
  });
  for (const Warning& warning : warnings)
    append(warningList, val(warning));
  return failure;
}

} // namespace

void bindBatch() {
  emscripten::function("fillExplosionBatch", &fillExplosionBatch);
  emscripten::function("fillAimBatch", &fillAimBatch);
}

} // namespace hitlab::wasm
