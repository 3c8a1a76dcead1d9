#pragma once

#include <optional>

#include "aim/aim_problem.hpp"

namespace hitlab {

/// Whether the shot hits once the value that its mode gives is `value`.
bool reachableWith(const AimProblem& problem, const AimInput& input, double value);

struct Suggestion {
  double value = 0;
  /// It is true only if no value was found that stays under the speed cap.
  bool passesSpeedCap = false;
};

/// A round value past the limit whose shot a game could use. `direction` is 1 upwards and -1 downwards.
std::optional<Suggestion> suggestionPast(double limit, double direction, const AimProblem& problem,
                                         const AimInput& input);

} // namespace hitlab
