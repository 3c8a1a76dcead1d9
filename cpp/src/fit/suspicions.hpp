#pragma once

#include <vector>

#include "fit/rule_search.hpp"

namespace hitlab {

/// The sets of modifiers that could explain a log which the believed ones don't, the smallest first.
std::vector<Suspicion> suspicionsOf(const FlightLog& log, const Settings& believed, Vec3 up);

} // namespace hitlab
