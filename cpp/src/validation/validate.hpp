#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"
#include "hitlab/vec3.hpp"
#include "kernels/all_within.hpp"

namespace hitlab {

/// What a row's limits bound.
enum class Quantity : std::uint8_t { Number, VectorPart, ListLength, TextLength };

template <class Value>
concept Declared = requires { Parameters<Value>::rows; };

/// Each check returns whether the value passed, and otherwise fills `error`. Forms, links and attributes ask
/// `checkRange` too, so a range is checked and worded nowhere else.
bool checkRange(Quantity quantity, double value, const Rule& rule, std::optional<Error>& error);
bool checkChoice(std::size_t index, std::span<const Choice> choices, const Rule& rule,
                 std::optional<Error>& error);

/// Puts the record, or the list and its item, before the field at fault.
void nameInnerField(const Rule& rule, std::optional<std::size_t> index, Error& error);

/// The code points in UTF-8 text.
double textLength(std::string_view text);

/// A flat array of at most `most` items, each `stride` numbers within the limits.
std::optional<Error> validateItems(std::span<const double> numbers, std::size_t stride, std::size_t most,
                                   const Rule& rule, std::size_t firstIndex = 0);

Error zeroDirection(std::string_view field, std::string_view label);

template <class Input>
bool checkInput(const Input& input, std::optional<Error>& error);

template <class Record>
bool checkRecord(const Record& record, const Rule& rule, std::optional<std::size_t> index,
                 std::optional<Error>& error) {
  checkInput(record, error);
  if (error) nameInnerField(rule, index, *error);
  return !error;
}

template <class Value>
bool checkValue(const Value& value, const Rule& rule, std::optional<Error>& error) {
  if constexpr (kIsOptional<Value>) {
    return !value || checkValue(*value, rule, error);
  } else if constexpr (kIsList<Value>) {
    bool passed = checkRange(Quantity::ListLength, static_cast<double>(value.size()), rule, error);
    for (std::size_t index = 0; passed && index < value.size(); ++index)
      passed = checkRecord(value[index], rule, index, error);
    return passed;
  } else if constexpr (Declared<Value>) {
    return checkRecord(value, rule, std::nullopt, error);
  } else if constexpr (std::is_enum_v<Value>) {
    return checkChoice(static_cast<std::size_t>(value), Choices<Value>::list, rule, error);
  } else if constexpr (std::is_same_v<Value, Vec3>) {
    if (within(value.x, rule.limits) && within(value.y, rule.limits) && within(value.z, rule.limits))
      return true;
    const auto checkPart = [&](double part) { return checkRange(Quantity::VectorPart, part, rule, error); };
    return checkPart(value.x) && checkPart(value.y) && checkPart(value.z);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return checkRange(Quantity::TextLength, textLength(value), rule, error);
  } else if constexpr (std::is_same_v<Value, bool>) {
    return true;
  } else {
    return within(value, rule.limits) || checkRange(Quantity::Number, value, rule, error);
  }
}

template <class Input>
bool checkInput(const Input& input, std::optional<Error>& error) {
  return withRows<Input>([&]<class... Row>(Row... /*rows*/) {
    return (checkValue(input.*Row::member, Row::rule, error) && ...);
  });
}

/// The first field, of any of the inputs, that is outside its declared limits.
template <class... Inputs>
std::optional<Error> validate(const Inputs&... inputs) {
  std::optional<Error> error;
  static_cast<void>((checkInput(inputs, error) && ...));
  return error;
}

} // namespace hitlab
