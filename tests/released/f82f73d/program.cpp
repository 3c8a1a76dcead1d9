// A user's program that names every public header, function and field. Structs are filled by position, so a
// field that moves changes a result. It prints the line of each check that fails.

#include <array>
#include <cmath>
#include <cstdio>
#include <source_location>

#include "hitlab/aim.hpp"
#include "hitlab/aim_analysis.hpp"
#include "hitlab/aim_in_scene.hpp"
#include "hitlab/batch.hpp"
#include "hitlab/camera.hpp"
#include "hitlab/engine.hpp"
#include "hitlab/explosion.hpp"
#include "hitlab/explosion_goals.hpp"
#include "hitlab/explosion_in_scene.hpp"
#include "hitlab/geometry.hpp"
#include "hitlab/hitlab.hpp"
#include "hitlab/impact.hpp"
#include "hitlab/impact_goals.hpp"
#include "hitlab/impulse.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"
#include "hitlab/scene.hpp"
#include "hitlab/trajectory.hpp"
#include "hitlab/vec3.hpp"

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
constexpr bool inOrder(Values... values) {
  int index = 0;
  return ((static_cast<int>(values) == index++) && ...);
}

static_assert(inOrder(ErrorCode::InvalidInput, ErrorCode::Unreachable));
static_assert(inOrder(AimMode::Fixed, AimMode::Angle, AimMode::Speed, AimMode::Apex, AimMode::Time,
                      AimMode::LateralSpeed, AimMode::LeastSpeed));
static_assert(inOrder(Engine::Ideal, Engine::Unity, Engine::Unity2d, Engine::Unreal, Engine::Godot,
                      Engine::Godot2d, Engine::Roblox, Engine::Cocos, Engine::Rapier, Engine::Jolt,
                      Engine::Havok, Engine::PhysX, Engine::Bullet, Engine::Cannon, Engine::Box2d,
                      Engine::Box2d3));
static_assert(inOrder(StepOrder::Continuous, StepOrder::GravityDampMove, StepOrder::DampGravityMove,
                      StepOrder::SubStepsThenDamp));
static_assert(inOrder(DampingRule::None, DampingRule::Exponential, DampingRule::Reciprocal,
                      DampingRule::Linear, DampingRule::SharePerSecond));
static_assert(inOrder(Evidence::Definition, Evidence::Flown, Evidence::Source, Evidence::Inferred));
static_assert(inOrder(UpAxis::Y, UpAxis::Z, UpAxis::NegativeY));
static_assert(inOrder(Arc::Low, Arc::Second, Arc::Third, Arc::High));
static_assert(inOrder(ExplosionModel::Gaussian, ExplosionModel::Radial, ExplosionModel::InverseSquare));
static_assert(inOrder(Tail::Smooth, Tail::Restart, Tail::Cut));
static_assert(inOrder(Shape::Box, Shape::Sphere) && inOrder(Handedness::Right, Handedness::Left));
static_assert(inOrder(Projection::Perspective, Projection::Side, Projection::Top));
static_assert(kIsOptional<std::optional<int>> && kIsList<std::vector<int>>);

