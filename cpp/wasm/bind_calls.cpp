#include "all_calls.hpp"
#include "binding.hpp"

namespace hitlab::wasm {
namespace {

/// The type in which an argument is passed from JavaScript. A span needs a container that owns its numbers.
template <class Input>
using Wire =
    std::conditional_t<std::is_same_v<Input, std::span<const double>>, Numbers, std::remove_cvref_t<Input>>;

template <auto Function, class Output, class... Inputs>
void bindFunction(const char* name, Result<Output> (* /*signature*/)(Inputs...)) {
  (bindOnce<Wire<Inputs>>(), ...);
  bindOnce<Output>();
  if (std::exchange(boundName<Result<Output>>, boundName<Output>) == nullptr)
    emscripten::register_type<Result<Output>>(boundName<Output>);
  emscripten::function(name, +[](const Wire<Inputs>&... inputs) { return Function(inputs...); });
}

/// Why a value is outside a row's limits, or nothing.
std::string rangeProblem(int quantity, double value, const std::string& label, double min, double max) {
  std::optional<Error> error;
  checkRange(static_cast<Quantity>(quantity), value, {.label = label, .limits = {min, max}}, error);
  return error ? error->message : "";
}

} // namespace

void bindCalls() {
  std::apply(
      []<auto... Function>(Call<Function>... calls) { (bindFunction<Function>(calls.name, Function), ...); },
      kAllCalls);
  bindOnce<ShotChoice>();
  emscripten::function("rangeProblem", &rangeProblem);
}

} // namespace hitlab::wasm
