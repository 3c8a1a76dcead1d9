#include "weapon/silhouette.hpp"

#include "validation/message.hpp"

namespace hitlab {
namespace {

constexpr Silhouette kPersonInMetres{.width = 0.6, .height = 1.8, .headSize = 0.25};

} // namespace

Silhouette silhouetteOf(const Enemy& enemy, Engine engine) {
  const double metres = profileOf(engine).unit.metres;
  return {enemy.width.value_or(kPersonInMetres.width / metres),
          enemy.height.value_or(kPersonInMetres.height / metres),
          enemy.headSize.value_or(kPersonInMetres.headSize / metres)};
}

std::optional<Error> validateSilhouette(const Enemy& enemy, Engine engine) {
  const Silhouette silhouette = silhouetteOf(enemy, engine);
  if (silhouette.bodyHeight() > 0) return std::nullopt;
  if (enemy.headSize)
    return invalidInput("headSize",
                        {"Head Size must be less than Height, which is ", silhouette.height, "."});
  return invalidInput("height",
                      {"Height must be greater than Head Size, which is ", silhouette.headSize, "."});
}

} // namespace hitlab
