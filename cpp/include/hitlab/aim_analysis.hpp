#pragma once

#include <optional>
#include <vector>

#include "hitlab/aim.hpp"

namespace hitlab {

/// A launch aimed without ticks, damping or drag, as the chosen engine really flies it.
struct TextbookShot {
  Vec3 velocity;
  /// The time and distance of the closest approach, and where the shot and the target are then.
  double time = 0;
  double miss = 0;
  Vec3 missPoint;
  Vec3 targetPoint;
  /// When and where the shot comes down through a still target's height, if it was meant to hit coming down.
  std::optional<double> landingTime;
  std::optional<Vec3> landingPoint;
  /// How far before the target that is; negative past it.
  std::optional<double> shortfall;
};

struct TextbookAim {
  std::vector<TextbookShot> shots;
  std::vector<Warning> warnings = {};
};

/// Shows what goes wrong without Hitlab. It gives one entry for each textbook solution, earliest first.
Result<TextbookAim> textbookAim(const AimInput& input);

struct Reach {
  /// The edge of all that `speed` can hit, in the upright plane through the target, from the top down.
  /// Empty without gravity.
  std::vector<Vec3> envelope;
  /// The farthest hit at the target's height: horizontal distance, pitch and place.
  /// Absent when no shot gets that high.
  std::optional<double> maxRange;
  std::optional<double> bestPitch;
  std::optional<Vec3> maxRangePoint;
  std::vector<Warning> warnings = {};
};

/// What a launch at `input.speed` can reach towards the target, whatever the mode.
Result<Reach> reach(const AimInput& input);

/// position(t) = origin + A v0 + B g, where A = launchPerCoast coast and B = gravityPerFall fall +
/// gravityPerCoast coast. With x = decayRate t, fall = (x - 1 + exp(-x)) / decayRate², or t² / 2 undamped,
/// and coast = t - decayRate fall. Between two ticks, fall is interpolated in a straight line.
struct FlightCoefficients {
  double gravity = 0;
  UpAxis up = UpAxis::Y;
  /// Absent for continuous motion.
  std::optional<double> tickRate;
  double decayRate = 0;
  double launchPerCoast = 1;
  double gravityPerFall = 1;
  double gravityPerCoast = 0;
  /// Whether damping takes all of a body's speed in one tick, so that no shot can be aimed.
  bool stopsDead = false;
};

/// The flight law of the input's engine and settings, for a solver outside this library. Drag has no such
/// law, and is refused.
Result<FlightCoefficients> flightLaw(const AimInput& input);

struct ConvertOptions {
  Engine engine = Engine::Ideal;
  std::optional<UpAxis> up;
};

template <>
struct Parameters<ConvertOptions> {
  static constexpr std::string_view name = "ConvertOptions";
  static constexpr std::tuple rows{
      parameter(&ConvertOptions::engine,
                {.key = "engine", .label = "Engine", .help = "The engine to convert to."}),
      parameter(&ConvertOptions::up, {.key = "up", .label = "Up Axis", .help = "Default: that engine's."}),
  };
};

struct ConvertedAim {
  AimInput input;
};

/// The same shot in another engine's axes and units. A 2D engine gets it turned into its plane.
/// Where default gravities differ by over a tenth, speeds and times are scaled so that the arc keeps its
/// shape. An engine with no gravity of its own is given the old one's.
Result<ConvertedAim> convertAim(const AimInput& input, const ConvertOptions& options);

} // namespace hitlab
