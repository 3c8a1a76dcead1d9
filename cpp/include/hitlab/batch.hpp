#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/aim.hpp"
#include "hitlab/explosion.hpp"

// A batch writes into the caller's arrays, needs no memory that grows with their length, and returns an error
// or nothing. A caller who feeds a long array in parts passes each part's `firstIndex`, so that an error
// names the right number.

namespace hitlab {

inline constexpr std::size_t kMostBatchItems = 10'000'000;

/// `explosion` at each distance, to 1e-12. `damage` needs room for each, and may be the distances themselves.
[[nodiscard]] std::optional<Error> explosionBatch(const ExplosionInput& input,
                                                  std::span<const double> distances, std::span<double> damage,
                                                  std::size_t firstIndex = 0);

/// Room for each target's result, apart from the targets. Velocity and time are 0 where `reachable` is.
struct AimBatch {
  /// x, y, z triples.
  std::span<double> velocity;
  std::span<double> time;
  std::span<std::uint8_t> reachable;
  /// If given, gains each kind of warning that it does not hold yet.
  std::vector<Warning>* warnings = nullptr;
};

/// The earliest shot of `aim` for each x, y, z triple, to 1e-12 away from the edge of reach.
[[nodiscard]] std::optional<Error> aimBatch(const AimInput& input, std::span<const double> targets,
                                            const AimBatch& batch, std::size_t firstIndex = 0);

} // namespace hitlab
