// A user's program that includes every public header, and names each function and field that this release
// added. Structs are filled by position, so a field that moves changes a result. It prints the line of each
// check that fails.

#include <array>
#include <cmath>
#include <cstdio>
#include <source_location>

#include "hitlab/aim.hpp"
#include "hitlab/aim_analysis.hpp"
#include "hitlab/aim_in_scene.hpp"
#include "hitlab/batch.hpp"
#include "hitlab/bounce.hpp"
#include "hitlab/camera.hpp"
#include "hitlab/damage_point.hpp"
#include "hitlab/detonate.hpp"
#include "hitlab/engine.hpp"
#include "hitlab/explosion.hpp"
#include "hitlab/explosion_goals.hpp"
#include "hitlab/explosion_in_scene.hpp"
#include "hitlab/flight_fit.hpp"
#include "hitlab/geometry.hpp"
#include "hitlab/hitlab.hpp"
#include "hitlab/impact.hpp"
#include "hitlab/impact_goals.hpp"
#include "hitlab/impulse.hpp"
#include "hitlab/jump.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/range_table.hpp"
#include "hitlab/result.hpp"
#include "hitlab/scene.hpp"
#include "hitlab/trajectory.hpp"
#include "hitlab/vec3.hpp"
#include "hitlab/weapon.hpp"
#include "hitlab/weapon_goals.hpp"

using namespace hitlab;

