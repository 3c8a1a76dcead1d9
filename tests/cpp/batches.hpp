#pragma once

#include <vector>

#include "outputs.hpp"

// The batch calls in the form of all the others, with results that own their numbers.

namespace hitlab::test {

struct Damages {
  std::vector<double> damage;
};
HITLAB_OUTPUT(Damages, damage)

inline Result<Damages> explosionEach(const ExplosionInput& input, const std::vector<double>& distances) {
  Damages result{std::vector<double>(distances.size())};
  if (auto error = explosionBatch(input, distances, result.damage)) return *error;
  return result;
}

struct Launches {
  std::vector<double> velocity;
  std::vector<double> time;
  std::vector<std::uint8_t> reachable;
  std::vector<Warning> warnings;
};
HITLAB_OUTPUT(Launches, velocity, time, reachable, warnings)

inline Result<Launches> aimEach(const AimInput& input, const std::vector<double>& targets) {
  const std::size_t count = targets.size() / 3;
  Launches result{
      std::vector<double>(3 * count), std::vector<double>(count), std::vector<std::uint8_t>(count), {}};
  if (auto error =
          aimBatch(input, targets, {result.velocity, result.time, result.reachable, &result.warnings}))
    return *error;
  return result;
}

} // namespace hitlab::test