void declarations() {
  check(kPositive.min == kSmallest && kNotNegative.max == kLargest && kAnySign.min == -kLargest);
  check(kCoordinate.max == kLargestCoordinate && kLongestFlight >= 1e8 && kMostBatchItems >= 10'000'000);
  check(kMostTrajectoryPoints >= 2000 && kMostSceneObjects >= 256 && kMostScreenPoints >= 100000);
  const ParameterInfo info{"key", "Label", "m", Limits{0, 1}, Slider{0, 1, 0.5}, true, "Help"};
  const Parameter<ImpactInput, double> row = parameter(&ImpactInput::mass, info);
  check(row.member == &ImpactInput::mass && row.info.key == "key" && row.info.label == "Label");
  check(row.info.unit == "m" && row.info.slider.step == 0.5 && row.info.ratio && row.info.help == "Help");
  std::string units;
  forEachParameter<AimInput>([&](const auto& each) { units += each.info.unit; });
  check(units.starts_with("m/sDegreesmsm/smmm/sm/sm/s²Hz") && Parameters<AimInput>::name == "AimInput");
  const Rule rule = RowOf<ImpactInput, 1>::rule;
  check(rule.key == "mass" && rule.label == "Target Mass" && rule.limits.min == kSmallest);
  check(withRows<ImpactInput>([](auto... rows) { return sizeof...(rows); }) >= 6);
  const Choice choice = Choices<Engine>::list[9];
  check(choice.key == "jolt" && choice.label == "Jolt" && Choices<Tail>::name == "Tail");

  const EngineProfile own{
      "own", "Own", StepOrder::Continuous, 2,     DampingRule::None, 3, 4, 5, UpAxis::Z, kStud, true, 2,
      6,     7,     Evidence::Source,      "Note"};
  check(own.key == "own" && own.label == "Own" && own.order == StepOrder::Continuous && own.subSteps == 2);
  check(own.dampingRule == DampingRule::None && own.damping == 3 && own.tickRate == 4 && own.gravity == 5);
  check(own.up == UpAxis::Z && own.unit.symbol == "stud" && own.leftHanded && own.dimensions == 2);
  check(own.speedCap == 6 && own.stepCap == 7 && own.evidence == Evidence::Source && own.note == "Note");
  const LengthUnit unit = profileOf(Engine::Unreal).unit;
  check(unit.metres == kCentimetre.metres && kPixel.metres == 0.01 &&
        kEngines[0].unit.metres == kMetre.metres);
}

void impacts() {
  const ImpactInput input{500, 20, 60, 0.8, 3, 10};
  check(input.magnitude == 500 && input.mass == 20 && input.angle == 60 && input.restitution == 0.8);
  check(input.distance == 3 && input.maxDistance == 10);
  const Impact hit = *impact(input);
  check(near(hit.force, 15.75) && near(hit.impulse, 315) && near(hit.attenuation, 0.7) &&
        hit.warnings.empty());
  check(near(hit.effectiveMagnitude * hit.angleFactor * hit.restitutionFactor * hit.inverseMass, 15.75));
  const ImpactTable table = *impactTable(input);
  const ImpactTableRow& row = table.rows.at(table.currentRow);
  check(row.magnitude == 500 && near(row.forces.at(table.currentColumn), 15.75) && table.masses.at(2) == 20);
  const ImpactCurvePoint point = impactCurve(input, ImpactCurveOptions{.comparisonMass = 10})->points.at(60);
  check(point.angle == 60 && near(point.force, 15.75) && near(point.comparisonForce, 31.5));
  check(near(fitImpact(input, ForceGoal{.wantedForce = 31.5})->magnitude, 1000));
  const BreakingLimits limits = *breakingLimits(input, Breakable{.threshold = 15.75});
  check(near(limits.distance, 3) && near(limits.angle, 60));
  const ImpulseInput push{10, 5, 50, {1, 0, 0}, {0, 0.25, 0}};
  check(push.impulse == 10 && push.mass == 5 && push.tickRate == 50 && push.direction.x == 1 &&
        push.point.y > 0);
  const EngineImpulse forEngine = *engineImpulse(push);
  check(forEngine.impulse == 10 && forEngine.force == 500 && forEngine.velocityChange == 2);
  const ImpulseResponse response = *impulseResponse(push);
  check(near(response.velocityChange, {2, 0, 0}) && near(response.angularVelocityChange, {0, 0, -3}));

  const Result<ImpactFit> refused = fitImpact({.angle = 90});
  const Error& error = refused.error();
  check(!refused.ok() && error.code == ErrorCode::Unreachable && error.field == "angle" && error.limit == 90);
  const Warning warning = impact({.distance = 60})->warnings.at(0);
  check(!error.message.empty() && !error.suggestion && warning.code == "ray-spent" &&
        !warning.message.empty());
}