namespace {

void check(bool holds, std::source_location where = std::source_location::current()) {
  if (!holds) std::printf("line %u\n", static_cast<unsigned>(where.line()));
}

bool near(std::optional<double> value, double expected) {
  return value && std::abs(*value - expected) < 1e-6;
}

bool near(std::optional<Vec3> value, Vec3 expected) {
  return value && length(*value - expected) < 1e-6;
}

template <class... Values>
constexpr bool countFrom(int first, Values... values) {
  return ((static_cast<int>(values) == first++) && ...);
}

static_assert(countFrom(16, Engine::Matter, Engine::Phaser, Engine::Avian, Engine::GameMaker,
                        Engine::UnrealChaos, Engine::MinecraftArrow));
static_assert(countFrom(4, StepOrder::GravityMoveDamp, StepOrder::DampMoveGravity, StepOrder::MoveGravityDamp,
                        StepOrder::MoveDampGravity, StepOrder::Verlet));
static_assert(countFrom(5, DampingRule::SharePerTick, DampingRule::LinearPerFrame,
                        DampingRule::KeptPerSecond));
static_assert(countFrom(0, Dimension::None, Dimension::Length, Dimension::PerLength, Dimension::Speed,
                        Dimension::Acceleration, Dimension::Time, Dimension::Direction, Dimension::Force));
static_assert(countFrom(0, VelocityPer::Second, VelocityPer::SixtiethOfSecond, VelocityPer::Tick));
static_assert(countFrom(0, Falloff::Linear, Falloff::Exponential, Falloff::Curve, Falloff::Steps));
static_assert(countFrom(0, Motion::Body, Motion::Script) && countFrom(0, Contact::Script, Contact::Ball));
static_assert(countFrom(0, WeaponSetting::Damage, WeaponSetting::FireRate));
static_assert(countFrom(3, ExplosionModel::Curve));

void declarations() {
  check(kMostTicks >= 100'000 && kMostRangeRows >= 200 && kMostBounces >= 1000 && kMostFuseTicks >= 20'000);
  check(kMostDamagePoints >= 64 && kMostLogSamples >= 300'000 && kMostChancyShots >= 10'000);
  check(kLongestName >= 60 && kBlock.metres == 1);
  const ReadCondition either{"mode", {"fixed", "speed"}, false};
  const ParameterInfo info{
      "key", "Label", "", {}, {}, false, "Help", Dimension::Speed, {either}, settingIsNot("up", "z"), true};
  check(info.dimension == Dimension::Speed && info.readWhen[0].key == "mode" && info.orWhen.negated);
  check(info.addedLater && settingIs("mode", "fixed", "speed").choices == either.choices);
  check(parameter(&AimInput::speed, info).info.unit == "m/s");
  check(unitsParameter(&Fight::engine).info.key == "engine");

  // clang-format off
  const EngineProfile own{"own", "Own", StepOrder::Verlet, 2, DampingRule::None, 3, 4, 5, UpAxis::Z, kStud, true,
                          2, 6, 7, Evidence::Source, "Note", "luau", {0, 0, -1}, "a part", VelocityPer::Tick};
  // clang-format on
  check(own.language == "luau" && own.forward.z == -1 && own.body == "a part");
  check(own.velocityPer == VelocityPer::Tick && scripted(own).order == StepOrder::GravityDampMove);
}

void impacts() {
  const ImpactInput input{500, 20, 60, 0.8, 3, 10, Engine::Unreal};
  check(input.engine == Engine::Unreal && near(impact(input)->force, 15.75));
  // A caller may have kept the tick rate in a plain number, or taken its address.
  const ImpulseInput push;
  const double* tickRate = &push.tickRate;
  check(*tickRate == 50 && engineImpulse(push)->force == 500);
}

void explosions() {
  // clang-format off
  const ExplosionInput drawn{ExplosionModel::Curve, 4, 100, 10, 20, 0, Tail::Smooth, 1, 0, 2, 0, 1, 0,
                             Engine::Unity, {{2, 100}, {6, 0}}};
  // clang-format on
  check(drawn.engine == Engine::Unity && drawn.points.at(1).distance == 6);
  check(near(explosion(drawn)->damage, 50) && blastDamage(drawn, {}, {})->warnings.empty());
  const StandingTarget target{{4, 0, 0}, 0.5, 2, 50};
  const Detonation detonation{{}, 500, 3, {target}};
  check(target.position.x == 4 && target.width == 0.5 && target.height == 2 && target.mass == 50);
  check(detonation.blast == Vec3{} && detonation.impulse == 500 && detonation.lift == 3);
  const Blows blows = *detonate(drawn, {}, detonation);
  const TargetBlow blow = blows.targets.at(0);
  check(blow.distance == 4 && blow.exposure == 1 && near(blow.damage, 50) && blows.warnings.empty());
  check(near(blow.impulse, {200, 150, 0}) && near(blow.velocityChange, {4, 3, 0}));
  check(near(blow.thrown, 2 * 3 * 4 / 9.81));
}

void flights() {
  // clang-format off
  const AimInput every{Engine::Jolt, AimMode::Time, 20, 45, 6, 2, 12, {20, 0, 0}, {}, {}, {}, 10, 60, 0, UpAxis::Y,
                       Vec3{1, 0, 0}, Motion::Script, StepOrder::Verlet, 3, DampingRule::Linear, 90, 0.01,
                       {1, 0, 0}, {0, 0, 2}, {3, 0, 0}, 0.5, 0.1};
  // clang-format on
  check(every.motion == Motion::Script && every.order == StepOrder::Verlet && every.subSteps == 3);
  check(every.dampingRule == DampingRule::Linear && every.speedCap == 90 && every.drag == 0.01);
  check(every.wind.x == 1 && every.acceleration.z == 2 && every.targetAcceleration.x == 3);
  check(every.barrelLength == 0.5 && every.radius == 0.1 && near(aim(every)->shots.at(0).miss, 0));

  const AimInput input{.mode = AimMode::Time, .apex = 5, .time = 2, .target = {20, 0, 0}, .gravity = 10};
  check(trajectory(input)->warnings.empty() && flightState(input)->warnings.empty());
  check(textbookAim(input)->warnings.empty() && reach(input)->warnings.empty());
  check(pathHit(input, {})->warnings.empty() && clearApex(input, {})->warnings.empty());
  const GravityFit jump = *fitGravity(input);
  check(near(jump.gravity, 10) && near(jump.velocity, {10, 10, 0}) && jump.warnings.empty());

  const RangeOptions options{10, 30, 5, 20};
  check(options.from == 10 && options.to == 30 && options.step == 5 && options.zero == 20);
  const RangeTable table = *rangeTable(input, options);
  const RangeRow& row = table.rows.at(0);
  const RangeArc arc = table.rows.at(2).arcs.at(0);
  check(table.zero == 20 && table.warnings.empty() && row.distance == 10);
  check(near(row.drop, -5) && near(row.drift, 0) && near(arc.pitch, 45) && arc.time == 2);
  check(near(arc.yaw, 90) && near(arc.speed, arc.impactSpeed));

  std::vector<Warning> warnings;
  std::array<double, 3> velocity{};
  std::array<double, 1> time{};
  std::array<std::uint8_t, 1> reachable{};
  const AimBatch batch{velocity, time, reachable, &warnings};
  check(!aimBatch({.wind = {1, 0, 0}}, std::array{20.0, 0.0, 0.0}, batch, 0) && warnings.size() == 1);
}

void grenades() {
  const BounceOptions options{Vec3{10, 0, 0}, 1.5, Contact::Script, 0.5, 0.2, 0.1};
  check(options.velocity && options.fuse == 1.5 && options.contact == Contact::Script);
  check(options.restitution == 0.5 && options.friction == 0.2 && options.restSpeed == 0.1);
  const BouncingFlight flight = *bounce({.origin = {0, 5, 0}, .gravity = 10}, {.ground = 0}, options);
  const Bounce first = flight.bounces.at(0);
  const BouncePoint start = flight.points.at(0);
  check(near(first.time, 1) && near(first.point, {10, 0, 0}) && first.normal.y == 1 && !first.object);
  check(near(first.velocity, {8, 5, 0}) && start.time == 0 && start.position.y == 5);
  check(near(flight.position, {14, 1.25, 0}) && near(flight.velocity, {8, 0, 0}));
  check(!flight.resting && flight.warnings.empty());
}

bool holds(const SettingValue& value, double expected) {
  const double* number = std::get_if<double>(&value);
  return number != nullptr && *number == expected;
}

void recordedFlights() {
  std::vector<double> samples;
  for (int tick = 0; tick <= 60; ++tick) {
    const double time = tick / 60.0;
    samples.insert(samples.end(), {time, 10 * time, 10 * time - 6 * time * time, 0});
  }
  const FlightFit fit = *fitFlight({}, RecordedLaunch{Vec3{10, 10, 0}}, samples);
  const SettingChange& change = fit.changes.at(0);
  check(near(fit.input.gravity, 12) && change.field == "gravity" && holds(change.from, 9.81));
  check(holds(change.to, 12) && fit.worstError < 1e-6 && fit.believedError > 1);
  check(near(fit.start, {}) && near(fit.velocity, {10, 10, 0}) && near(fit.time, 1) && fit.rounding >= 0);
  check(!fit.collision && fit.warnings.empty());
}

void weapons() {
  const Weapon rifle{30, 600, 1, 2, Falloff::Linear, 10, 30, 10, 0.9, 5, {{1, 2}}, 1, 0, 20, 2, 100, 80};
  check(rifle.damage == 30 && rifle.fireRate == 600 && rifle.pellets == 1 && rifle.headshotMultiplier == 2);
  check(rifle.falloff == Falloff::Linear && rifle.falloffStart == 10 && rifle.falloffEnd == 30);
  check(rifle.minDamage == 10 && rifle.rangeModifier == 0.9 && rifle.rangeStep == 5);
  check(rifle.points.size() == 1 && rifle.burst == 1 && rifle.burstDelay == 0 && rifle.magazine == 20);
  check(rifle.reloadTime == 2 && rifle.projectileSpeed == 100 && rifle.maxRange == 80);
  const Enemy enemy{90, 0.25, 2.5};
  const Fight fight{10, 60, 0.5, 0, Engine::Unity};
  check(enemy.health == 90 && enemy.armor == 0.25 && enemy.flatArmor == 2.5 && fight.distance == 10);
  check(fight.tickRate == 60 && fight.accuracy == 0.5 && fight.headshotShare == 0);
  check(fight.engine == Engine::Unity);

  const TimeToKill kill = *timeToKill(rifle, enemy, fight);
  check(kill.damagePerShot == 20 && kill.shots == 5 && near(kill.time, 0.5) && kill.headshots == 3);
  check(near(kill.sustainedDps, 400 / 3.9) && near(kill.realFireRate, 600) && kill.warnings.empty());
  check(kill.expectedTime > 1 && near(kill.time90, 1.4));
  const KillRanges ranges = *killRanges(rifle, enemy, fight);
  const KillRange nearest = ranges.ranges.at(0);
  check(nearest.shots == 5 && nearest.from == 0 && near(nearest.to, 38.0 / 3) && near(nearest.time, 0.4));
  const KillChances chances = *killChances(rifle, enemy, fight);
  const KillChance luckiest = chances.points.at(0);
  check(luckiest.shots == 5 && near(luckiest.time, 0.5) && near(luckiest.chance, 1.0 / 32));
  const KillGoal goal{WeaponSetting::Damage, 3, 1};
  const WeaponFit fit = *fitWeapon(rifle, enemy, fight, goal);
  check(goal.solveFor == WeaponSetting::Damage && goal.wantedShots == 3 && goal.wantedTime == 1);
  check(near(fit.value, 43.3334) && fit.weapon.damage == fit.value && ranges.warnings.empty());
}

void scenes() {
  const SceneObject crate{Shape::Box, {0, 1, 0}, {2, 2, 2}, 0.5, "Crate"};
  // clang-format off
  const Camera camera{Projection::Perspective, {}, 30, 1, 20, 40, 800, 600, UpAxis::Y, Handedness::Left, 15};
  // clang-format on
  const SceneView view = *viewScene(camera, {.objects = {crate}, .ground = 0});
  check(crate.name == "Crate" && camera.bearing == 15 && !view.floor.empty() && !view.shadows.empty());
}

} // namespace

int main() {
  declarations();
  impacts();
  explosions();
  flights();
  grenades();
  recordedFlights();
  weapons();
  scenes();
  std::puts("done");
}
