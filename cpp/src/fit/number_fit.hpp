#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "fit/flight_log.hpp"
#include "flight/aim_rule.hpp"

namespace hitlab {

/// The settings that a fit may change, each with its value.
struct Settings {
  TickRule ticks;
  /// The shot's own, with any gravity scale.
  double gravity = 0;
  double drag = 0;
  /// The modifiers. A burn time or a limit that there isn't is infinite.
  double thrust = 0;
  double burnTime = HUGE_VAL;
  double maxSpeed = HUGE_VAL;
  double fallGravityScale = 1;
  double maxFallSpeed = HUGE_VAL;

  static Settings of(const AimInput& input, const FlightRule& rule);
  /// A gravity that differs from the input's changes its gravity scale, if it has one, and else the world's.
  [[nodiscard]] AimInput appliedTo(AimInput input) const;
};

inline constexpr std::array kModifierSettings{&Settings::thrust, &Settings::burnTime, &Settings::maxSpeed,
                                              &Settings::fallGravityScale, &Settings::maxFallSpeed};

/// Which of `kModifierSettings` are fitted.
struct UnknownModifiers {
  bool thrust = false;
  bool burnTime = false;
  bool maxSpeed = false;
  bool fallGravityScale = false;
  bool maxFallSpeed = false;

  [[nodiscard]] std::array<bool, kModifierSettings.size()> flags() const {
    return {thrust, burnTime, maxSpeed, fallGravityScale, maxFallSpeed};
  }
  [[nodiscard]] int count() const { return static_cast<int>(std::ranges::count(flags(), true)); }
};

/// One explanation of a log, and how well it does.
struct Trial {
  Settings settings;
  Vec3 velocity;
  /// What `settings` lose to damping, as exp(-rate t). It is fitted in place of a damping of any rule.
  double dampingRate = 0;
  /// Where it starts is always fitted, since a game's shot seldom starts where the form's does.
  Vec3 start;
  double worstError = HUGE_VAL;
  double squaredErrors = HUGE_VAL;
};

struct Unknowns {
  bool gravity = false;
  bool damping = false;
  bool drag = false;
  bool velocity = false;
  UnknownModifiers modifiers = {};
  /// A velocity that was logged to the positions' digits, and so counts as much as one of them.
  std::optional<Vec3> loggedVelocity = std::nullopt;
};

/// Moves a trial's unknown numbers to where the squares of its errors are least. `world` gives all that is
/// not a setting, such as the axes and the wind. The errors stay infinite if the trial can't be flown.
Trial fitNumbers(const AimInput& world, const FlightLog& log, const Trial& trial, Unknowns unknowns);

/// The worst error of a trial as it stands, from its own start; nothing if it can't be flown.
std::optional<double> farthestFrom(const AimInput& world, const FlightLog& log, const Trial& trial);

} // namespace hitlab
