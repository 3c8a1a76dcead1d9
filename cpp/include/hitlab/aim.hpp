#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/engine.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab {

/// Seconds. A hit that would take longer counts as unreachable.
inline constexpr double kLongestFlight = 1e8;

/// A flight with drag, a motor, a limit or a heavier fall has to be stepped, and is refused past this.
inline constexpr int kMostTicks = 100'000;

inline constexpr double kLargestGravityScale = 1000;

enum class AimMode : std::uint8_t { Fixed, Angle, Speed, Apex, Time, LateralSpeed, LeastSpeed };

template <>
struct Choices<AimMode> {
  static constexpr std::string_view name = "AimMode";
  static constexpr std::array list{
      Choice{"fixed", "Fixed pitch and speed"},   Choice{"angle", "Given pitch, find speed"},
      Choice{"speed", "Given speed, find pitch"}, Choice{"apex", "Given peak height"},
      Choice{"time", "Given flight time"},        Choice{"lateral-speed", "Given horizontal speed"},
      Choice{"least-speed", "Slowest launch"}};
};

enum class Motion : std::uint8_t { Body, Script };

template <>
struct Choices<Motion> {
  static constexpr std::string_view name = "Motion";
  static constexpr std::array list{Choice{"body", "Its physics body"}, Choice{"script", "My script"}};
};

/// Vectors and lengths are in the engine's own axes and units. An empty setting takes the engine's default.
struct AimInput {
  Engine engine = Engine::Ideal;
  AimMode mode = AimMode::Speed;
  double speed = 20;
  double pitch = 45;
  std::optional<double> apex;
  double time = 2;
  double lateralSpeed = 12;
  Vec3 target{30, 0, 0};
  Vec3 origin;
  Vec3 targetVelocity;
  Vec3 shooterVelocity;
  std::optional<double> gravity;
  std::optional<double> tickRate;
  std::optional<double> damping;
  std::optional<UpAxis> up;
  std::optional<Vec3> forward;
  Motion motion = Motion::Body;
  std::optional<StepOrder> order = std::nullopt;
  std::optional<int> subSteps = std::nullopt;
  std::optional<DampingRule> dampingRule = std::nullopt;
  std::optional<double> speedCap = std::nullopt;
  double drag = 0;
  Vec3 wind{};
  Vec3 acceleration{};
  Vec3 targetAcceleration{};
  double barrelLength = 0;
  double radius = 0;
  double gravityScale = 1;
  double thrust = 0;
  std::optional<double> burnTime = std::nullopt;
  std::optional<double> maxSpeed = std::nullopt;
  double fallGravityScale = 1;
  std::optional<double> maxFallSpeed = std::nullopt;
};

