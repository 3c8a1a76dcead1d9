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

/// What a tick does. An order of three words, or Verlet, is repeated whole in each sub-step.
enum class StepOrder : std::uint8_t {
  Continuous,
  GravityDampMove,
  DampGravityMove,
  /// Gravity and movement in each sub-step, then damping once.
  SubStepsThenDamp,
  GravityMoveDamp,
  DampMoveGravity,
  MoveGravityDamp,
  MoveDampGravity,
  /// Half of gravity, move, the other half, damp.
  Verlet,
};

template <>
struct Choices<StepOrder> {
  static constexpr std::string_view name = "StepOrder";
  static constexpr std::array list{Choice{"continuous", "Continuous"},
                                   Choice{"gravity-damp-move", "Gravity, damp, move"},
                                   Choice{"damp-gravity-move", "Damp, gravity, move"},
                                   Choice{"sub-steps-then-damp", "Sub-steps, then damp"},
                                   Choice{"gravity-move-damp", "Gravity, move, damp"},
                                   Choice{"damp-move-gravity", "Damp, move, gravity"},
                                   Choice{"move-gravity-damp", "Move, gravity, damp"},
                                   Choice{"move-damp-gravity", "Move, damp, gravity"},
                                   Choice{"verlet", "Verlet"}};
};

/// The share k of its velocity that a body keeps over a step h, for a damping c.
enum class DampingRule : std::uint8_t {
  None,           ///< 1
  Exponential,    ///< exp(-c h)
  Reciprocal,     ///< 1 / (1 + c h)
  Linear,         ///< max(0, 1 - c h)
  SharePerSecond, ///< (1 - c)^h
  SharePerTick,   ///< 1 - c over a whole tick
  LinearPerFrame, ///< max(0, 1 - 60 c h)
  KeptPerSecond,  ///< c^h, and 1 when c is 0
};

template <>
struct Choices<DampingRule> {
  static constexpr std::string_view name = "DampingRule";
  static constexpr std::array list{Choice{"none", "None"},
                                   Choice{"exponential", "Exponential"},
                                   Choice{"reciprocal", "Reciprocal"},
                                   Choice{"linear", "Linear"},
                                   Choice{"share-per-second", "Share lost a second"},
                                   Choice{"share-per-tick", "Share lost a tick"},
                                   Choice{"linear-per-frame", "Linear, per 1/60 s"},
                                   Choice{"kept-per-second", "Share kept a second"}};
};

/// The time in the unit that an engine takes a velocity in.
enum class VelocityPer : std::uint8_t { Second, SixtiethOfSecond, Tick };

enum class Evidence : std::uint8_t { Definition, Flown, Source, Inferred };

struct LengthUnit {
  std::string_view symbol;
  double metres;
};

inline constexpr LengthUnit kMetre{"m", 1};
inline constexpr LengthUnit kCentimetre{"cm", 0.01};
/// A pixel has no real size. This one is chosen so that 980 px/s² is Earth's gravity.
inline constexpr LengthUnit kPixel{"px", 0.01};
inline constexpr LengthUnit kStud{"stud", 0.28};
inline constexpr LengthUnit kBlock{"block", 1};

struct MassUnit {
  std::string_view symbol;
  double kilograms;
};

inline constexpr MassUnit kKilogram{"kg", 1};
/// What a cubic stud of water weighs. Roblox's `GetMass` counts in these.
inline constexpr MassUnit kRobloxMassUnit{"RMU", 21.952};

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
  /// The engine's forward direction, if that differs from the default of `AimInput::forward`. Otherwise it is
  /// zero.
  Vec3 forward{};
  /// The kind of body that the profile is for.
  std::string_view body = "a rigid body";
  VelocityPer velocityPer = VelocityPer::Second;
  MassUnit massUnit = kKilogram;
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
  Matter,
  Phaser,
  Avian,
  GameMaker,
  UnrealChaos,
  MinecraftArrow,
};

