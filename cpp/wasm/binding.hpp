#pragma once

#include <emscripten/bind.h>

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"
#include "validation/call.hpp"
#include "validation/validate.hpp"

// Lists, choices and results cross as plain JavaScript data, so that callers have nothing to delete.

namespace hitlab::wasm {

template <class Value>
concept Chosen = std::is_enum_v<Value> && requires { Choices<Value>::list; };

using emscripten::val;

/// A copy of a caller's Float64Array.
struct Numbers {
  std::vector<double> values;

  operator std::span<const double>() const { return values; }
};

void append(const val& array, const val& item);
val successObject(val value);
val failureObject(const Error& error);

} // namespace hitlab::wasm

namespace emscripten::internal {

template <class Item>
struct BindingType<std::vector<Item>> {
  using WireType = EM_VAL;
  static WireType toWireType(const std::vector<Item>& items, rvp::default_tag /*policy*/) {
    val array = val::array();
    for (const Item& item : items)
      hitlab::wasm::append(array, val(item));
    return array.release_ownership();
  }
  static std::vector<Item> fromWireType(WireType handle) {
    return vecFromJSArray<Item>(val::take_ownership(handle));
  }
};

template <>
struct BindingType<std::vector<float>> {
  using WireType = EM_VAL;
  static WireType toWireType(const std::vector<float>& numbers, rvp::default_tag /*policy*/) {
    return val(typed_memory_view(numbers.size(), numbers.data())).call<val>("slice").release_ownership();
  }
  static std::vector<float> fromWireType(WireType handle) {
    return convertJSArrayToNumberVector<float>(val::take_ownership(handle));
  }
};

template <>
struct BindingType<hitlab::wasm::Numbers> {
  using WireType = EM_VAL;
  static hitlab::wasm::Numbers fromWireType(WireType handle) {
    return {convertJSArrayToNumberVector<double>(val::take_ownership(handle))};
  }
};

template <class... Kinds>
struct BindingType<std::variant<Kinds...>> {
  using WireType = EM_VAL;
  static WireType toWireType(const std::variant<Kinds...>& value, rvp::default_tag /*policy*/) {
    return std::visit([](const auto& held) { return val(held); }, value).release_ownership();
  }
  /// Only outputs hold one, but embind wants a setter for every field.
  static std::variant<Kinds...> fromWireType(WireType /*handle*/) { return {}; }
};

/// A choice is returned as its key. It is passed in as an index, which the loader finds while it checks
/// types.
template <hitlab::wasm::Chosen Enum>
struct BindingType<Enum, std::enable_if_t<!std::is_const_v<Enum>>> {
  using WireType = EM_VAL;
  static WireType toWireType(Enum value, rvp::default_tag /*policy*/) {
    return val(std::string(hitlab::Choices<Enum>::list[static_cast<std::size_t>(value)].key))
        .release_ownership();
  }
  static Enum fromWireType(WireType handle) {
    return static_cast<Enum>(val::take_ownership(handle).as<int>());
  }
};

template <class Value>
struct BindingType<hitlab::Result<Value>> {
  using WireType = EM_VAL;
  static WireType toWireType(const hitlab::Result<Value>& result, rvp::default_tag /*policy*/) {
    return (result.ok() ? hitlab::wasm::successObject(val(*result))
                        : hitlab::wasm::failureObject(result.error()))
        .release_ownership();
  }
};

} // namespace emscripten::internal

namespace hitlab::wasm {

/// The TypeScript name of each type that has been bound.
template <class Value>
inline const char* boundName = nullptr;

/// Registered names have to outlive the module, so these are never freed.
const char* listName(const char* itemName);
const char* unionName(const Choice* choices, std::size_t count);

template <class Value>
void bindOnce();

/// Binds a struct as a value object, from pairs of a key and a member.
template <class Owner, class... Values>
void bindRecord(const char* name, std::pair<const char*, Values Owner::*>... fields) {
  (bindOnce<Values>(), ...);
  boundName<Owner> = name;
  emscripten::value_object<Owner> object(name);
  (object.field(fields.first, fields.second), ...);
}

template <class Value>
void bindOnce() {
  if (boundName<Value> != nullptr) return;
  if constexpr (kIsOptional<Value>) {
    bindOnce<typename Value::value_type>();
    emscripten::register_optional<typename Value::value_type>();
  } else if constexpr (Declared<Value>) {
    // The keys are string literals, so they end in a null.
    // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage)
    withRows<Value>([]<class... Row>(Row... /*rows*/) {
      bindRecord(Parameters<Value>::name.data(), std::pair(Row::rule.key.data(), Row::member)...);
    });
    // NOLINTEND(bugprone-suspicious-stringview-data-usage)
  } else if constexpr (IsOutput<Value>) {
    std::apply([](auto... fields) { bindRecord(Outputs<Value>::name, fields...); }, Outputs<Value>::fields);
  } else if constexpr (Chosen<Value>) {
    boundName<Value> = unionName(Choices<Value>::list.data(), Choices<Value>::list.size());
    emscripten::register_type<Value>(boundName<Value>);
  } else if constexpr (kIsList<Value>) {
    bindOnce<typename Value::value_type>();
    boundName<Value> = listName(boundName<typename Value::value_type>);
    emscripten::register_type<Value>(boundName<Value>);
  }
}

void bindCalls();
void bindBatch();
void bindPackedAim();

} // namespace hitlab::wasm
