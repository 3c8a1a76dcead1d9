#pragma once

#include <vector>

#include "hitlab/engine.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"

namespace hitlab {

struct ImpactInput {
  double magnitude = 250;
  double mass = 5;
  double angle = 15;
  double restitution = 0.2;
  double distance = 10;
  double maxDistance = 50;
  Engine engine = Engine::Ideal;
};

template <>
struct Parameters<ImpactInput> {
  static constexpr std::string_view name = "ImpactInput";
  static constexpr std::tuple rows{
      parameter(
          &ImpactInput::magnitude,
          {.key = "magnitude",
           .label = "Ray Magnitude",
           .limits = kNotNegative,
           .slider = {0, 1000, 5},
           .help =
               "Strength of the ray at its start. Usual metric values: pistol 50, rifle 200, explosion 1000.",
           .dimension = Dimension::Force,
           .scalesWithMass = true}),
      parameter(&ImpactInput::mass, {.key = "mass",
                                     .label = "Target Mass",
                                     .unit = "kg",
                                     .limits = kPositive,
                                     .slider = {0.5, 100, 0.5},
                                     .help = "Usual values in kg: prop 1, crate 10, heavy character 100.",
                                     .scalesWithMass = true}),
      parameter(&ImpactInput::angle,
                {.key = "angle",
                 .label = "Impact Angle",
                 .unit = "Degrees",
                 .limits = {0, 90},
                 .slider = {0, 90, 1},
                 .help = "Measured from the surface normal: 0 is head-on and 90 only grazes."}),
      parameter(&ImpactInput::restitution,
                {.key = "restitution",
                 .label = "Coefficient of Restitution",
                 .limits = {0, 1},
                 .slider = {0, 1, 0.01},
                 .ratio = true,
                 .help = "Bounciness: 0 is a dead hit, and 1 a full bounce that doubles the push."}),
      parameter(&ImpactInput::distance, {.key = "distance",
                                         .label = "Raycast Distance",
                                         .limits = kNotNegative,
                                         .slider = {0, 100, 0.5},
                                         .help = "How far the ray travels before it hits.",
                                         .dimension = Dimension::Length}),
      parameter(&ImpactInput::maxDistance,
                {.key = "maxDistance",
                 .label = "Max Effective Ray Distance",
                 .limits = kPositive,
                 .slider = {1, 200, 1},
                 .help = "The ray fades in a straight line to nothing at this distance.",
                 .dimension = Dimension::Length}),
      unitsParameter(&ImpactInput::engine),
  };
};

struct Impact {
  /// The game-feel figure: `impulse` over mass, which is also the change of speed.
  double force = 0;
  /// What to give an engine's impulse call, which divides by mass itself.
  double impulse = 0;
  double attenuation = 0;
  double effectiveMagnitude = 0;
  double angleFactor = 0;
  double restitutionFactor = 0;
  double inverseMass = 0;
  std::vector<Warning> warnings;
};

/// How hard a raycast hits. The force is exactly 0 at 90 degrees and from `maxDistance` on.
Result<Impact> impact(const ImpactInput& input);

struct ImpactTableRow {
  double magnitude = 0;
  /// One force for each of the table's masses.
  std::vector<double> forces;
};

struct ImpactTable {
  std::vector<double> masses;
  std::vector<ImpactTableRow> rows;
  int currentRow = 0;
  int currentColumn = 0;
};

/// Force over magnitudes and masses around the given ones.
Result<ImpactTable> impactTable(const ImpactInput& input);

struct ImpactCurveOptions {
  double comparisonMass = 20;
};

template <>
struct Parameters<ImpactCurveOptions> {
  static constexpr std::string_view name = "ImpactCurveOptions";
  static constexpr std::tuple rows{
      parameter(&ImpactCurveOptions::comparisonMass,
                {.key = "comparisonMass",
                 .label = "Second Mass",
                 .unit = "kg",
                 .limits = kPositive,
                 .help = "The mass that the chart compares with the target's.",
                 .scalesWithMass = true}),
  };
};

struct ImpactCurvePoint {
  double angle = 0;
  double force = 0;
  double comparisonForce = 0;
};

struct ImpactCurve {
  std::vector<ImpactCurvePoint> points;
};

/// Force at each whole degree from 0 to 90, for the target's mass and a second one.
Result<ImpactCurve> impactCurve(const ImpactInput& input, const ImpactCurveOptions& options = {});

} // namespace hitlab
