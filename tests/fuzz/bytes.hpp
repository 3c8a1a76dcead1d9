#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <span>

#include "hitlab/hitlab.hpp"
#include "validation/validate.hpp"

namespace hitlab::test {

/// Turns a fuzzer's bytes into inputs, by their parameter tables. A zero, or the end of the bytes, keeps a
/// default.
class Bytes {
public:
  Bytes(const std::uint8_t* data, std::size_t size) : rest_(data, size) {}

  std::uint8_t byte() {
    if (rest_.empty()) return 0;
    const std::uint8_t first = rest_.front();
    rest_ = rest_.subspan(1);
    return first;
  }

  template <class Input>
  Input input() {
    Input value;
    forEachParameter<Input>([&](const auto& row) { fill(value.*row.member, row.info); });
    return value;
  }

  /// Nearly always within the limits, since the solvers are what is being tested.
  double number(const ParameterInfo& info) {
    const std::uint8_t kind = byte();
    const double drawn = draw(kind % 8, info.limits);
    previous_ = kind == 255 ? drawn : std::fmin(std::fmax(drawn, info.limits.min), info.limits.max);
    show(info, previous_);
    return previous_;
  }

private:
  template <class Value>
  void show(const ParameterInfo& info, const Value& value) const {
    if (verbose_) std::cerr << info.key << ": " << std::setprecision(17) << value << '\n';
  }

  double draw(int kind, Limits limits) {
    const auto small = [&] { return static_cast<double>(static_cast<std::int8_t>(byte())); };
    switch (kind) {
    case 0:
      return small();
    case 1:
      return small() / 16;
    case 2:
      return std::array{limits.min, limits.max, 0.0, -0.0, 5e-324, -5e-324, 1e-308, 1e-160}[byte() % 8U];
    case 3:
      return previous_;
    case 4:
      return std::nextafter(previous_, small() * 1e300);
    case 5:
    case 6: {
      const double digits = small();
      return digits * std::pow(10.0, byte() % 32 - 20);
    }
    default: {
      std::uint64_t bits = 0;
      for (int i = 0; i < 8; ++i)
        bits = bits << 8U | byte();
      return std::bit_cast<double>(bits);
    }
    }
  }

  template <class Value>
  void fill(Value& value, const ParameterInfo& info) {
    constexpr unsigned kMostItems = 6;
    const std::uint8_t choice = byte();
    if (choice == 0) return;
    if constexpr (kIsList<Value>) {
      value.resize(choice % (kMostItems + 1));
      for (auto& item : value)
        item = input<typename Value::value_type>();
    } else if constexpr (kIsOptional<Value>) {
      value = given<typename Value::value_type>(choice, info);
    } else {
      value = given<Value>(choice, info);
    }
  }

  template <class Value>
  Value given(std::uint8_t choice, const ParameterInfo& info) {
    if constexpr (std::is_enum_v<Value>) {
      const std::size_t index = choice % Choices<Value>::list.size();
      show(info, Choices<Value>::list[index].key);
      return static_cast<Value>(index);
    } else if constexpr (std::is_same_v<Value, Vec3>) {
      return {number(info), number(info), number(info)};
    } else if constexpr (std::is_same_v<Value, std::string>) {
      return std::string(choice % 64U, 'a');
    } else if constexpr (std::is_same_v<Value, int>) {
      // Small counts take the same paths as large ones, in less time.
      const int count = choice % 16;
      show(info, count);
      return count;
    } else if constexpr (Declared<Value>) {
      return input<Value>();
    } else {
      return number(info);
    }
  }

  std::span<const std::uint8_t> rest_;
  /// Equal and neighbouring values find the edges between cases.
  double previous_ = 0;
  bool verbose_ = std::getenv("HITLAB_FUZZ_PRINT") != nullptr;
};

} // namespace hitlab::test
