#pragma once

#include <optional>

#include "hitlab/weapon.hpp"

namespace hitlab {

/// An enemy as the shooter sees it, with the defaults filled in.
struct Silhouette {
  double width = 0;
  double height = 0;
  double headSize = 0;

  [[nodiscard]] double bodyHeight() const { return height - headSize; }
};

/// A chance or a damage for each place where a pellet can land.
struct ByPlace {
  double body = 0;
  double head = 0;
  double miss = 0;
};

Silhouette silhouetteOf(const Enemy& enemy, Engine engine);

std::optional<Error> validateSilhouette(const Enemy& enemy, Engine engine);

} // namespace hitlab
