#pragma once

#include <optional>
#include <vector>

#include "hitlab/explosion_in_scene.hpp"

namespace hitlab {

/// An upright rectangle that faces the blast.
struct StandingTarget {
  Vec3 position;
  double width = 0.6;
  double height = 1.8;
  double mass = 70;
};

template <>
struct Parameters<StandingTarget> {
  static constexpr std::string_view name = "StandingTarget";
  static constexpr std::tuple rows{
      parameter(&StandingTarget::position, {.key = "position",
                                            .label = "Position",
                                            .limits = kCoordinate,
                                            .help = "The target's centre.",
                                            .dimension = Dimension::Length}),
      parameter(&StandingTarget::width, std::get<1>(Parameters<BlastTarget>::rows).info),
      parameter(&StandingTarget::height, {.key = "height",
                                          .label = "Height",
                                          .limits = {0, kLargestCoordinate},
                                          .help = "From its feet to its head.",
                                          .dimension = Dimension::Length}),
      parameter(&StandingTarget::mass, {.key = "mass",
                                        .label = "Mass",
                                        .unit = "kg",
                                        .limits = kPositive,
                                        .help = "A heavier target is thrown less far.",
                                        .scalesWithMass = true}),
  };
};

struct Detonation {
  Vec3 blast;
  double impulse = 0;
  double lift = 0;
  std::vector<StandingTarget> targets;
  std::optional<double> gravity = std::nullopt;
};

template <>
struct Parameters<Detonation> {
  static constexpr std::string_view name = "Detonation";
  static constexpr std::tuple rows{
      parameter(&Detonation::blast, std::get<0>(Parameters<BlastLayout>::rows).info),
      parameter(&Detonation::impulse,
                {.key = "impulse",
                 .label = "Impulse",
                 .unit = "N·s",
                 .limits = kNotNegative,
                 .slider = {0, 2000, 10},
                 .help = "On a target that takes the most damage. It falls off as damage does.",
                 .dimension = Dimension::Speed,
                 .scalesWithMass = true}),
      parameter(&Detonation::lift,
                {.key = "lift",
                 .label = "Lift",
                 .limits = kCoordinate,
                 .slider = {0, 10, 0.1},
                 .help = "Targets are pushed from a spot this far below the blast, and so upwards.",
                 .dimension = Dimension::Length}),
      parameter(&Detonation::targets, std::get<1>(Parameters<BlastLayout>::rows).info),
      parameter(&Detonation::gravity, {.key = "gravity",
                                       .label = "Gravity",
                                       .limits = {0, kLargestCoordinate},
                                       .help = "Brings a thrown target down again. Default: the engine's.",
                                       .dimension = Dimension::Acceleration,
                                       .since = 3}),
  };
};

struct TargetBlow {
  /// The 3D distance from the blast to the target's centre.
  double distance = 0;
  /// The share of the target that the blast can see, to within 0.01.
  double exposure = 0;
  double damage = 0;
  Vec3 impulse;
  Vec3 velocityChange;
  /// How far the push throws the target over open, level ground, ignoring ticks and damping. It is absent
  /// without gravity.
  std::optional<double> thrown;
  /// How high the same push lifts the target.
  std::optional<double> rise = std::nullopt;
};

struct Blows {
  std::vector<TargetBlow> targets;
  std::vector<Warning> warnings;
};

/// A blast in three dimensions. A surface that it only touches shades just what is behind it. A target's
/// defaults are metric in every engine, so where the units differ they give the warning `metric-default`.
Result<Blows> detonate(const ExplosionInput& input, const Scene& scene, const Detonation& detonation);

struct RiseGoal {
  double wantedRise = 3;
};

template <>
struct Parameters<RiseGoal> {
  static constexpr std::string_view name = "RiseGoal";
  static constexpr std::tuple rows{
      parameter(&RiseGoal::wantedRise,
                {.key = "wantedRise",
                 .label = "Wanted Rise",
                 .limits = {0, kLargestCoordinate},
                 .help = "How high the blast should lift the target, as in a rocket jump.",
                 .dimension = Dimension::Length}),
  };
};

struct ImpulseFit {
  double impulse = 0;
};

/// The impulse that lifts the first target to the wanted rise, or an `Unreachable` error with the reason. The
/// detonation's own `impulse` is not read.
Result<ImpulseFit> fitRocketJump(const ExplosionInput& input, const Scene& scene,
                                 const Detonation& detonation, const RiseGoal& goal = {});

} // namespace hitlab
