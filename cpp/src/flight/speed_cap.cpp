#include "flight/speed_cap.hpp"

#include "validation/message.hpp"

namespace hitlab {

bool meetsSpeedCap(const FlightRule& rule, const Path& path, double time) {
  return rule.speedCap > 0 && path.topSpeed(time) >= rule.speedCap;
}

void warnOfSpeedCap(const FlightRule& rule, const Path& path, double time, std::vector<Warning>& warnings) {
  if (!meetsSpeedCap(rule, path, time)) return;
  warnings.push_back(
      warning("speed-cap", {"The shot that flies for ", time, " s reaches ", path.topSpeed(time), " ",
                            rule.unit.symbol, "/s, but ", rule.engineLabel, " caps speed at ", rule.speedCap,
                            " ", rule.unit.symbol, "/s. Unless you raise that cap, it will miss."}));
}

} // namespace hitlab
