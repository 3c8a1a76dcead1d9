#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "hitlab/parameter.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab {

enum class UpAxis : std::uint8_t { Y, Z, NegativeY };

template <>
struct Choices<UpAxis> {
  static constexpr std::string_view name = "UpAxis";
  static constexpr std::array list{Choice{"y", "+Y"}, Choice{"z", "+Z"}, Choice{"-y", "-Y (screen)"}};
};

enum class StepOrder : std::uint8_t {
  Continuous,
  GravityDampMove,
  /// Repeated whole in each sub-step.
  DampGravityMove,
  /// Gravity and movement in each sub-step, then damping once.
  SubStepsThenDamp,
};

/// The share k of its velocity that a body keeps over a step h, for a damping c.
enum class DampingRule : std::uint8_t {
  None,           ///< 1
  Exponential,    ///< exp(-c h)
  Reciprocal,     ///< 1 / (1 + c h)
  Linear,         ///< max(0, 1 - c h)
  SharePerSecond, ///< (1 - c)^h
};

enum class Evidence : std::uint8_t { Definition, Flown, Source, Inferred };

struct LengthUnit {
  std::string_view symbol;
  double metres;
};

inline constexpr LengthUnit kMetre{"m", 1};
inline constexpr LengthUnit kCentimetre{"cm", 0.01};
/// A pixel has no size of its own; this one makes a gravity of 980 px/s² Earth's.
inline constexpr LengthUnit kPixel{"px", 0.01};
inline constexpr LengthUnit kStud{"stud", 0.28};

/// How an engine moves a free body, and its default settings.
struct EngineProfile {
  std::string_view key;
  std::string_view label;
  StepOrder order = StepOrder::Continuous;
  int subSteps = 1;
  DampingRule dampingRule = DampingRule::Exponential;
  double damping = 0;
  double tickRate = 60;
  double gravity = 9.81;
  UpAxis up = UpAxis::Y;
  LengthUnit unit = kMetre;
  bool leftHanded = false;
  int dimensions = 3;
  /// 0 for none.
  double speedCap = 0;
  /// The farthest a body may move in one tick; 0 for no limit.
  double stepCap = 0;
  Evidence evidence = Evidence::Inferred;
  std::string_view note;
  /// The key of the language that its games are usually written in.
  std::string_view language = "csharp";
  /// Its own forward direction, where that is not the default of `AimInput::forward`; else zero.
  Vec3 forward{};
};

/// In the order of `kEngines`.
enum class Engine : std::uint8_t {
  Ideal,
  Unity,
  Unity2d,
  Unreal,
  Godot,
  Godot2d,
  Roblox,
  Cocos,
  Rapier,
  Jolt,
  Havok,
  PhysX,
  Bullet,
  Cannon,
  Box2d,
  Box2d3,
};

