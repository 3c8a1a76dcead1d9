#include "validation/validate.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "kernels/all_within.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

constexpr double kLongestPlainRange = 1e6;

// A bound that only guards against overflow is mentioned only if the value crossed it.
std::string brokenRule(double value, Limits limits) {
  if (!std::isfinite(value)) return "a finite number";
  if (limits.max < kLongestPlainRange) return join({"from ", limits.min, " to ", limits.max});
  if (value > limits.max) return join({"at most ", limits.max});
  if (limits.min == 0) return "0 or more";
  if (limits.min > 0 && value <= 0) return "greater than 0";
  return join({"at least ", limits.min});
}

std::string brokenCount(double count, Limits limits) {
  return count > limits.max ? join({"at most ", limits.max}) : join({"no fewer than ", limits.min});
}

} // namespace

bool checkRange(Quantity quantity, double value, const Rule& rule, std::optional<Error>& error) {
  if (within(value, rule.limits)) return true;
  const std::string_view label = rule.label;
  switch (quantity) {
  case Quantity::Number:
    error = invalidInput(rule.key, {label, " must be ", brokenRule(value, rule.limits), "."});
    break;
  case Quantity::VectorPart:
    error =
        invalidInput(rule.key, {"Each part of ", label, " must be ", brokenRule(value, rule.limits), "."});
    break;
  case Quantity::ListLength:
    error = invalidInput(rule.key, {label, " can hold ", brokenCount(value, rule.limits), " items."});
    break;
  case Quantity::TextLength:
    error = invalidInput(rule.key, {label, " can have ", brokenCount(value, rule.limits), " characters."});
    break;
  }
  return false;
}

double textLength(std::string_view text) {
  const auto continuesCharacter = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  return static_cast<double>(std::ssize(text) - std::ranges::count_if(text, continuesCharacter));
}

bool checkChoice(std::size_t index, std::span<const Choice> choices, const Rule& rule,
                 std::optional<Error>& error) {
  if (index < choices.size()) return true;
  std::string keys;
  for (const Choice& choice : choices)
    keys += join({keys.empty() ? "" : ", ", choice.key});
  error = invalidInput(rule.key, {rule.label, " must be one of: ", keys, "."});
  return false;
}

std::optional<Error> validateItems(std::span<const double> numbers, std::size_t stride, std::size_t most,
                                   const Rule& rule, std::size_t firstIndex) {
  if (numbers.size() > most * stride)
    return invalidInput(rule.key, {rule.label, " can hold at most ", std::to_string(most), " items."});
  if (numbers.size() % stride != 0)
    return invalidInput(
        rule.key, {rule.label, " must be whole ", stride == 3 ? "x, y, z triples." : "rows of t, x, y, z."});
  if (allWithin(numbers, rule.limits)) return std::nullopt;
  std::size_t index = 0;
  while (within(numbers[index], rule.limits))
    ++index;
  return invalidInput(rule.key, {rule.label, ": the number at index ", std::to_string(firstIndex + index),
                                 " must be ", brokenRule(numbers[index], rule.limits), "."});
}

Error zeroDirection(std::string_view field, std::string_view label) {
  return invalidInput(field, {label, " must have a length above 0."});
}

void nameInnerField(const Rule& rule, std::optional<std::size_t> index, Error& error) {
  error.field = join({rule.key, index ? "[" + std::to_string(*index) + "]" : "", ".", error.field});
}

} // namespace hitlab