void explosions() {
  const ExplosionInput input{ExplosionModel::Radial, 6, 100, 10, 7, 8, Tail::Cut, 9, 0.5, 2, 0, 1, 0};
  check(input.model == ExplosionModel::Radial && input.distance == 6 && input.maxDamage == 100);
  check(input.maxDistance == 10 && input.sigma == 7 && input.mu == 8 && input.tail == Tail::Cut);
  check(input.falloff == 9 && input.cutoff == 0.5 && input.innerRadius == 2 && input.exponent == 1);
  check(input.minDamage + input.targetRadius == 0);
  const Explosion blast = *explosion(input);
  check(near(blast.damage, 50) && blast.warnings.empty());
  const ExplosionCurve curve = *explosionCurve(input);
  check(curve.edge == 10 && near(curve.reach, 9.96) && curve.points.at(0).damage == 100);
  const ExplosionTable table = *explosionTable(input);
  const DamagePoint current = table.rows.at(table.currentRow);
  check(current.distance == 6);
  const HitsToKill kills = *hitsToKill(input, KillOptions{.health = 100, .mostHits = 2});
  const KillBand band = kills.bands.at(1);
  check(kills.hits == 2 && kills.damageDecimals == 2 && near(kills.lethalRadius, 2));
  check(band.hits == 2 && near(band.from, 2) && near(band.to, 6));
  const ExplosionFit fit = *fitExplosion(input, DamageGoal{.wantedDamage = 25, .wantedDistance = 6});
  check(fit.field == "exponent" && near(fit.value, 2));
  const BlastLayout layout{.blast = {}, .targets = {BlastTarget{.position = {6, 0, 0}, .width = 1}}};
  const BlastDamage damaged = *blastDamage(input, {}, layout);
  const TargetDamage target = damaged.targets.at(0);
  check(target.distance == 6 && target.exposure == 1 && near(target.damage, 50));
  const MapArea area{.blast = {}, .from = {5, 0, -1}, .to = {7, 0, 1}, .columns = 1, .rows = 1};
  const DamageMap map = *damageMap(input, {}, area);
  check(near(map.damage.at(0), 50));
  std::array numbers{6.0};
  check(!explosionBatch(input, numbers, numbers, 0) && near(numbers[0], 50));
}

void flights() {
  const AimInput input{Engine::Ideal, AimMode::Time, 20, 45, 6, 2, 12, {20, 0, 0}, {}, {}, {}, 10, 60, 0,
                       UpAxis::Y,     Vec3{1, 0, 0}};
  check(input.engine == Engine::Ideal && input.mode == AimMode::Time && input.speed == 20 &&
        input.pitch == 45);
  check(input.apex == 6 && input.time == 2 && input.lateralSpeed == 12 && input.target.x == 20);
  check(input.origin + input.targetVelocity + input.shooterVelocity == Vec3{} && input.gravity == 10);
  check(input.tickRate == 60 && input.damping == 0 && input.up == UpAxis::Y &&
        near(input.forward, {1, 0, 0}));
  const Aim aimed = *aim(input);
  const Shot shot = aimed.shots.at(0);
  check(near(shot.velocity, {10, 10, 0}) && near(shot.muzzleVelocity, shot.velocity) &&
        aimed.warnings.empty());
  check(near(shot.speed, shot.impactSpeed) && near(shot.pitch, -shot.impactAngle) && shot.yaw == 0);
  check(shot.time == 2 && near(shot.apex, 5) && near(shot.apexTime, 1) && near(shot.apexPoint, {10, 5, 0}));
  check(near(shot.miss, 0) && near(shot.hitPoint, input.target) && ShotChoice{}.arc == Arc::High);
  const Trajectory path = *trajectory(input, Launch{.velocity = shot.velocity, .time = 2, .count = 3});
  const TrajectoryPoint top = path.points.at(1);
  const Quaternion turn = top.orientation;
  check(top.time == 1 && near(top.position, {10, 5, 0}) && near(top.velocity, {top.speed, top.pitch, 0}));
  check(near(turn.w, 1) && near(Vec3{turn.x, turn.y, turn.z}, {}));
  const FlightState state = *flightState(input);
  check(near(state.shot.position, state.target));
  const TextbookAim textbook = *textbookAim(input);
  const TextbookShot plain = textbook.shots.at(0);
  check(near(plain.velocity, shot.velocity) && near(plain.time, 2) && near(plain.miss, 0));
  check(near(plain.missPoint, plain.targetPoint) && near(plain.landingTime, 2) && near(plain.shortfall, 0));
  const Reach reached = *reach(input);
  check(near(reached.maxRange, 40) && near(reached.bestPitch, 45) && near(reached.maxRangePoint, {40, 0, 0}));
  check(near(reached.envelope.at(0), {0, 20, 0}) && near(plain.landingPoint, input.target));
  const FlightCoefficients law = *flightLaw(input);
  check(law.gravity == 10 && law.up == UpAxis::Y && !law.tickRate && law.decayRate == 0 && !law.stopsDead);
  check(law.launchPerCoast == 1 && law.gravityPerFall == 1 && law.gravityPerCoast == 0);
  const ConvertOptions options{.engine = Engine::Unreal, .up = UpAxis::Z};
  const ConvertedAim converted = *convertAim(input, options);
  const ConvertedScene moved = *convertScene(input, {.ground = 1}, options);
  check(near(converted.input.target, {2000, 0, 0}) && near(moved.scene.ground, 100));
  const PathHit hit = *pathHit(input, {.objects = {{.center = {10, 5, 0}}}});
  check(hit.hit && hit.blocked && near(hit.time, 0.95) && near(hit.point.x, 9.5) && hit.normal.x == -1);
  const ClearApex lob = *clearApex(input, {});
  check(hit.object == 0 && near(lob.apex, 0.4));
  std::array<double, 3> velocity{};
  std::array<double, 1> time{};
  std::array<std::uint8_t, 1> reachable{};
  const AimBatch batch{.velocity = velocity, .time = time, .reachable = reachable};
  check(!aimBatch(input, std::array{20.0, 0.0, 0.0}, batch, 0) && near(velocity[1], 10) && reachable[0] == 1);
}

