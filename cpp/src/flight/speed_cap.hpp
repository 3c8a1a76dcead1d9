#pragma once

#include <vector>

#include "flight/path.hpp"

namespace hitlab {

bool meetsSpeedCap(const FlightRule& rule, const Path& path, double time);

void warnOfSpeedCap(const FlightRule& rule, const Path& path, double time, std::vector<Warning>& warnings);

} // namespace hitlab
