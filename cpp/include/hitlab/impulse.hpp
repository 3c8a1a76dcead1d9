#pragma once

#include <optional>
#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

struct ImpulseInput {
  double impulse = 10;
  double mass = 5;
  double tickRate = 50;
  Vec3 direction{1, 0, 0};
  Vec3 point;
  std::optional<Engine> engine = std::nullopt;

  /// The defaults for an engine. Setting `engine` alone would leave the tick rate at 50.
  static constexpr ImpulseInput forEngine(Engine engine) {
    return {.tickRate = profileOf(engine).tickRate, .point = {}, .engine = engine};
  }
};

template <>
struct Parameters<ImpulseInput> {
  static constexpr std::string_view name = "ImpulseInput";
  static constexpr std::tuple rows{
      parameter(&ImpulseInput::impulse, {.key = "impulse",
                                         .label = "Impulse",
                                         .unit = "N·s",
                                         .limits = {0, 2 * kLargest},
                                         .help = "The size of the push.",
                                         .scalesWithMass = true}),
      parameter(&ImpulseInput::mass, {.key = "mass",
                                      .label = "Mass",
                                      .unit = "kg",
                                      .limits = kPositive,
                                      .help = "The body's mass, spread evenly.",
                                      .scalesWithMass = true}),
      parameter(&ImpulseInput::tickRate, {.key = "tickRate",
                                          .label = "Tick Rate",
                                          .unit = "Hz",
                                          .limits = {1, 10000},
                                          .help = "Physics steps a second, for a force that lasts one step. "
                                                  "With an engine, the default is its own.",
                                          .defaultsToEngine = true}),
      parameter(&ImpulseInput::direction, {.key = "direction",
                                           .label = "Direction",
                                           .limits = kAnySign,
                                           .help = "Which way it pushes; of any length but 0."}),
      parameter(&ImpulseInput::point, {.key = "point",
                                       .label = "Point",
                                       .limits = kAnySign,
                                       .help = "Where it pushes, in the scene's frame.",
                                       .dimension = Dimension::Length}),
      parameter(&ImpulseInput::engine,
                {.key = "engine",
                 .label = "Engine",
                 .help = "The engine that gets the push. It decides the units, and how a body spins.",
                 .since = 3}),
  };
};

/// One push, as each kind of engine call wants it.
struct EngineImpulse {
  double impulse = 0;
  /// To be applied for exactly one tick. Matter.js counts its time in milliseconds.
  double force = 0;
  /// To be added to the body's velocity, so it is per the engine's `velocityPer`.
  double velocityChange = 0;
};

Result<EngineImpulse> engineImpulse(const ImpulseInput& input);

struct ImpulseResponse {
  /// Per second, in every engine.
  Vec3 velocityChange;
  /// Radians a second about each axis.
  Vec3 angularVelocityChange;
  std::vector<Warning> warnings = {};
};

/// What a push does to a free body. The spin is 0 about an axis on which the body has no extent. In a 2D
/// engine, a sphere is a disc, and only the spin about Z remains.
Result<ImpulseResponse> impulseResponse(const ImpulseInput& input, const SceneObject& body = {});

} // namespace hitlab
