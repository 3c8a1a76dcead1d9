// `aim` is the one call that games make every frame, and as value objects its fields cost ten times the
// solving. Here its input and its shots cross as a row of numbers, in the order of their declarations. The
// build works out the same offsets for web/src/core/packed-aim.ts.

#include <array>
#include <cmath>

#include "aim/calls.hpp"
#include "binding.hpp"

namespace hitlab::wasm {
namespace {

// Room for the input, or for four shots, even if every field is a vector.
std::array<double, 3 * std::max(std::tuple_size_v<decltype(Parameters<AimInput>::rows)>,
                                4 * std::tuple_size_v<decltype(Outputs<Shot>::fields)>)>
    numbers;

void pack(double*& next, double value) {
  *next++ = value;
}

void pack(double*& next, Vec3 value) {
  for (const double part : {value.x, value.y, value.z})
    pack(next, part);
}

/// Reads one value and moves past it. NaN leaves an optional one empty.
template <class Value>
void unpack(const double*& next, Value& value) {
  if constexpr (kIsOptional<Value>) {
    const bool given = !std::isnan(*next);
    unpack(next, value.emplace());
    if (!given) value.reset();
  } else if constexpr (std::is_same_v<Value, Vec3>) {
    value = {next[0], next[1], next[2]};
    next += 3;
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(static_cast<int>(std::fmax(0.0, *next++)));
  } else if constexpr (std::is_integral_v<Value>) {
    value = static_cast<Value>(std::fmax(-1e9, std::fmin(1e9, *next++)));
  } else {
    value = *next++;
  }
}

val packedNumbers() {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

/// The count of shots now in `numbers`, or the whole result if it has an error or a warning.
val packedAim() {
  AimInput input;
  const double* next = numbers.data();
  withRows<AimInput>([&]<class... Row>(Row... /*rows*/) { (unpack(next, input.*Row::member), ...); });
  const Result<Aim> result = aim(input);
  if (!result.ok() || !result->warnings.empty()) return val(result);
  double* out = numbers.data();
  for (const Shot& shot : result->shots)
    forEachField<Shot>([&](const char* /*key*/, auto member) { pack(out, shot.*member); });
  return val(result->shots.size());
}

} // namespace

void bindPackedAim() {
  emscripten::function("packedNumbers", &packedNumbers);
  emscripten::function("packedAim", &packedAim);
}

} // namespace hitlab::wasm