// clang-format off
inline constexpr std::array kEngines{
    EngineProfile{.key = "ideal", .label = "Ideal (textbook)", .evidence = Evidence::Definition,
                  .note = "Continuous motion, as in a physics textbook."},
    EngineProfile{.key = "unity", .label = "Unity 3D", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Linear, .tickRate = 50, .leftHanded = true,
                  .note = "The damping rule is from Unity's docs; the order is that of PhysX, its back end."},
    EngineProfile{.key = "unity-2d", .label = "Unity 2D", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Reciprocal, .tickRate = 50, .dimensions = 2, .speedCap = 100,
                  .note = "The damping rule is from Unity's docs; the order is that of Box2D 2. "
                          "Max Translation Speed is read as 100 m/s."},
    EngineProfile{.key = "unreal", .label = "Unreal (projectile movement)", .gravity = 980, .up = UpAxis::Z,
                  .unit = kCentimetre, .leftHanded = true,
                  .note = "The projectile movement component follows the textbook arc. "
                          "It has no damping, so any given here is continuous drag that you add.",
                  .language = "cpp"},
    EngineProfile{.key = "godot", .label = "Godot 4 3D", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::Linear, .damping = 0.1, .gravity = 9.8, .speedCap = 500,
                  .evidence = Evidence::Source,
                  .note = "Damping is the project's plus the body's. Only its Jolt back end caps speed.",
                  .language = "gdscript", .forward = {0, 0, -1}},
    EngineProfile{.key = "godot-2d", .label = "Godot 4 2D", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::Linear, .damping = 0.1, .gravity = 980, .up = UpAxis::NegativeY,
                  .unit = kPixel, .dimensions = 2, .evidence = Evidence::Source,
                  .note = "Damping is the project's plus the body's.",
                  .language = "gdscript"},
    EngineProfile{.key = "roblox", .label = "Roblox", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::None, .tickRate = 240, .gravity = 196.2, .unit = kStud,
                  .note = "Defaults from its docs; the rule from a user's measurement. "
                          "Set PhysicsSteppingMethod to Fixed, or it may step below 240 Hz.",
                  .language = "luau", .forward = {0, 0, -1}},
    EngineProfile{.key = "cocos", .label = "Cocos Creator", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::SharePerSecond, .damping = 0.1, .gravity = 10,
                  .note = "Defaults and step call from its source; the rule is that of Bullet, its back end.",
                  .language = "typescript"},
    EngineProfile{.key = "rapier", .label = "Rapier", .order = StepOrder::SubStepsThenDamp, .subSteps = 4,
                  .dampingRule = DampingRule::Reciprocal, .speedCap = 400, .evidence = Evidence::Flown,
                  .note = "Rapier 0.21.0, with its default 4 solver iterations.",
                  .language = "typescript"},
    EngineProfile{.key = "jolt", .label = "Jolt", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Linear, .damping = 0.05, .speedCap = 500,
                  .evidence = Evidence::Flown, .note = "jolt-physics 1.1.2, with one collision step.",
                  .language = "typescript"},
    EngineProfile{.key = "havok", .label = "Havok (Babylon.js)", .order = StepOrder::SubStepsThenDamp,
                  .subSteps = 4, .dampingRule = DampingRule::Linear, .leftHanded = true, .speedCap = 200,
                  .evidence = Evidence::Flown,
                  .note = "@babylonjs/havok 1.3.14, with the ideal step time set to the tick. "
                          "Babylon.js steps by frame time unless you give it a fixed step.",
                  .language = "typescript"},
    EngineProfile{.key = "physx", .label = "PhysX", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Linear, .evidence = Evidence::Flown,
                  .note = "Flights recorded in physx-js-webidl 2.7.3.",
                  .language = "cpp"},
    EngineProfile{.key = "bullet", .label = "Bullet", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::SharePerSecond, .gravity = 10, .evidence = Evidence::Flown,
                  .note = "Flights recorded in ammojs3 0.0.11, with stepSimulation(tick, 0).",
                  .language = "cpp"},
    EngineProfile{.key = "cannon", .label = "cannon-es", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::SharePerSecond, .damping = 0.01, .evidence = Evidence::Flown,
                  .note = "cannon-es 0.20.0.",
                  .language = "typescript"},
    EngineProfile{.key = "box2d", .label = "Box2D 2 / planck", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Reciprocal, .dimensions = 2, .stepCap = 2,
                  .evidence = Evidence::Flown, .note = "planck 1.4.2.",
                  .language = "cpp"},
    EngineProfile{.key = "box2d-3", .label = "Box2D 3", .order = StepOrder::DampGravityMove, .subSteps = 4,
                  .dampingRule = DampingRule::Reciprocal, .gravity = 10, .dimensions = 2, .speedCap = 400,
                  .evidence = Evidence::Flown, .note = "Flown once in Box2D 3.1.1, with 4 sub-steps; no test repeats it.",
                  .language = "cpp"},
};
// clang-format on

constexpr const EngineProfile& profileOf(Engine engine) {
  return kEngines[static_cast<std::size_t>(engine)];
}

template <>
struct Choices<Engine> {
  static constexpr std::string_view name = "Engine";
  static constexpr auto list = [] {
    std::array<Choice, kEngines.size()> choices;
    for (std::size_t i = 0; i < choices.size(); ++i)
      choices[i] = {kEngines[i].key, kEngines[i].label};
    return choices;
  }();
};

} // namespace hitlab
