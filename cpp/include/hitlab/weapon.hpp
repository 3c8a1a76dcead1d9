#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/damage_point.hpp"
#include "hitlab/engine.hpp"
#include "hitlab/explosion.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"

namespace hitlab {

enum class Falloff : std::uint8_t { Linear, Exponential, Curve, Steps };

template <>
struct Choices<Falloff> {
  static constexpr std::string_view name = "Falloff";
  static constexpr std::array list{Choice{"linear", "Linear"}, Choice{"exponential", "Exponential"},
                                   Choice{"curve", "Drawn curve"}, Choice{"steps", "Steps"}};
};

enum class SpreadPattern : std::uint8_t { Disc, Radial, Gaussian, Square, Fan };

template <>
struct Choices<SpreadPattern> {
  static constexpr std::string_view name = "SpreadPattern";
  static constexpr std::array list{Choice{"disc", "Disc (even)"}, Choice{"radial", "Radial (dense centre)"},
                                   Choice{"gaussian", "Gaussian"}, Choice{"square", "Square"},
                                   Choice{"fan", "Fan (2D)"}};
};

enum class ReloadStart : std::uint8_t { AtShot, AfterGap };

template <>
struct Choices<ReloadStart> {
  static constexpr std::string_view name = "ReloadStart";
  static constexpr std::array list{Choice{"at-shot", "At the last shot"},
                                   Choice{"after-gap", "After the usual gap"}};
};

/// In degrees.
inline constexpr double kWidestSpread = 89;

struct Weapon {
  double damage = 25;
  double fireRate = 600;
  int pellets = 1;
  double headshotMultiplier = 2;
  Falloff falloff = Falloff::Linear;
  double falloffStart = 0;
  std::optional<double> falloffEnd = std::nullopt;
  double minDamage = 0;
  double rangeModifier = 1;
  double rangeStep = 10;
  std::vector<DamagePoint> points = {};
  int burst = 1;
  std::optional<double> burstDelay = std::nullopt;
  std::optional<int> magazine = std::nullopt;
  double reloadTime = 0;
  std::optional<double> projectileSpeed = std::nullopt;
  std::optional<double> maxRange = std::nullopt;
  double spread = 0;
  SpreadPattern spreadPattern = SpreadPattern::Disc;
  double bloom = 0;
  double maxSpread = kWidestSpread;
  double recovery = 0;
  double chargeTime = 0;
  ReloadStart reloadStarts = ReloadStart::AtShot;
  double armorPenetration = 0;
  std::optional<ExplosionInput> blast = std::nullopt;
};

template <>
struct Parameters<Weapon> {
  static constexpr std::string_view name = "Weapon";
  static constexpr ReadCondition byFormula = settingIs("falloff", "linear", "exponential");
  static constexpr ReadCondition byShare = settingIs("falloff", "exponential");
  static constexpr std::tuple rows{
      parameter(&Weapon::damage, {.key = "damage",
                                  .label = "Damage",
                                  .limits = {0, kLargestCoordinate},
                                  .slider = {0, 150, 0.5},
                                  .help = "Of one pellet, before falloff and armour.",
                                  .readWhen = {byFormula}}),
      parameter(&Weapon::fireRate, {.key = "fireRate",
                                    .label = "Fire Rate",
                                    .unit = "rpm",
                                    .limits = {1e-3, 1e6},
                                    .slider = {10, 1500, 5},
                                    .help = "Shots a minute; within a burst, if it fires bursts."}),
      parameter(&Weapon::pellets, {.key = "pellets",
                                   .label = "Pellets",
                                   .limits = {1, 1000},
                                   .help = "In one shot. With spread, each one hits or misses by itself."}),
      parameter(&Weapon::headshotMultiplier, {.key = "headshotMultiplier",
                                              .label = "Headshot Multiplier",
                                              .limits = {0, 1000},
                                              .ratio = true,
                                              .help = "Applied before armour."}),
      parameter(&Weapon::falloff,
                {.key = "falloff", .label = "Falloff", .help = "How damage changes with distance."}),
      parameter(&Weapon::falloffStart, {.key = "falloffStart",
                                        .label = "Falloff Start",
                                        .limits = {0, kLargestCoordinate},
                                        .help = "Damage is full up to here.",
                                        .dimension = Dimension::Length,
                                        .readWhen = {byFormula}}),
      parameter(&Weapon::falloffEnd,
                {.key = "falloffEnd",
                 .label = "Falloff End",
                 .limits = {0, kLargestCoordinate},
                 .help = "The min damage is reached here, and held beyond. Default: damage doesn't fall.",
                 .dimension = Dimension::Length,
                 .readWhen = {settingIs("falloff", "linear")}}),
      parameter(&Weapon::minDamage, {.key = "minDamage",
                                     .label = "Min Damage",
                                     .limits = {0, kLargestCoordinate},
                                     .help = "Where falloff stops.",
                                     .readWhen = {byFormula}}),
      parameter(&Weapon::rangeModifier, {.key = "rangeModifier",
                                         .label = "Range Modifier",
                                         .limits = {0, 1},
                                         .ratio = true,
                                         .help = "The share of damage that each range step keeps.",
                                         .readWhen = {byShare}}),
      parameter(&Weapon::rangeStep, {.key = "rangeStep",
                                     .label = "Range Step",
                                     .limits = {kSmallest, kLargestCoordinate},
                                     .help = "The distance over which the range modifier applies once.",
                                     .dimension = Dimension::Length,
                                     .readWhen = {byShare}}),
      parameter(&Weapon::points, {.key = "points",
                                  .label = "Curve Points",
                                  .limits = {0, kMostDamagePoints},
                                  .help = "A pellet's damage. A step holds from its distance to the next. "
                                          "The first and the last damage are held.",
                                  .readWhen = {settingIs("falloff", "curve", "steps")}}),
      parameter(&Weapon::burst, {.key = "burst",
                                 .label = "Burst",
                                 .limits = {1, 1000},
                                 .help = "Shots in a burst. A reload starts a new one."}),
      parameter(&Weapon::burstDelay, {.key = "burstDelay",
                                      .label = "Burst Delay",
                                      .limits = {0, 1e6},
                                      .help = "The gap after a burst's last shot. Default: the usual gap.",
                                      .dimension = Dimension::Time}),
      parameter(&Weapon::magazine, {.key = "magazine",
                                    .label = "Magazine",
                                    .limits = {1, 1e6},
                                    .help = "Shots between reloads. Default: no reload."}),
      parameter(&Weapon::reloadTime, {.key = "reloadTime",
                                      .label = "Reload Time",
                                      .limits = {0, 1e6},
                                      .help = "How long a reload takes.",
                                      .dimension = Dimension::Time}),
      parameter(&Weapon::projectileSpeed, {.key = "projectileSpeed",
                                           .label = "Projectile Speed",
                                           .limits = kPositive,
                                           .help = "Its travel time is added. Default: instant.",
                                           .dimension = Dimension::Speed}),
      parameter(&Weapon::maxRange, {.key = "maxRange",
                                    .label = "Max Range",
                                    .limits = {0, kLargestCoordinate},
                                    .help = "It does no damage past this. Default: no limit.",
                                    .dimension = Dimension::Length}),
      parameter(
          &Weapon::spread,
          {.key = "spread",
           .label = "Spread",
           .unit = "°",
           .limits = {0, kWidestSpread},
           .slider = {0, 15, 0.05},
           .help = "Half of the cone's angle: the most that a pellet strays. A Gaussian's is its sigma.",
           .since = 3}),
      parameter(&Weapon::spreadPattern, {.key = "spreadPattern",
                                         .label = "Spread Pattern",
                                         .help = "How pellets are scattered around the aim point.",
                                         .since = 3}),
      parameter(&Weapon::bloom, {.key = "bloom",
                                 .label = "Bloom",
                                 .unit = "°",
                                 .limits = {0, kWidestSpread},
                                 .help = "What each shot adds to the spread.",
                                 .since = 3}),
      parameter(&Weapon::maxSpread, {.key = "maxSpread",
                                     .label = "Max Spread",
                                     .unit = "°",
                                     .limits = {0, kWidestSpread},
                                     .help = "Bloom stops here.",
                                     .since = 3}),
      parameter(&Weapon::recovery, {.key = "recovery",
                                    .label = "Recovery",
                                    .unit = "°/s",
                                    .limits = {0, 1e6},
                                    .help = "How fast the spread shrinks back between shots.",
                                    .since = 3}),
      parameter(&Weapon::chargeTime,
                {.key = "chargeTime",
                 .label = "Charge Time",
                 .limits = {0, 1e6},
                 .help = "A wait before each shot, or before each burst if it fires bursts.",
                 .dimension = Dimension::Time,
                 .since = 3}),
      parameter(
          &Weapon::reloadStarts,
          {.key = "reloadStarts",
           .label = "Reload Starts",
           .help =
               "At the last shot, the longer of the reload and the usual gap counts. After the gap, both do.",
           .since = 3}),
      parameter(&Weapon::armorPenetration, {.key = "armorPenetration",
                                            .label = "Armour Penetration",
                                            .limits = {0, 1},
                                            .ratio = true,
                                            .help = "The share of both kinds of armour that it ignores.",
                                            .since = 3}),
      parameter(&Weapon::blast,
                {.key = "blast",
                 .label = "Blast",
                 .help = "Each pellet that hits adds this explosion's damage at distance 0. Default: none.",
                 .since = 3}),
  };
};

struct Enemy {
  double health = 100;
  double armor = 0;
  double flatArmor = 0;
  std::optional<double> width = std::nullopt;
  std::optional<double> height = std::nullopt;
  std::optional<double> headSize = std::nullopt;
};

template <>
struct Parameters<Enemy> {
  static constexpr std::string_view name = "Enemy";
  static constexpr std::tuple rows{
      parameter(&Enemy::health, {.key = "health",
                                 .label = "Health",
                                 .limits = kPositive,
                                 .slider = {1, 500, 1},
                                 .help = "The damage that kills it."}),
      parameter(&Enemy::armor, {.key = "armor",
                                .label = "Armour",
                                .limits = {0, 1},
                                .slider = {0, 1, 0.01},
                                .ratio = true,
                                .help = "The share of each pellet's damage that is lost."}),
      parameter(&Enemy::flatArmor, {.key = "flatArmor",
                                    .label = "Flat Armour",
                                    .limits = kNotNegative,
                                    .help = "Then taken off each pellet, down to 0."}),
      parameter(&Enemy::width, {.key = "width",
                                .label = "Width",
                                .limits = {1e-6, kLargestCoordinate},
                                .help = "Of its body, which is a rectangle. Default: 0.6 m.",
                                .dimension = Dimension::Length,
                                .since = 3}),
      parameter(&Enemy::height, {.key = "height",
                                 .label = "Height",
                                 .limits = {1e-6, kLargestCoordinate},
                                 .help = "With its head. Default: 1.8 m.",
                                 .dimension = Dimension::Length,
                                 .since = 3}),
      parameter(&Enemy::headSize,
                {.key = "headSize",
                 .label = "Head Size",
                 .limits = {0, kLargestCoordinate},
                 .help = "The side of the square on top of its body, or 0 for no head. Default: 0.25 m.",
                 .dimension = Dimension::Length,
                 .since = 3}),
  };
};

struct Fight {
  double distance = 0;
  std::optional<double> tickRate = std::nullopt;
  double accuracy = 1;
  double headshotShare = 0;
  Engine engine = Engine::Ideal;
  std::optional<double> missDistance = std::nullopt;
};

template <>
struct Parameters<Fight> {
  static constexpr std::string_view name = "Fight";
  static constexpr std::tuple rows{
      parameter(&Fight::distance, {.key = "distance",
                                   .label = "Distance",
                                   .limits = {0, kLargestCoordinate},
                                   .slider = {0, 100, 0.5},
                                   .help = "From the weapon to the enemy.",
                                   .dimension = Dimension::Length}),
      parameter(&Fight::tickRate,
                {.key = "tickRate",
                 .label = "Tick Rate",
                 .unit = "Hz",
                 .limits = {1, 10'000},
                 .help = "Each gap between shots is rounded up to whole ticks. Default: no rounding."}),
      parameter(&Fight::accuracy,
                {.key = "accuracy",
                 .label = "Accuracy",
                 .limits = {0, 1},
                 .slider = {0.05, 1, 0.01},
                 .ratio = true,
                 .help = "The chance that a shot is aimed at the enemy. Spread can still make it miss."}),
      parameter(&Fight::headshotShare, {.key = "headshotShare",
                                        .label = "Headshot Share",
                                        .limits = {0, 1},
                                        .slider = {0, 1, 0.01},
                                        .ratio = true,
                                        .help = "The share of those shots that is aimed at the head."}),
      unitsParameter(&Fight::engine),
      parameter(
          &Fight::missDistance,
          {.key = "missDistance",
           .label = "Miss Distance",
           .limits = {0, kLargestCoordinate},
           .help =
               "A pellet that misses does its blast's damage at this distance. Default: misses do nothing.",
           .dimension = Dimension::Length,
           .since = 3}),
  };
};

/// Past this many shots on average, a fight with misses or headshots gets no distribution.
inline constexpr int kMostChancyShots = 10'000;
/// A fight with spread also gets no distribution if the enemy can survive more combinations of body and head
/// hits than this.
inline constexpr int kMostHitStates = 1'000'000;

struct TimeToKill {
  /// The damage of one body shot, with all pellets and after armour.
  double damagePerShot = 0;
  /// Body shots without a miss, and the time until the last lands. The first is fired at 0, or after its
  /// charge.
  double shots = 0;
  double time = 0;
  /// The shots that it takes if all are headshots; absent if those do no damage.
  std::optional<double> headshots;
  /// A magazine's damage over its whole cycle.
  double sustainedDps = 0;
  /// The fire rate after rounding to ticks, and with the charge if each shot has one.
  double realFireRate = 0;
  /// With misses, spread and headshots: the mean, and the earliest time with a 90% chance.
  std::optional<double> expectedTime;
  std::optional<double> time90;
  std::vector<Warning> warnings;
  /// The chance that one pellet of the first shot hits the enemy, when the shot is aimed at the body.
  double hitChance = 1;
  /// Absent when `expectedTime` is.
  std::optional<double> expectedShots = std::nullopt;
};

/// `Unreachable` if body shots can't kill.
Result<TimeToKill> timeToKill(const Weapon& weapon, const Enemy& enemy = {}, const Fight& fight = {});

} // namespace hitlab
