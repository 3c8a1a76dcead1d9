#pragma once

#include "json.hpp"
#include "math/units.hpp"
#include "validation/validate.hpp"

namespace hitlab {

template <class Value>
Json valueOf(const Value& value) {
  if constexpr (kIsOptional<Value>) {
    return value ? valueOf(*value) : "";
  } else if constexpr (kIsList<Value>) {
    std::vector<Json> items;
    items.reserve(value.size());
    for (const auto& item : value)
      items.push_back(valueOf(item));
    return array(items);
  } else if constexpr (std::is_enum_v<Value>) {
    return quoted(Choices<Value>::list[static_cast<std::size_t>(value)].key);
  } else if constexpr (std::is_same_v<Value, Vec3>) {
    return array({number(value.x), number(value.y), number(value.z)});
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return quoted(value);
  } else if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return number(value);
  } else {
    std::vector<Json> members;
    forEachParameter<Value>(
        [&](const auto& row) { members.push_back(quoted(row.info.key) + ":" + valueOf(value.*row.member)); });
    return enclose('{', members, '}');
  }
}

struct Kind {
  std::string_view name;
  Json choices;
  Json items;
};

template <class Value>
Kind kindOf() {
  if constexpr (kIsOptional<Value>) {
    return kindOf<typename Value::value_type>();
  } else if constexpr (kIsList<Value>) {
    return {.name = "list", .items = quoted(Parameters<typename Value::value_type>::name)};
  } else if constexpr (std::is_enum_v<Value>) {
    std::vector<Json> choices;
    choices.reserve(Choices<Value>::list.size());
    for (const Choice& choice : Choices<Value>::list)
      choices.push_back(object({{"key", quoted(choice.key)}, {"label", quoted(choice.label)}}));
    return {.name = "choice", .choices = array(choices)};
  } else if constexpr (std::is_same_v<Value, Vec3>) {
    return {.name = "vector"};
  } else if constexpr (Declared<Value>) {
    return {.name = "record", .items = quoted(Parameters<Value>::name)};
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return {.name = "text"};
  } else if constexpr (std::is_same_v<Value, bool>) {
    return {.name = "flag"};
  } else {
    return {.name = std::is_integral_v<Value> ? "integer" : "number"};
  }
}

inline Json describe(std::span<const ReadCondition> conditions) {
  std::vector<Json> items;
  for (const auto& [key, choices, negated] : conditions) {
    std::vector<Json> keys;
    for (const std::string_view choice : choices) {
      if (!choice.empty()) keys.push_back(quoted(choice));
    }
    if (!key.empty())
      items.push_back(object({{"key", quoted(key)}, {"choices", array(keys)}, {"negated", flag(negated)}}));
  }
  return items.empty() ? "" : array(items);
}

inline Json describe(const ParameterInfo& info, const Kind& kind, const Json& initial) {
  const auto [min, max, step] = info.slider;
  const UnitPowers powers = powersOf(info.dimension);
  return object(
      {{"key", quoted(info.key)},
       {"kind", quoted(kind.name)},
       {"label", quoted(info.label)},
       {"unit", quoted(info.unit)},
       {"help", quoted(info.help)},
       {"default", initial},
       {"min", number(info.limits.min)},
       {"max", number(info.limits.max)},
       {"slider",
        step > 0 ? object({{"min", number(min)}, {"max", number(max)}, {"step", number(step)}}) : ""},
       {"ratio", flag(info.ratio)},
       {"choices", kind.choices},
       {"items", kind.items},
       {"dimension", info.dimension == Dimension::None
                         ? ""
                         : keyOf(info.dimension, {"", "length", "per-length", "speed", "acceleration", "time",
                                                  "direction", "force"})},
       {"lengthPower", powers.length == 0 ? "" : number(powers.length)},
       {"pacePower", powers.pace == 0 ? "" : number(powers.pace)},
       {"readWhen", describe(info.readWhen)},
       {"orWhen", describe(std::span(&info.orWhen, 1))},
       {"since", info.since == 1 ? "" : number(info.since)},
       {"scalesWithMass", flag(info.scalesWithMass)},
       {"defaultsToEngine", flag(info.defaultsToEngine)}});
}

template <class Input>
Json rowsOf() {
  std::vector<Json> rows;
  const Input defaults;
  forEachParameter<Input>([&]<class Value>(const Parameter<Input, Value>& row) {
    rows.push_back(describe(row.info, kindOf<Value>(), valueOf(defaults.*row.member)));
  });
  return array(rows);
}

} // namespace hitlab
