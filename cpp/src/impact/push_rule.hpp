#pragma once

#include <numbers>
#include <string_view>

#include "hitlab/engine.hpp"

namespace hitlab {

/// How an engine works out a body's resistance to spin.
enum class Inertia : std::uint8_t {
  Solid,
  /// cannon-es takes every body for its bounding box.
  BoundingBox,
  /// Matter.js makes a circle from 10 to 26 straight sides, and multiplies every inertia by 4.
  Matter,
  /// A push never turns the body.
  Fixed,
};

/// How an engine takes a push. The defaults are those of most rigid-body engines.
struct PushRule {
  bool takesImpulse = true;
  /// The unit of time in its forces. It is empty if the engine has no call for a force.
  std::string_view forceTime = "s";
  double forceSeconds = 1;
  Inertia inertia = Inertia::Solid;
  /// The unit of its angular velocities, and how many of those are one radian a second.
  std::string_view spinUnit = "rad/s";
  double spinScale = 1;
  /// Its default limits, in radians a second and radians a tick. 0 is none, or none that has been measured.
  double spinCap = 0;
  double turnCap = 0;
};

constexpr PushRule pushRuleOf(Engine engine) {
  constexpr double kPi = std::numbers::pi;
  switch (engine) {
  case Engine::Unity2d:
    return {.spinUnit = "°/s", .spinScale = 180 / kPi};
  case Engine::Rapier:
  case Engine::Box2d3:
    return {.turnCap = kPi / 4};
  case Engine::Jolt:
    return {.spinCap = 15 * kPi};
  case Engine::Havok:
  case Engine::PhysX:
    return {.spinCap = 100};
  case Engine::Box2d:
    return {.turnCap = kPi / 2};
  case Engine::Cannon:
    return {.inertia = Inertia::BoundingBox};
  case Engine::Matter:
    return {.takesImpulse = false,
            .forceTime = "ms",
            .forceSeconds = 1e-3,
            .inertia = Inertia::Matter,
            .spinUnit = "rad per 1/60 s",
            .spinScale = 1.0 / 60};
  case Engine::Phaser:
  case Engine::GameMaker:
  case Engine::MinecraftArrow:
    return {.takesImpulse = false, .forceTime = "", .inertia = Inertia::Fixed};
  default:
    return {};
  }
}

} // namespace hitlab
