#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/damage_point.hpp"
#include "hitlab/engine.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"

namespace hitlab {

enum class ExplosionModel : std::uint8_t { Gaussian, Radial, InverseSquare, Curve };

template <>
struct Choices<ExplosionModel> {
  static constexpr std::string_view name = "ExplosionModel";
  static constexpr std::array list{
      Choice{"gaussian", "Gaussian (bell curve)"}, Choice{"radial", "Radial (inner and outer)"},
      Choice{"inverse-square", "Inverse square"}, Choice{"curve", "Drawn curve"}};
};

enum class Tail : std::uint8_t { Smooth, Restart, Cut };

template <>
struct Choices<Tail> {
  static constexpr std::string_view name = "Tail";
  static constexpr std::array list{Choice{"smooth", "Smooth, from the curve"},
                                   Choice{"restart", "Restart from max damage"},
                                   Choice{"cut", "Cut to no damage"}};
};

struct ExplosionInput {
  ExplosionModel model = ExplosionModel::Gaussian;
  double distance = 5;
  double maxDamage = 100;
  double maxDistance = 10;
  double sigma = 20;
  double mu = 0;
  Tail tail = Tail::Smooth;
  double falloff = 1;
  double cutoff = 0;
  double innerRadius = 2;
  double minDamage = 0;
  double exponent = 1;
  double targetRadius = 0;
  Engine engine = Engine::Ideal;
  std::vector<DamagePoint> points = {};
};

template <>
struct Parameters<ExplosionInput> {
  static constexpr std::string_view name = "ExplosionInput";
  static constexpr std::tuple rows{
      parameter(&ExplosionInput::model,
                {.key = "model", .label = "Model", .help = "The shape of the damage curve."}),
      parameter(&ExplosionInput::distance,
                {.key = "distance",
                 .label = "Distance",
                 .limits = kNotNegative,
                 .slider = {0, 30, 0.1},
                 .help = "From the centre of the blast to the centre of the target.",
                 .dimension = Dimension::Length}),
      parameter(&ExplosionInput::maxDamage, {.key = "maxDamage",
                                             .label = "Max Damage",
                                             .limits = kNotNegative,
                                             .slider = {0, 500, 1},
                                             .help = "Damage at the top of the curve.",
                                             .readWhen = {settingIsNot("model", "curve")}}),
      parameter(&ExplosionInput::maxDistance,
                {.key = "maxDistance",
                 .label = "Max Distance",
                 .limits = kPositive,
                 .slider = {0.5, 50, 0.5},
                 .help = "The edge of the blast. Only a Gaussian's tail reaches past it.",
                 .dimension = Dimension::Length,
                 .readWhen = {settingIsNot("model", "curve")}}),
      parameter(&ExplosionInput::sigma,
                {.key = "sigma",
                 .label = "Sigma",
                 .limits = kPositive,
                 .slider = {0.5, 40, 0.1},
                 .help = "Width of the Gaussian: one sigma from its peak, damage is 61% of the max.",
                 .dimension = Dimension::Length,
                 .readWhen = {settingIs("model", "gaussian")}}),
      parameter(&ExplosionInput::mu, {.key = "mu",
                                      .label = "Mu",
                                      .limits = kAnySign,
                                      .slider = {-10, 20, 0.1},
                                      .help = "Where the Gaussian peaks. Above 0, the blast is a ring.",
                                      .dimension = Dimension::Length,
                                      .readWhen = {settingIs("model", "gaussian")}}),
      parameter(&ExplosionInput::tail, {.key = "tail",
                                        .label = "Tail",
                                        .help = "What a Gaussian does past the max distance.",
                                        .readWhen = {settingIs("model", "gaussian")}}),
      parameter(&ExplosionInput::falloff,
                {.key = "falloff",
                 .label = "Falloff",
                 .limits = kNotNegative,
                 .slider = {0, 5, 0.05},
                 .help = "How fast the tail fades: at 1, each unit of length keeps 37%.",
                 .dimension = Dimension::PerLength,
                 .readWhen = {settingIs("model", "gaussian"), settingIsNot("tail", "cut")}}),
      parameter(&ExplosionInput::cutoff, {.key = "cutoff",
                                          .label = "Cutoff",
                                          .limits = kNotNegative,
                                          .slider = {0, 50, 0.5},
                                          .help = "Damage at or below this becomes 0."}),
      parameter(&ExplosionInput::innerRadius,
                {.key = "innerRadius",
                 .label = "Inner Radius",
                 .limits = kNotNegative,
                 .slider = {0, 20, 0.1},
                 .help = "Radial and inverse-square blasts deal full damage within this radius.",
                 .dimension = Dimension::Length,
                 .readWhen = {settingIs("model", "radial", "inverse-square")}}),
      parameter(&ExplosionInput::minDamage, {.key = "minDamage",
                                             .label = "Min Damage",
                                             .limits = kNotNegative,
                                             .slider = {0, 200, 1},
                                             .help = "Damage at the edge of a radial blast.",
                                             .readWhen = {settingIs("model", "radial")}}),
      parameter(&ExplosionInput::exponent,
                {.key = "exponent",
                 .label = "Exponent",
                 .limits = kNotNegative,
                 .slider = {0, 8, 0.05},
                 .help = "Bend of a radial blast: 1 is a straight line, more drops early, 0 never drops.",
                 .readWhen = {settingIs("model", "radial")}}),
      parameter(&ExplosionInput::targetRadius,
                {.key = "targetRadius",
                 .label = "Target Radius",
                 .limits = kNotNegative,
                 .slider = {0, 5, 0.1},
                 .help = "Taken off the distance, so that it is measured to the target's nearest surface.",
                 .dimension = Dimension::Length}),
      unitsParameter(&ExplosionInput::engine),
      parameter(&ExplosionInput::points, {.key = "points",
                                          .label = "Curve Points",
                                          .limits = {0, kMostDamagePoints},
                                          .help = "Joined by straight lines. The first damage holds before "
                                                  "them, and past the last there is none.",
                                          .readWhen = {settingIs("model", "curve")},
                                          .since = 2}),
  };
};

struct Explosion {
  double damage = 0;
  std::vector<Warning> warnings;
};

/// Damage at `input.distance`. The max distance itself counts as inside the blast.
Result<Explosion> explosion(const ExplosionInput& input);

struct ExplosionCurve {
  /// Sorted by distance, with a point on each side of every jump.
  std::vector<DamagePoint> points;
  /// The distance at which the target's surface is at the max distance.
  double edge = 0;
  /// The last distance with any damage; absent when there is no damage or it never ends.
  std::optional<double> reach;
};

/// Samples of the whole curve, far enough to show its tail and the current distance.
Result<ExplosionCurve> explosionCurve(const ExplosionInput& input);

struct ExplosionTable {
  std::vector<DamagePoint> rows;
  int currentRow = 0;
};

/// Damage at round distances, at the edge and at the current distance.
Result<ExplosionTable> explosionTable(const ExplosionInput& input);

} // namespace hitlab
