#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace hitlab {

enum class ErrorCode : std::uint8_t { InvalidInput, Unreachable };

struct Error {
  ErrorCode code = ErrorCode::InvalidInput;
  /// The key of the input at fault, such as "mass" or "objects[2].size".
  std::string field;
  std::string message;
  /// The value of `field` at which the goal comes within reach.
  std::optional<double> limit;
  /// A round value inside `limit` that gives a playable shot; the limit itself may need endless speed or
  /// time.
  std::optional<double> suggestion;
};

/// Marks a valid result that is probably not what the caller meant.
struct Warning {
  std::string code;
  std::string message;
};

/// Holds a value, or the error that explains why there is none. Check `ok()` first, because the unused one is
/// only default-constructed.
template <class Value>
class [[nodiscard]] Result {
public:
  Result(Value value) : value_(std::move(value)), ok_(true) {}
  Result(Error error) : error_(std::move(error)) {}

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] const Error& error() const { return error_; }
  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }

private:
  Value value_{};
  Error error_;
  bool ok_ = false;
};

} // namespace hitlab