template <>
struct Parameters<AimInput> {
  static constexpr std::string_view name = "AimInput";
  static constexpr std::tuple rows{
      parameter(&AimInput::engine,
                {.key = "engine", .label = "Engine", .help = "The physics engine that will fly the shot."}),
      parameter(&AimInput::mode,
                {.key = "mode", .label = "Mode", .help = "What is given; the rest is solved for."}),
      parameter(&AimInput::speed, {.key = "speed",
                                   .label = "Speed",
                                   .limits = {kSmallest, kLargestCoordinate},
                                   .slider = {1, 60, 0.1},
                                   .help = "Muzzle speed, relative to the shooter.",
                                   .dimension = Dimension::Speed,
                                   .readWhen = {settingIs("mode", "fixed", "speed")}}),
      parameter(&AimInput::pitch, {.key = "pitch",
                                   .label = "Pitch",
                                   .unit = "Degrees",
                                   .limits = {-90, 90},
                                   .slider = {-90, 90, 0.5},
                                   .help = "Angle of the barrel above the horizontal.",
                                   .readWhen = {settingIs("mode", "fixed", "angle")}}),
      parameter(&AimInput::apex, {.key = "apex",
                                  .label = "Peak Height",
                                  .limits = {0, kLargestCoordinate},
                                  .slider = {0, 40, 0.1},
                                  .help = "Above the origin. Automatic: the target's rise plus 0.3 of its "
                                          "horizontal distance, at least 0.5 m.",
                                  .dimension = Dimension::Length,
                                  .readWhen = {settingIs("mode", "apex")}}),
      parameter(&AimInput::time, {.key = "time",
                                  .label = "Flight Time",
                                  .limits = {1e-6, kLongestFlight},
                                  .slider = {0.1, 8, 0.05},
                                  .help = "From launch to hit.",
                                  .dimension = Dimension::Time,
                                  .readWhen = {settingIs("mode", "time")}}),
      parameter(&AimInput::lateralSpeed, {.key = "lateralSpeed",
                                          .label = "Horizontal Speed",
                                          .limits = {0, kLargestCoordinate},
                                          .slider = {1, 50, 0.1},
                                          .help = "The horizontal part of the muzzle speed.",
                                          .dimension = Dimension::Speed,
                                          .readWhen = {settingIs("mode", "lateral-speed")}}),
      parameter(&AimInput::target, {.key = "target",
                                    .label = "Target",
                                    .limits = kCoordinate,
                                    .help = "Where the target is at launch.",
                                    .dimension = Dimension::Length}),
      parameter(&AimInput::origin, {.key = "origin",
                                    .label = "Origin",
                                    .limits = kCoordinate,
                                    .help = "Where the shot starts, or the barrel's pivot.",
                                    .dimension = Dimension::Length}),
      parameter(&AimInput::targetVelocity, {.key = "targetVelocity",
                                            .label = "Target Velocity",
                                            .limits = kCoordinate,
                                            .help = "The target's velocity at launch.",
                                            .dimension = Dimension::Speed}),
      parameter(&AimInput::shooterVelocity, {.key = "shooterVelocity",
                                             .label = "Shooter Velocity",
                                             .limits = kCoordinate,
                                             .help = "The shot inherits this velocity.",
                                             .dimension = Dimension::Speed}),
      parameter(&AimInput::gravity, {.key = "gravity",
                                     .label = "Gravity",
                                     .limits = {0, kLargestCoordinate},
                                     .slider = {0, 60, 0.1},
                                     .help = "The world's, which acts against up. Default: the engine's.",
                                     .dimension = Dimension::Acceleration}),
      parameter(&AimInput::tickRate, {.key = "tickRate",
                                      .label = "Tick Rate",
                                      .unit = "Hz",
                                      .limits = {1, 10000},
                                      .slider = {10, 240, 1},
                                      .help = "Physics steps a second. Default: the engine's.",
                                      .readWhen = {settingIsNot("order", "continuous")},
                                      .orWhen = settingIs("dampingRule", "share-per-tick")}),
      parameter(&AimInput::damping, {.key = "damping",
                                     .label = "Damping",
                                     .limits = {0, 1000},
                                     .slider = {0, 1, 0.01},
                                     .ratio = true,
                                     .help = "The body's whole linear damping. In Godot, that includes the "
                                             "project's. Default: the engine's.",
                                     .readWhen = {settingIsNot("dampingRule", "none")}}),
      parameter(&AimInput::up,
                {.key = "up", .label = "Up Axis", .help = "The axis that points up. Default: the engine's."}),
      parameter(&AimInput::forward,
                {.key = "forward",
                 .label = "Forward",
                 .limits = kCoordinate,
                 .help = "The direction with a yaw of 0. Default: +Z when up is +Y, else +X.",
                 .dimension = Dimension::Direction,
                 .readWhen = {settingIs("dimensions", "3")}}),
      parameter(
          &AimInput::motion,
          {.key = "motion",
           .label = "Shot Moved By",
           .help = "A script adds gravity and then moves, once a tick, with no damping and no speed cap.",
           .since = 2}),
      parameter(&AimInput::order, {.key = "order",
                                   .label = "Step Order",
                                   .help = "What happens first within a tick. Default: the engine's.",
                                   .since = 2}),
      parameter(&AimInput::subSteps,
                {.key = "subSteps",
                 .label = "Sub-Steps",
                 .limits = {1, 100},
                 .help = "How many times a tick repeats its order. Default: the engine's.",
                 .readWhen = {settingIsNot("order", "continuous")},
                 .since = 2}),
      parameter(&AimInput::dampingRule,
                {.key = "dampingRule",
                 .label = "Damping Rule",
                 .help = "How Damping becomes the share of speed that a step keeps. Default: the engine's.",
                 .since = 2}),
      parameter(&AimInput::speedCap,
                {.key = "speedCap",
                 .label = "Speed Cap",
                 .limits = kNotNegative,
                 .help = "A shot that reaches it gets a warning; 0 for never. Default: the engine's.",
                 .dimension = Dimension::Speed,
                 .since = 2}),
      parameter(&AimInput::drag,
                {.key = "drag",
                 .label = "Quadratic Drag",
                 .limits = {0, 1000},
                 .slider = {0, 0.05, 0.0005},
                 .help = "Slows the shot by this times the square of its speed through the air.",
                 .dimension = Dimension::PerLength,
                 .since = 2}),
      parameter(&AimInput::wind, {.key = "wind",
                                  .label = "Wind Velocity",
                                  .limits = kCoordinate,
                                  .help = "The air's velocity. Only drag feels it.",
                                  .dimension = Dimension::Speed,
                                  .since = 2}),
      parameter(&AimInput::acceleration,
                {.key = "acceleration",
                 .label = "Constant Push",
                 .limits = kCoordinate,
                 .help = "An acceleration beside gravity, like an artillery game's wind.",
                 .dimension = Dimension::Acceleration,
                 .since = 2}),
      parameter(&AimInput::targetAcceleration,
                {.key = "targetAcceleration",
                 .label = "Target Acceleration",
                 .limits = kCoordinate,
                 .help = "The target keeps this acceleration for the whole flight.",
                 .dimension = Dimension::Acceleration,
                 .since = 2}),
      parameter(&AimInput::barrelLength,
                {.key = "barrelLength",
                 .label = "Barrel Length",
                 .limits = {0, kLargestCoordinate},
                 .slider = {0, 10, 0.05},
                 .help = "The origin is the pivot, and the shot starts this far along its muzzle velocity.",
                 .dimension = Dimension::Length,
                 .since = 2}),
      parameter(&AimInput::radius, {.key = "radius",
                                    .label = "Shot Radius",
                                    .limits = {0, kLargestCoordinate},
                                    .slider = {0, 1, 0.01},
                                    .help = "The shot is a ball of this size where it meets a scene.",
                                    .dimension = Dimension::Length,
                                    .since = 2}),
      parameter(&AimInput::gravityScale,
                {.key = "gravityScale",
                 .label = "Gravity Scale",
                 .limits = {0, kLargestGravityScale},
                 .slider = {0, 3, 0.05},
                 .ratio = true,
                 .help = "The shot's share of the world's gravity. What a blast throws keeps all of it.",
                 .since = 3}),
      parameter(&AimInput::thrust, {.key = "thrust",
                                    .label = "Thrust",
                                    .limits = {0, kLargestCoordinate},
                                    .slider = {0, 100, 0.5},
                                    .help = "A motor's acceleration, along the shot's velocity.",
                                    .dimension = Dimension::Acceleration,
                                    .since = 3}),
      parameter(&AimInput::burnTime,
                {.key = "burnTime",
                 .label = "Burn Time",
                 .limits = {0, kLongestFlight},
                 .slider = {0, 5, 0.05},
                 .help = "The motor runs in each tick that starts before this time. Default: for ever.",
                 .dimension = Dimension::Time,
                 .since = 3}),
      parameter(&AimInput::maxSpeed,
                {.key = "maxSpeed",
                 .label = "Top Speed",
                 .limits = {kSmallest, kLargestCoordinate},
                 .help = "Your game cuts the shot's speed to this before each move. Default: none.",
                 .dimension = Dimension::Speed,
                 .since = 3}),
      parameter(&AimInput::fallGravityScale,
                {.key = "fallGravityScale",
                 .label = "Fall Gravity Scale",
                 .limits = {0, kLargestGravityScale},
                 .slider = {0, 4, 0.05},
                 .ratio = true,
                 .help = "Multiplies gravity in each tick that starts moving down.",
                 .since = 3}),
      parameter(&AimInput::maxFallSpeed,
                {.key = "maxFallSpeed",
                 .label = "Top Fall Speed",
                 .limits = {kSmallest, kLargestCoordinate},
                 .help = "Your game cuts the downward speed to this before each move. Default: none.",
                 .dimension = Dimension::Speed,
                 .since = 3}),
  };
};

