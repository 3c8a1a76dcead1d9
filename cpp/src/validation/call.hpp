#pragma once

#include <tuple>
#include <utility>

#include "hitlab/result.hpp"

// Each folder's calls.hpp declares its calls and their outputs with these. The bindings, the TypeScript types
// and the packed offsets all come from those lists.

namespace hitlab {

/// Who may make a call: every user of the API, or only Hitlab's own page.
enum class Audience : bool { Page, Everyone };

template <auto Function>
struct Call {
  const char* name;
  Audience audience;
  /// The name of its flat array of numbers, if it takes one.
  const char* numbers = "";
};

/// Specialised by `HITLAB_OUTPUT` with a `name` and a tuple of `fields`.
template <class Output>
struct Outputs;

template <class Value>
concept IsOutput = requires { Outputs<Value>::fields; };

/// Calls `visit(key, member)` for each field.
template <class Output, class Visitor>
constexpr void forEachField(Visitor visit) {
  std::apply([&](const auto&... field) { (visit(field.first, field.second), ...); }, Outputs<Output>::fields);
}

} // namespace hitlab

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define HITLAB_CALL(function, ...) Call<&function>(#function, Audience::Everyone __VA_OPT__(, __VA_ARGS__))
#define HITLAB_PAGE_CALL(function) Call<&function>(#function, Audience::Page)

/// Lists a struct's fields under their C++ names. A list that leaves one out does not compile.
#define HITLAB_OUTPUT(Output, ...)                                                                           \
  template <>                                                                                                \
  struct Outputs<Output> {                                                                                   \
    static constexpr const char* name = #Output;                                                             \
    static constexpr auto fields = std::make_tuple(HITLAB_SCAN(HITLAB_FIELDS(Output, __VA_ARGS__)));         \
    static void listsAll(const Output& output) { [[maybe_unused]] const auto& [__VA_ARGS__] = output; }      \
  }

// The preprocessor has no loops, but each scan of the text expands one more field, up to about 40.
#define HITLAB_FIELDS(Output, first, ...)                                                                    \
  std::make_pair(#first, &Output::first) __VA_OPT__(, HITLAB_AGAIN HITLAB_NO_ARGUMENTS(Output, __VA_ARGS__))
#define HITLAB_AGAIN() HITLAB_FIELDS
#define HITLAB_NO_ARGUMENTS ()
#define HITLAB_SCAN(...) HITLAB_SCAN_9(HITLAB_SCAN_9(HITLAB_SCAN_9(__VA_ARGS__)))
#define HITLAB_SCAN_9(...) HITLAB_SCAN_3(HITLAB_SCAN_3(HITLAB_SCAN_3(__VA_ARGS__)))
#define HITLAB_SCAN_3(...) HITLAB_SCAN_1(HITLAB_SCAN_1(HITLAB_SCAN_1(__VA_ARGS__)))
#define HITLAB_SCAN_1(...) __VA_ARGS__
// NOLINTEND(bugprone-macro-parentheses)

namespace hitlab {

HITLAB_OUTPUT(Warning, code, message);

} // namespace hitlab
