#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "../cpp/batches.hpp"
#include "validation/validate.hpp"

namespace hitlab::test {

inline void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "Broken rule: %s\n", rule);
  std::abort();
}

inline void requireAtMost(double value, double most, const char* rule) {
  if (value <= most) return;
  std::fprintf(stderr, "%.17g is over %.17g\n", value, most);
  require(false, rule);
}

/// Starts a new count of the library's steps, and ends the program when it passes `most`.
void allowSteps(std::uint64_t most);

template <class Value>
bool isFinite(const Value& value) {
  if constexpr (kIsOptional<Value>) {
    return !value || isFinite(*value);
  } else if constexpr (kIsList<Value>) {
    return std::ranges::all_of(value, [](const auto& item) { return isFinite(item); });
  } else if constexpr (std::is_same_v<Value, std::string>) {
    // How a message writes a number that is not finite.
    return value.find("too much") == std::string::npos;
  } else if constexpr (std::is_floating_point_v<Value>) {
    return std::isfinite(value);
  } else if constexpr (std::is_scalar_v<Value>) {
    return true;
  } else if constexpr (std::is_same_v<Value, SettingValue>) {
    return std::visit([](const auto& held) { return isFinite(held); }, value);
  } else if constexpr (Declared<Value>) {
    bool finite = true;
    forEachParameter<Value>([&](const auto& row) { finite = finite && isFinite(value.*row.member); });
    return finite;
  } else {
    return withFields(value,
                      [](const char* /*names*/, const auto&... fields) { return (isFinite(fields) && ...); });
  }
}

template <class Input>
bool isSearched(const Input& input) {
  if constexpr (std::is_same_v<Input, AimInput>) {
    return input.drag > 0 || input.barrelLength > 0 || input.targetAcceleration != Vec3{} ||
           input.acceleration != Vec3{} || input.thrust > 0 || input.maxSpeed || input.maxFallSpeed ||
           input.fallGravityScale != 1;
  }
  // A fit tries drag whether or not it was given any, a bounce or a jump is stepped to its end, and a fight's
  // chances shot by shot.
  return std::is_same_v<Input, RecordedLaunch> || std::is_same_v<Input, BounceOptions> ||
         std::is_same_v<Input, Weapon> || std::is_same_v<Input, JumpGoal>;
}

/// Makes a call, and checks the rules that all calls share.
template <class Call, class... Inputs>
auto checked(Call call, const Inputs&... inputs) {
  constexpr std::uint64_t kMostSteps = 20'000'000;
  // A search may fly 10 million ticks, of a few hundred reads each.
  constexpr std::uint64_t kMostSearchSteps = 10'000'000'000;
  // Each row of a range table adds two searches of a million ticks.
  const std::uint64_t searches = (std::is_same_v<Inputs, RangeOptions> || ...) ? 2 + kMostRangeRows / 5 : 1;
  allowSteps((isSearched(inputs) || ...) ? searches * kMostSearchSteps : kMostSteps);
  auto result = call(inputs...);
  require(isFinite(*result) && isFinite(result.error()), "every number in a result is finite");
  require(result.ok() || (!result.error().field.empty() && !result.error().message.empty()),
          "an error has a field and a message");
  return result;
}

} // namespace hitlab::test
