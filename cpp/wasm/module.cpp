#include <forward_list>
#include <span>

#include "binding.hpp"
#include "hitlab/flight_fit.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab::wasm {
namespace {

const char* keep(std::string name) {
  static std::forward_list<std::string> names;
  return names.emplace_front(std::move(name)).c_str();
}

void bindCommon() {
  boundName<double> = "number";
  boundName<int> = "number";
  boundName<Vec3> = "Vec3";
  emscripten::value_array<Vec3>("Vec3").element(&Vec3::x).element(&Vec3::y).element(&Vec3::z);
  emscripten::value_array<Quaternion>("Quaternion")
      .element(&Quaternion::x)
      .element(&Quaternion::y)
      .element(&Quaternion::z)
      .element(&Quaternion::w);
  boundName<std::vector<float>> = "Float32Array";
  emscripten::register_type<std::vector<float>>("Float32Array");
  emscripten::register_type<SettingValue>("number | string");
  emscripten::register_type<Numbers>("ArrayLike<number>");
}

} // namespace

const char* listName(const char* itemName) {
  return keep(std::string(itemName) + "[]");
}

const char* unionName(const Choice* choices, std::size_t count) {
  std::string name;
  for (const Choice& choice : std::span(choices, count))
    name.append(name.empty() ? "'" : " | '").append(choice.key).append("'");
  return keep(name);
}

void append(const val& array, const val& item) {
  array.call<void>("push", item);
}

val successObject(val value) {
  static const val kKey("ok");
  value.set(kKey, val(true));
  return value;
}

val failureObject(const Error& error) {
  val details = val::object();
  details.set("code", val(error.code == ErrorCode::Unreachable ? "unreachable" : "invalid-input"));
  details.set("field", error.field);
  details.set("message", error.message);
  if (error.limit) details.set("limit", *error.limit);
  if (error.suggestion) details.set("suggestion", *error.suggestion);
  val failure = val::object();
  failure.set("ok", false);
  failure.set("error", details);
  return failure;
}

EMSCRIPTEN_BINDINGS(hitlab) {
  bindCommon();
  bindCalls();
  bindBatch();
  bindPackedAim();
}

} // namespace hitlab::wasm
