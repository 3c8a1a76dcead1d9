#include "validation/message.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace hitlab {

std::string numberText(double value, int precision) {
  if (!std::isfinite(value)) return "too much";
  std::array<char, 32> digits{};
  // Adding 0 turns -0 into 0.
  std::snprintf(digits.data(), digits.size(), "%.*g", precision, value + 0.0);
  std::string text = digits.data();
  if (const std::size_t mark = text.find('e'); mark != std::string::npos && text[mark + 2] == '0')
    text.erase(mark + 2, 1);
  return text;
}

std::string join(Message parts) {
  std::string text;
  for (const MessagePart& part : parts) {
    if (part.number) text += numberText(*part.number);
    text += part.text;
  }
  return text;
}

Error invalidInput(std::string_view field, Message message) {
  return {.code = ErrorCode::InvalidInput, .field = std::string(field), .message = join(message)};
}

Error unreachable(std::string_view field, Message message, std::optional<double> limit) {
  return {
      .code = ErrorCode::Unreachable, .field = std::string(field), .message = join(message), .limit = limit};
}

Warning warning(std::string_view code, Message message) {
  return {std::string(code), join(message)};
}

} // namespace hitlab
