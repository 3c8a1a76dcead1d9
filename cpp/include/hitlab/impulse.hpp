#pragma once

#include "hitlab/scene.hpp"

namespace hitlab {

struct ImpulseInput {
  double impulse = 10;
  double mass = 5;
  double tickRate = 50;
  Vec3 direction{1, 0, 0};
  Vec3 point;
};

template <>
struct Parameters<ImpulseInput> {
  static constexpr std::string_view name = "ImpulseInput";
  static constexpr std::tuple rows{
      parameter(&ImpulseInput::impulse, {.key = "impulse",
                                         .label = "Impulse",
                                         .unit = "N·s",
                                         .limits = {0, 2 * kLargest},
                                         .help = "The size of the push."}),
      parameter(&ImpulseInput::mass, {.key = "mass",
                                      .label = "Mass",
                                      .unit = "kg",
                                      .limits = kPositive,
                                      .help = "The body's mass, spread evenly."}),
      parameter(&ImpulseInput::tickRate,
                {.key = "tickRate",
                 .label = "Tick Rate",
                 .unit = "Hz",
                 .limits = {1, 10000},
                 .help = "Physics steps a second, for a force that lasts one step."}),
      parameter(&ImpulseInput::direction, {.key = "direction",
                                           .label = "Direction",
                                           .limits = kAnySign,
                                           .help = "Which way it pushes; of any length but 0."}),
      parameter(&ImpulseInput::point, {.key = "point",
                                       .label = "Point",
                                       .limits = kAnySign,
                                       .help = "Where it pushes, in the scene's frame.",
                                       .dimension = Dimension::Length}),
  };
};

/// One push, as each kind of engine call wants it.
struct EngineImpulse {
  double impulse = 0;
  /// To be applied for exactly one tick.
  double force = 0;
  double velocityChange = 0;
};

Result<EngineImpulse> engineImpulse(const ImpulseInput& input);

struct ImpulseResponse {
  Vec3 velocityChange;
  /// Radians a second about each axis.
  Vec3 angularVelocityChange;
};

/// What a push does to a free body. The spin is 0 about an axis on which the body has no extent.
Result<ImpulseResponse> impulseResponse(const ImpulseInput& input, const SceneObject& body = {});

} // namespace hitlab
