// Prints the parameter tables, calls and engine profiles as JSON. The build turns that into TypeScript, so
// that attributes and links know their fields before the WASM has started.

#include <cstdio>
#include <set>

#include "all_calls.hpp"
#include "rows.hpp"

namespace hitlab {
namespace {

Json describe(const EngineProfile& engine) {
  return object({{"key", quoted(engine.key)},
                 {"label", quoted(engine.label)},
                 {"order", valueOf(engine.order)},
                 {"subSteps", number(engine.subSteps)},
                 {"dampingRule", valueOf(engine.dampingRule)},
                 {"damping", number(engine.damping)},
                 {"tickRate", number(engine.tickRate)},
                 {"gravity", number(engine.gravity)},
                 {"up", valueOf(engine.up)},
                 {"unit", quoted(engine.unit.symbol)},
                 {"metresPerUnit", number(engine.unit.metres)},
                 {"massUnit", quoted(engine.massUnit.symbol)},
                 {"kilogramsPerUnit", number(engine.massUnit.kilograms)},
                 {"leftHanded", engine.leftHanded ? "true" : "false"},
                 {"dimensions", number(engine.dimensions)},
                 {"speedCap", engine.speedCap > 0 ? number(engine.speedCap) : ""},
                 {"stepCap", engine.stepCap > 0 ? number(engine.stepCap) : ""},
                 {"evidence", keyOf(engine.evidence, {"definition", "flown", "source", "inferred"})},
                 {"note", quoted(engine.note)},
                 {"language", quoted(engine.language)},
                 {"forward", engine.forward == Vec3{} ? "" : valueOf(engine.forward)},
                 {"body", quoted(engine.body)},
                 {"velocityPer", keyOf(engine.velocityPer, {"second", "sixtieth-of-second", "tick"})}});
}

/// The calls, and every struct that they take or give, each after those inside it.
class Catalogue {
public:
  template <auto Function>
  void add(Call<Function> call, Audience audience) {
    if (call.audience == audience) addFunction(call.name, call.numbers, audience, Function);
  }

  template <class Value>
  void addType(Audience audience) {
    if constexpr (kIsOptional<Value> || kIsList<Value>) {
      addType<typename Value::value_type>(audience);
    } else if constexpr (Declared<Value>) {
      forEachParameter<Value>([&]<class Inner>(const Parameter<Value, Inner>&) { addType<Inner>(audience); });
      addStruct(Parameters<Value>::name, audience, rowsOf<Value>());
    } else if constexpr (IsOutput<Value>) {
      forEachField<Value>([&]<class Inner>(const char*, Inner Value::*) { addType<Inner>(audience); });
      addStruct(Outputs<Value>::name, audience, "");
    }
  }

  std::vector<Json> calls;
  std::vector<Json> structs;

private:
  template <class Input>
  static Json argumentName(std::string_view numbers) {
    if constexpr (Declared<Input>) {
      return quoted(Parameters<Input>::name);
    } else {
      return quoted(numbers);
    }
  }

  template <class Output, class... Inputs>
  void addFunction(std::string_view name, std::string_view numbers, Audience audience,
                   Result<Output> (* /*signature*/)(Inputs...)) {
    (addType<std::remove_cvref_t<Inputs>>(audience), ...);
    addType<Output>(audience);
    calls.push_back(object({{"name", quoted(name)},
                            {"public", flag(audience == Audience::Everyone)},
                            {"arguments", array({argumentName<std::remove_cvref_t<Inputs>>(numbers)...})}}));
  }

  void addStruct(std::string_view name, Audience audience, const Json& rows) {
    if (!seen_.insert(name).second) return;
    structs.push_back(
        object({{"name", quoted(name)}, {"public", flag(audience == Audience::Everyone)}, {"rows", rows}}));
  }

  std::set<std::string_view> seen_;
};

Json shotFields() {
  std::vector<Json> fields;
  forEachField<Shot>([&]<class Value>(const char* key, Value Shot::*) {
    fields.push_back(object({{"key", quoted(key)}, {"kind", quoted(kindOf<Value>().name)}}));
  });
  return array(fields);
}

Json wholeSchema() {
  Catalogue catalogue;
  catalogue.addType<ShotChoice>(Audience::Everyone);
  // The public calls go first, so that a struct which both kinds use is public.
  for (const Audience audience : {Audience::Everyone, Audience::Page})
    std::apply([&](auto... calls) { (catalogue.add(calls, audience), ...); }, kAllCalls);
  std::vector<Json> engines;
  std::vector<Json> scriptedEngines;
  for (const EngineProfile& engine : kEngines) {
    engines.push_back(describe(engine));
    scriptedEngines.push_back(describe(scripted(engine)));
  }
  return object({{"structs", array(catalogue.structs)},
                 {"calls", array(catalogue.calls)},
                 {"shot", shotFields()},
                 {"engines", array(engines)},
                 {"scriptedEngines", array(scriptedEngines)}});
}

} // namespace
} // namespace hitlab

int main() {
  return std::puts(hitlab::wholeSchema().c_str()) < 0 ? 1 : 0;
}
