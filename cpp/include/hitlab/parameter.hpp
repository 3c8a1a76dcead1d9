#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace hitlab {

/// Inclusive bounds of a number, of each part of a vector, or of the length of a list or a text.
struct Limits {
  double min = 0;
  double max = 0;
};

// Wide enough for any game's units, and narrow enough that no product of inputs overflows.
inline constexpr double kSmallest = 1e-12;
inline constexpr double kLargest = 1e12;
inline constexpr double kLargestCoordinate = 1e9;
inline constexpr int kLongestName = 60;
inline constexpr Limits kPositive{kSmallest, kLargest};
inline constexpr Limits kNotNegative{0, kLargest};
inline constexpr Limits kAnySign{-kLargest, kLargest};
inline constexpr Limits kCoordinate{-kLargestCoordinate, kLargestCoordinate};

/// The usual range of a number. A step of 0 means that a slider would not help.
struct Slider {
  double min = 0;
  double max = 0;
  double step = 0;
};

/// How a value changes with the engine's units and axes.
enum class Dimension : std::uint8_t { None, Length, PerLength, Speed, Acceleration, Time, Direction, Force };

/// Holds when the setting `key` is one of `choices`, or, if `negated`, none of them. A setting is another
/// input of the same struct, or else that property of the engine.
struct ReadCondition {
  std::string_view key;
  std::array<std::string_view, 4> choices;
  bool negated = false;
};

template <class... Keys>
constexpr ReadCondition settingIs(std::string_view key, Keys... choices) {
  return {key, {choices...}, false};
}

template <class... Keys>
constexpr ReadCondition settingIsNot(std::string_view key, Keys... choices) {
  return {key, {choices...}, true};
}

struct ParameterInfo {
  std::string_view key;
  std::string_view label;
  /// The default is the unit of the row's dimension. "m" means the engine's own unit of length.
  std::string_view unit;
  Limits limits;
  Slider slider;
  /// Whether the number may be typed as a percentage.
  bool ratio = false;
  std::string_view help;
  Dimension dimension = Dimension::None;
  /// The input is read when all of these hold. Forms hide it otherwise, and sheets pass over its cell.
  std::array<ReadCondition, 2> readWhen{};
  /// It is also read when this holds.
  ReadCondition orWhen{};
  /// Whether `since` is after the first release. `parameter` fills it in, for programs that read it.
  bool addedLater = false;
  /// Whether the value grows with mass, as a mass or an impulse does. "kg" stands for the engine's own unit.
  bool scalesWithMass = false;
  /// In JavaScript, a value that is left out is the given engine's property of the same key.
  bool defaultsToEngine = false;
  /// The release in which it joined its struct, counted from 1. Older programs may leave it out, and older
  /// sheets may have a column of their own under its key, so sheets know a later row only by its label.
  int since = 1;
};

/// The one declaration of an input. Validation, bindings, forms, links, sheets and docs all read it.
template <class Input, class Value>
struct Parameter {
  Value Input::* member;
  ParameterInfo info;
};

template <class Input, class Value>
constexpr Parameter<Input, Value> parameter(Value Input::* member, const ParameterInfo& info) {
  constexpr std::array kUnits{"", "m", "1/m", "m/s", "m/s²", "s", "", ""};
  Parameter<Input, Value> row{member, info};
  if (info.unit.empty()) row.info.unit = kUnits[static_cast<std::size_t>(info.dimension)];
  if (info.since > 1) row.info.addedLater = true;
  return row;
}

/// Specialised beside each input struct with its `name` and a tuple of `rows`.
template <class Input>
struct Parameters;

struct Choice {
  std::string_view key;
  std::string_view label;
};

/// Specialised beside each enum with its `name` and a `list` in the order of its values.
template <class Enum>
struct Choices;

template <class Input, class Visitor>
constexpr void forEachParameter(Visitor visit) {
  std::apply([&](const auto&... row) { (visit(row), ...); }, Parameters<Input>::rows);
}

/// The part of a row that checking a value needs.
struct Rule {
  std::string_view key;
  std::string_view label;
  Limits limits;
};

/// One row's member and rule, copied out at compile time so that a program which only validates links no help
/// text.
template <class Input, std::size_t Index>
struct RowOf {
  // NOLINTBEGIN(bugprone-dynamic-static-initializers): a false alarm on constexpr in a template
  static constexpr auto member = std::get<Index>(Parameters<Input>::rows).member;
  static constexpr Rule rule = [] {
    const ParameterInfo info = std::get<Index>(Parameters<Input>::rows).info;
    return Rule{info.key, info.label, info.limits};
  }();
  // NOLINTEND(bugprone-dynamic-static-initializers)
};

/// Calls `visit` once, with the `RowOf` of every row.
template <class Input, class Visitor>
constexpr auto withRows(Visitor visit) {
  return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return visit(RowOf<Input, Index>{}...);
  }(std::make_index_sequence<std::tuple_size_v<decltype(Parameters<Input>::rows)>>{});
}

template <class Value>
inline constexpr bool kIsOptional = false;
template <class Value>
inline constexpr bool kIsOptional<std::optional<Value>> = true;

template <class Value>
inline constexpr bool kIsList = false;
template <class Item>
inline constexpr bool kIsList<std::vector<Item>> = true;

} // namespace hitlab
