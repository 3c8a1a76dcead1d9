// Answers calls with the native library, for tests/web/native.test.ts to compare with the WASM build.
// Reads a call's name and its inputs as words, and prints one line of JSON for each call.

#include <iostream>
#include <map>
#include <sstream>

#include "../cpp/batches.hpp"

namespace hitlab::test {
namespace {

/// A struct is its fields in the order of its table, each after a 1, or a 0 for the default. A list starts
/// with its length.
template <class Value>
Value read() {
  Value value{};
  if constexpr (kIsOptional<Value>) {
    value = read<typename Value::value_type>();
  } else if constexpr (kIsList<Value>) {
    value.resize(read<std::size_t>());
    for (auto& item : value)
      item = read<typename Value::value_type>();
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(read<int>());
  } else if constexpr (std::is_same_v<Value, Vec3>) {
    std::cin >> value.x >> value.y >> value.z;
  } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    std::cin >> value;
  } else {
    forEachParameter<Value>([&](const auto& row) {
      if (read<bool>()) value.*row.member = read<std::remove_reference_t<decltype(value.*row.member)>>();
    });
  }
  return value;
}

template <class Value>
void print(const Value& value);

template <class... Fields>
void printFields(bool asList, const char* names, const Fields&... fields) {
  std::istringstream list(names);
  std::string name;
  const auto printField = [&](const auto& field) {
    if (!name.empty()) std::cout << ',';
    std::getline(list >> std::ws, name, ',');
    if (!asList) std::cout << '"' << name << "\":";
    print(field);
  };
  std::cout << (asList ? '[' : '{');
  (printField(fields), ...);
  std::cout << (asList ? ']' : '}');
}

template <class Value>
void print(const Value& value) {
  if constexpr (kIsOptional<Value>) {
    if (value) print(*value);
    if (!value) std::cout << "null";
  } else if constexpr (kIsList<Value>) {
    std::cout << '[';
    for (const auto& item : value) {
      if (&item != value.data()) std::cout << ',';
      print(item);
    }
    std::cout << ']';
  } else if constexpr (std::is_same_v<Value, ErrorCode>) {
    std::cout << (value == ErrorCode::Unreachable ? R"("unreachable")" : R"("invalid-input")");
  } else if constexpr (std::is_same_v<Value, std::string>) {
    std::cout << '"' << value << '"';
  } else if constexpr (std::is_same_v<Value, bool>) {
    std::cout << (value ? "true" : "false");
  } else if constexpr (std::is_arithmetic_v<Value>) {
    std::cout << static_cast<double>(value);
  } else {
    withFields(value, [](const char* names, const auto&... fields) {
      printFields(std::is_same_v<Value, Vec3> || std::is_same_v<Value, Quaternion>, names, fields...);
    });
  }
}

template <class Output, class... Inputs>
void answerWith(Result<Output> (*call)(const Inputs&...)) {
  // Braces make the reads happen in order.
  const Result<Output> result = std::apply(call, std::tuple{read<Inputs>()...});
  if (result.ok()) print(*result);
  if (!result.ok()) printFields(false, "error", result.error());
  std::cout << '\n';
}

template <auto Call>
void answer() {
  answerWith(Call);
}

} // namespace
} // namespace hitlab::test

int main() {
  using namespace hitlab;
  using test::answer;
  const std::map<std::string, void (*)()> calls{{"impact", answer<impact>},
                                                {"fitImpact", answer<fitImpact>},
                                                {"breakingLimits", answer<breakingLimits>},
                                                {"impulseResponse", answer<impulseResponse>},
                                                {"explosion", answer<explosion>},
                                                {"explosionTable", answer<explosionTable>},
                                                {"explosionBatch", answer<test::explosionEach>},
                                                {"hitsToKill", answer<hitsToKill>},
                                                {"fitExplosion", answer<fitExplosion>},
                                                {"blastDamage", answer<blastDamage>},
                                                {"detonate", answer<detonate>},
                                                {"bounce", answer<bounce>},
                                                {"timeToKill", answer<timeToKill>},
                                                {"killChances", answer<killChances>},
                                                {"killRanges", answer<killRanges>},
                                                {"damageMap", answer<damageMap>},
                                                {"aim", answer<aim>},
                                                {"aimBatch", answer<test::aimEach>},
                                                {"trajectory", answer<trajectory>},
                                                {"flightState", answer<flightState>},
                                                {"textbookAim", answer<textbookAim>},
                                                {"reach", answer<reach>},
                                                {"pathHit", answer<pathHit>},
                                                {"clearApex", answer<clearApex>},
                                                {"fitGravity", answer<fitGravity>},
                                                {"rangeTable", answer<rangeTable>},
                                                {"raycast", answer<raycast>},
                                                {"cursorFrame", answer<cursorFrame>},
                                                {"screenRay", answer<screenRay>},
                                                {"viewScene", answer<viewScene>}};
  std::cout.precision(17);
  for (std::string name; std::cin >> name;) {
    const auto call = calls.find(name);
    if (call == calls.end()) return 1;
    call->second();
  }
  return 0;
}
