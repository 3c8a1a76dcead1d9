#pragma once

#include <functional>
#include <span>
#include <vector>

#include "flight/stepper.hpp"

namespace hitlab {

/// A stepped flight, recorded as far as it has been asked about.
class Recording {
public:
  Recording(const FlightRule& rule, Vec3 velocity) : stepper_(rule, velocity), bodies_{stepper_.body()} {}

  /// A flight that is known in full. It moves straight from each body to the next, and stays at the last.
  Recording(const FlightRule& rule, std::vector<Body> bodies);

  /// The body at launch and after each step, up to the first one past `time`. Valid until the next call.
  std::span<const Body> upTo(double time);

  Body at(double time);

  /// The rate at which something changes, given the body's offset and the rate at which that does.
  using Slope = std::function<double(Vec3 offset, Vec3 motion)>;

  /// The times before `until` at which a slope changes its sign.
  std::vector<double> turns(double until, const Slope& slope);

private:
  [[nodiscard]] Body between(const Body& from, const Body& to, double time) const;

  Stepper stepper_;
  std::vector<Body> bodies_;
  bool isComplete_ = false;
};

} // namespace hitlab
