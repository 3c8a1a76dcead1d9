#pragma once

#include <array>
#include <charconv>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace hitlab {

using Json = std::string;

inline Json enclose(char open, const std::vector<Json>& items, char close) {
  Json text(1, open);
  for (const Json& item : items)
    text += (text.size() > 1 ? "," : "") + item;
  return text + close;
}

inline Json array(const std::vector<Json>& items) {
  return enclose('[', items, ']');
}

inline Json quoted(std::string_view text) {
  Json escaped = "\"";
  for (const char letter : text)
    escaped += (letter == '"' || letter == '\\' ? "\\" : "") + std::string(1, letter);
  return escaped + '"';
}

inline Json number(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

/// Members whose value is empty are left out.
inline Json object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  std::vector<Json> items;
  for (const auto& [key, value] : members) {
    if (!value.empty()) items.push_back(quoted(key) + ":" + value);
  }
  return enclose('{', items, '}');
}

inline Json flag(bool set) {
  return set ? "true" : "";
}

/// An enum's key, from the keys of all its values in order.
template <class Enum>
Json keyOf(Enum value, std::initializer_list<std::string_view> keys) {
  return quoted(keys.begin()[static_cast<int>(value)]);
}

} // namespace hitlab
