#include "flight/flight_rule.hpp"

#include <algorithm>

#include "hitlab/aim.hpp"
#include "validation/message.hpp"

namespace hitlab {
namespace {

/// A tick leaves v - drag v² h, which stops growing with v where drag takes half.
constexpr double kMostLostInTick = 0.45;

} // namespace

FlightRule FlightRule::withOnlyGravity() const {
  FlightRule plain = asTextbook();
  plain.ticks = ticks;
  plain.ticks.order = worldOrder;
  plain.law = FlightLaw::of(plain.ticks);
  plain.gravity = worldGravity;
  plain.pull = Vec3{} - worldGravity * up;
  return plain;
}

FlightRule FlightRule::asTextbook() const {
  FlightRule textbook = *this;
  textbook.ticks = {};
  textbook.law = {};
  textbook.drag = 0;
  textbook.modifiers = {};
  textbook.isModified = false;
  return textbook;
}

double FlightRule::settledAirspeed() const {
  const double strongest = std::max(length(pull), length(fallingPull())) + modifiers.thrust;
  return std::min(std::sqrt(strongest / drag), modifiers.maxSpeed) + length(wind);
}

double FlightRule::fastestAirspeed() const {
  return drag * tick() > 0 ? kMostLostInTick / (drag * tick()) : HUGE_VAL;
}

double FlightRule::longestFlight() const {
  if (!needsStepping()) return kLongestFlight;
  if (tick() > 0) return kMostTicks * tick() / stepsPerTick();
  // Continuous motion needs steps as short as the time that its speed takes to settle.
  return kMostTicks / std::max(60.0, law.rate + 2 * std::sqrt(drag * length(pull)) + 2 * drag * length(wind));
}

std::optional<Error> FlightRule::checkAirspeed(double speed) const {
  if (speed <= fastestAirspeed()) return std::nullopt;
  return invalidInput("drag", {"Quadratic Drag would take over ", 100 * kMostLostInTick,
                               "% of the shot's speed in one tick, which makes a stepped flight unstable. ",
                               "It is stable up to ", fastestAirspeed(), " ", unit.symbol,
                               "/s. Lower the drag, or raise the tick rate."});
}

std::optional<Error> FlightRule::checkFlightTime(double time) const {
  if (time <= longestFlight()) return std::nullopt;
  return invalidInput("time",
                      {"A flight with ", isModified ? "a motor, a top speed or a heavier fall" : "drag",
                       " can last at most ", double{kMostTicks}, stepsPerTick() > 1 ? " sub-steps" : " ticks",
                       ", which is ", longestFlight(), " s here."});
}

} // namespace hitlab
