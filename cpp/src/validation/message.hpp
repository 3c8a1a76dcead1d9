#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "hitlab/result.hpp"

namespace hitlab {

/// Text, or a number to six digits.
struct MessagePart {
  MessagePart(const char* words) : text(words) {}
  MessagePart(std::string_view words) : text(words) {}
  MessagePart(const std::string& words) : text(words) {}
  MessagePart(double value) : number(value) {}

  std::string_view text;
  std::optional<double> number;
};

using Message = std::initializer_list<MessagePart>;

/// As %g, but with an exponent as short as the page writes it.
std::string numberText(double value, int precision = 6);

std::string join(Message parts);
Error invalidInput(std::string_view field, Message message);
Error unreachable(std::string_view field, Message message, std::optional<double> limit = std::nullopt);
Warning warning(std::string_view code, Message message);

} // namespace hitlab