// clang-format off
inline constexpr std::array kEngines{
    EngineProfile{.key = "ideal", .label = "Ideal (textbook)", .evidence = Evidence::Definition,
                  .note = "Continuous motion, as in a physics textbook.", .body = "a point"},
    EngineProfile{.key = "unity", .label = "Unity 3D", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Linear, .tickRate = 50, .leftHanded = true,
                  .note = "The damping rule is from Unity's docs; the order is that of PhysX, its back end.",
                  .body = "a Rigidbody"},
    EngineProfile{.key = "unity-2d", .label = "Unity 2D", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::Reciprocal, .tickRate = 50, .dimensions = 2,
                  .speedCap = 5000, .stepCap = 100,
                  .note = "The damping rule is from Unity's docs; the order is that of Box2D 2. "
                          "Max Translation Speed is 100 m a tick.",
                  .body = "a Rigidbody2D"},
    EngineProfile{.key = "unreal", .label = "Unreal (projectile movement)", .gravity = 980, .up = UpAxis::Z,
                  .unit = kCentimetre, .leftHanded = true,
                  .note = "The projectile movement component follows the textbook arc. "
                          "It has no damping, so any given here is continuous drag that you add.",
                  .language = "cpp", .body = "a ProjectileMovementComponent"},
    EngineProfile{.key = "godot", .label = "Godot 4 3D", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::Linear, .damping = 0.1, .gravity = 9.8, .speedCap = 500,
                  .evidence = Evidence::Flown,
                  .note = "Godot 4.6, on both back ends. Damping is the project's plus the body's. Only its Jolt back end caps speed.",
                  .language = "gdscript", .forward = {0, 0, -1}, .body = "a RigidBody3D"},
    EngineProfile{.key = "godot-2d", .label = "Godot 4 2D", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::Linear, .damping = 0.1, .gravity = 980, .up = UpAxis::NegativeY,
                  .unit = kPixel, .dimensions = 2, .evidence = Evidence::Flown,
                  .note = "Godot 4.6. Damping is the project's plus the body's.",
                  .language = "gdscript", .body = "a RigidBody2D"},
    EngineProfile{.key = "roblox", .label = "Roblox", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::None, .tickRate = 240, .gravity = 196.2, .unit = kStud,
                  .note = "Defaults from its docs; the rule from a user's measurement. "
                          "Set PhysicsSteppingMethod to Fixed, or it may step below 240 Hz.",
                  .language = "luau", .forward = {0, 0, -1}, .body = "an unanchored part",
                  .massUnit = kRobloxMassUnit},
    EngineProfile{.key = "cocos", .label = "Cocos Creator", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::SharePerSecond, .damping = 0.1, .gravity = 10,
                  .evidence = Evidence::Flown,
                  .note = "Flown in @cocos/bullet 1.0.7, its default back end. The defaults are from its source.",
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
                  .note = "PhysX 5.6, as physx-js-webidl 2.7 builds it.",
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
                  .evidence = Evidence::Flown, .note = "Box2D 3, as box2d3-wasm 5.2 builds it, with 4 sub-steps.",
                  .language = "cpp"},
    EngineProfile{.key = "matter", .label = "Matter.js", .order = StepOrder::DampGravityMove,
                  .dampingRule = DampingRule::LinearPerFrame, .damping = 0.01, .gravity = 1000,
                  .up = UpAxis::NegativeY, .unit = kPixel, .dimensions = 2, .evidence = Evidence::Flown,
                  .note = "matter-js 0.20.0. Damping is frictionAir, and its gravity.y of 1 is 1000 px/s².",
                  .language = "typescript", .velocityPer = VelocityPer::SixtiethOfSecond},
    EngineProfile{.key = "phaser", .label = "Phaser (Arcade)", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::KeptPerSecond, .gravity = 0, .up = UpAxis::NegativeY,
                  .unit = kPixel, .dimensions = 2, .speedCap = 10000, .evidence = Evidence::Flown,
                  .note = "Phaser 3.90.0. Damping is its drag with useDamping on. Its default drag, which "
                          "subtracts a constant, is not supported. It has no gravity until you set one.",
                  .language = "typescript", .body = "an Arcade body"},
    EngineProfile{.key = "avian", .label = "Avian (Bevy)", .order = StepOrder::DampGravityMove, .subSteps = 6,
                  .dampingRule = DampingRule::Reciprocal, .tickRate = 64, .evidence = Evidence::Source,
                  .note = "Its default 6 sub-steps, in Bevy's 64 Hz fixed update.",
                  .language = "cpp", .forward = {0, 0, -1}},
    EngineProfile{.key = "gamemaker", .label = "GameMaker", .order = StepOrder::GravityDampMove,
                  .dampingRule = DampingRule::None, .gravity = 0, .up = UpAxis::NegativeY, .unit = kPixel,
                  .dimensions = 2, .evidence = Evidence::Source,
                  .note = "From its HTML5 runner. Keep friction at 0. It has no gravity until you set one: "
                          "its 0.5 is 1800 px/s² at 60 Hz.",
                  .language = "typescript", .body = "an instance's hspeed and vspeed",
                  .velocityPer = VelocityPer::Tick},
    EngineProfile{.key = "unreal-chaos", .label = "Unreal (simulated physics)",
                  .order = StepOrder::GravityDampMove, .dampingRule = DampingRule::Linear, .damping = 0.01,
                  .gravity = 980, .up = UpAxis::Z, .unit = kCentimetre, .leftHanded = true,
                  .note = "From copies of Chaos's source. It steps by frame time unless you fix the step.",
                  .language = "cpp", .body = "a component with Simulate Physics"},
    EngineProfile{.key = "minecraft-arrow", .label = "Minecraft arrow", .order = StepOrder::MoveDampGravity,
                  .dampingRule = DampingRule::SharePerTick, .damping = 0.01, .tickRate = 20, .gravity = 20,
                  .unit = kBlock,
                  .note = "From a player library's rule, for an arrow in air, without a bow's random spread.",
                  .language = "typescript", .body = "an arrow entity", .velocityPer = VelocityPer::Tick},
};
// clang-format on

constexpr const EngineProfile& profileOf(Engine engine) {
  return kEngines[static_cast<std::size_t>(engine)];
}

/// A game's own `v += g h; x += v h`, in an engine's units, axes, gravity and tick rate.
constexpr EngineProfile scripted(EngineProfile engine) {
  engine.order = StepOrder::GravityDampMove;
  engine.subSteps = 1;
  engine.damping = engine.speedCap = engine.stepCap = 0;
  // A script with damping needs a usual damping rule, even if its engine has none or scales it oddly.
  const DampingRule rule = engine.dampingRule;
  if (rule == DampingRule::None || rule == DampingRule::LinearPerFrame || rule == DampingRule::KeptPerSecond)
    engine.dampingRule = DampingRule::Linear;
  engine.velocityPer = VelocityPer::Second;
  return engine;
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

/// Declares the `engine` input of a calculator that takes only its units from the engine.
template <class Input>
constexpr Parameter<Input, Engine> unitsParameter(Engine Input::* member) {
  return parameter(member, {.key = "engine",
                            .label = "Units of Engine",
                            .help = "Values are in this engine's units, and exported code is written for it.",
                            .since = 2});
}

} // namespace hitlab
