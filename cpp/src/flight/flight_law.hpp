#pragma once

#include <cmath>

#include "flight/tick_rule.hpp"

namespace hitlab {

/// Continuous motion under a damping rate c: decay = exp(-c t), coast is its integral and fall is the
/// integral of coast. Undamped they are 1, t and t² / 2. Time itself is coast + c fall.
struct Basis {
  double decay = 1;
  double coast = 0;
  double fall = 0;
};

/// The A and B of `A v0 + B g`.
struct Weights {
  double launch = 0;
  double gravity = 0;
};

/// position(t) = origin + A(t) v0 + B(t) g, for any engine.
///
/// At whole ticks, every engine's A and B are fixed mixtures of one continuous `Basis`, with the rate that
/// decays as much over a tick. So one curve serves all engines, and a stepped one walks along its chords.
struct FlightLaw {
  double rate = 0;
  /// Seconds; 0 for continuous motion.
  double tick = 0;
  /// A = launchPerCoast coast, and B = gravityPerFall fall + gravityPerCoast coast.
  double launchPerCoast = 1;
  double gravityPerFall = 1;
  double gravityPerCoast = 0;
  /// Velocity = decay v0 + velocityPerCoast coast g.
  double velocityPerCoast = 1;
  Basis firstTick;
  /// Whether damping takes all of a body's speed in one tick.
  bool stopsDead = false;

  static FlightLaw of(const TickRule& rule);

  [[nodiscard]] Basis onCurve(double time) const;

  /// The change of the basis over the tick that starts at `start`.
  [[nodiscard]] Basis chordFrom(const Basis& start) const {
    return {start.decay * (firstTick.decay - 1), start.decay * firstTick.coast,
            firstTick.fall + start.coast * firstTick.coast};
  }

  [[nodiscard]] Basis onPath(double time) const {
    if (tick == 0) return onCurve(time);
    const double ticks = time / tick;
    const double whole = std::floor(ticks);
    const double share = ticks - whole;
    const Basis start = onCurve(whole * tick);
    const Basis chord = chordFrom(start);
    return {start.decay + share * chord.decay, start.coast + share * chord.coast,
            start.fall + share * chord.fall};
  }

  [[nodiscard]] Weights weights(double coast, double fall) const {
    return {launchPerCoast * coast, gravityPerFall * fall + gravityPerCoast * coast};
  }

  [[nodiscard]] Weights position(double time) const {
    const Basis basis = onPath(time);
    return weights(basis.coast, basis.fall);
  }

  [[nodiscard]] Weights velocity(double time) const {
    const Basis basis = onPath(time);
    return {basis.decay, velocityPerCoast * basis.coast};
  }

  /// When motion at `speed` against `gravity` turns back on the continuous curve: 0 if it never advances,
  /// and at most the longest flight.
  [[nodiscard]] double turnTime(double speed, double gravity) const;

  /// The same on the engine's own path, where the turn is at a tick.
  [[nodiscard]] double peakTime(double speed, double gravity) const;

  [[nodiscard]] double height(double speed, double gravity, double time) const {
    const Weights at = position(time);
    return at.launch * speed - at.gravity * gravity;
  }
};

inline Basis FlightLaw::onCurve(double time) const {
  if (rate == 0) return {1, time, time * time / 2};
  const double x = rate * time;
  if (x < 0.25) {
    // time - coast cancels here, so sum fall's series, in pairs; its 13th term is below rounding.
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double low = (1 - x * (1.0 / 3)) + x2 * (1.0 / 12 - x * (1.0 / 60));
    const double middle = (1.0 / 360 - x * (1.0 / 2520)) + x2 * (1.0 / 20160 - x * (1.0 / 181440));
    const double high =
        (1.0 / 1814400 - x * (1.0 / 19958400)) + x2 * (1.0 / 239500800 - x * (1.0 / 3113510400));
    const double series = low + x4 * (middle + x4 * high);
    const double fall = series * time * time / 2;
    const double coast = time - rate * fall;
    return {1 - rate * coast, coast, fall};
  }
  // The floor keeps decay² from underflowing, which would lose the sign of a late derivative.
  const double decay = std::exp(-std::fmin(x, 200.0));
  const double coast = (1 - decay) / rate;
  return {decay, coast, (time - coast) / rate};
}

} // namespace hitlab