void scenes() {
  const SceneObject ball{.shape = Shape::Sphere, .center = {5, 0, 0}, .size = {}, .radius = 1};
  const Scene scene{.objects = {ball}, .ground = -1, .up = UpAxis::Y};
  const RayHit hit = *raycast(scene, Ray{.origin = {}, .direction = {2, 0, 0}, .maxDistance = 9});
  check(hit.hit && near(hit.point, {4, 0, 0}) && hit.distance == 4 && hit.angle == 0 && hit.object == 0);
  check(dot(hit.normal, -hit.point / 2) == 2 && cross({1, 0, 0}, 2 * Vec3{0, 1, 0}).z == 2);
  const PlaneProjection flat = *projectOnPlane(PlaneInput{.vector = {1, 2, 3}, .normal = {0, 1, 0}});
  const SignedAngle turn = *signedAngle(AngleInput{.from = {0, 0, 1}, .to = {1, 0, 0}, .axis = {0, 1, 0}});
  check(near(flat.vector, {1, 0, 3}) && near(turn.angle, 90));
  const CursorFrame frame = *cursorFrame(CursorInput{.point = {0, 0, 1}, .normal = {0, 1, 0}, .origin = {}});
  check(near(frame.side, cross(frame.up, frame.forward)) && near(frame.orientation.w, 1));
  const Camera camera{Projection::Perspective, ball.center, 30, 1, 20, 40, 800, 600, UpAxis::Y,
                      Handedness::Left};
  check(camera.projection == Projection::Perspective && camera.focus == ball.center && camera.distance == 30);
  check(camera.azimuth == 1 && camera.elevation == 20 && camera.fieldOfView == 40 && camera.width == 800);
  check(camera.height == 600 && camera.up == UpAxis::Y && camera.handedness == Handedness::Left);
  const ScreenRay ray = *screenRay(camera, ScreenPoint{.x = 400, .y = 300});
  const ScreenPoints points = *screenPoints(camera, {}, std::array{5.0, 0.0, 0.0});
  check(near(ray.origin + 30 * ray.direction, ball.center) && points.pixels.at(0) == 400);
  const SceneView view = *viewScene(camera, scene);
  const ScreenShape& face = view.faces.at(0);
  check(!view.grid.empty() && view.gridStep == 5 && !face.outline.empty() && face.object == 0 &&
        face.light > 0);
}

} // namespace

int main() {
  declarations();
  impacts();
  explosions();
  flights();
  scenes();
  std::puts("done");
}