struct Shot {
  /// What to set on the body.
  Vec3 velocity;
  /// `velocity` minus the shooter's. Speed, pitch and yaw describe this vector.
  Vec3 muzzleVelocity;
  double speed = 0;
  double pitch = 0;
  /// From forward, about up: 180 straight behind, and 0 for a vertical shot.
  double yaw = 0;
  double time = 0;
  /// The greatest height above the origin between launch and hit.
  double apex = 0;
  double apexTime = 0;
  Vec3 apexPoint;
  /// The distance between shot and target at `time`, found by flying the shot forward.
  double miss = 0;
  /// Where the shot is at `time`.
  Vec3 hitPoint;
  double impactSpeed = 0;
  /// The pitch of the motion at `time`; negative on the way down.
  double impactAngle = 0;
};

struct Aim {
  /// One to four, earliest hit first.
  std::vector<Shot> shots;
  std::vector<Warning> warnings;
};

/// Every launch that hits under the mode's condition, or an `Unreachable` error.
/// When the condition leaves the speed open (a vertical barrel under its target, say), the answer is the
/// slowest launch, or else one at `input.speed`, with the warning "any-speed". A heavier fall leaves some
/// targets without an exact launch. The answer is then the nearest, with the warning "no-exact-launch".
Result<Aim> aim(const AimInput& input);

enum class Arc : std::uint8_t { Low, Second, Third, High };

template <>
struct Choices<Arc> {
  static constexpr std::string_view name = "Arc";
  static constexpr std::array list{Choice{"low", "Low"}, Choice{"second", "Second"}, Choice{"third", "Third"},
                                   Choice{"high", "High"}};
};

/// Which of several shots to use, for callers that show or export only one.
struct ShotChoice {
  Arc arc = Arc::High;
};

template <>
struct Parameters<ShotChoice> {
  static constexpr std::string_view name = "ShotChoice";
  static constexpr std::tuple rows{
      parameter(&ShotChoice::arc,
                {.key = "arc",
                 .label = "Arc",
                 .help = "Low is the shot that hits first, and high the last one that a game would fire."}),
  };
};

} // namespace hitlab
