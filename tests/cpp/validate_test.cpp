#include "validation/validate.hpp"

#include "support.hpp"

namespace hitlab {
namespace {

struct Crate {
  std::string name = "Crate";
  bool fixed = false;
  SceneObject body;
};

} // namespace

template <>
struct Parameters<Crate> {
  static constexpr std::tuple rows{
      parameter(&Crate::name, {.key = "name", .label = "Name", .limits = {0, 5}}),
      parameter(&Crate::fixed, {.key = "fixed", .label = "Fixed"}),
      parameter(&Crate::body, {.key = "body", .label = "Body"}),
  };
};

TEST_CASE("text is limited in characters, and a record names its field") {
  CHECK_FALSE(validate(Crate{.name = "ééééé", .fixed = true}));
  CHECK(test::valueOf(validate(Crate{.name = "Barrel"})).message == "Name can have at most 5 characters.");
  CHECK(test::valueOf(validate(Crate{.body = {.radius = 0}})).field == "body.radius");
}

} // namespace hitlab
