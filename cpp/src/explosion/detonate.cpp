#include "hitlab/detonate.hpp"

#include <algorithm>

#include "damage/blast.hpp"
#include "explosion/sight_line.hpp"
#include "flight/knockback.hpp"
#include "math/vector_math.hpp"
#include "scene/solids.hpp"
#include "scene/sweep.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// Each row is exact along its length, so a level edge of a shadow is placed to half a row.
constexpr int kRows = 200;

/// A blast that is meant to lie on a surface may have been rounded into it, and its damage would then pass
/// through.
Vec3 clearOfSurfaces(const Scene& scene, Vec3 blast) {
  for (const SceneObject& object : scene.objects) {
    const auto [distance, normal] = clearanceOf(object, blast);
    const double skin = 1000 * skinAt(object, blast);
    if (distance < 0 && distance > -skin) blast = blast + (skin - distance) * normal;
  }
  return blast;
}

/// Those that reach into the pyramid from the blast to a rectangle.
std::vector<SceneObject> objectsBefore(const Scene& scene, Vec3 blast, Vec3 middle, Vec3 side, Vec3 rise) {
  const Vec3 sight = middle - blast;
  const Vec3 facing = cross(side, rise);
  std::vector<Vec3> outwards{dot(facing, sight) < 0 ? -facing : facing, sight, -sight};
  for (const double sign : {-1.0, 1.0}) {
    for (const Vec3 normal : {cross(sight + sign * side, rise), cross(sight + sign * rise, side)})
      outwards.insert(outwards.end(), {normal, -normal});
  }
  std::vector<SceneObject> objects = scene.objects;
  std::erase_if(objects, [&](const SceneObject& object) {
    const Vec3 half = (boundsOf(object).high - boundsOf(object).low) / 2;
    return std::ranges::any_of(outwards, [&](Vec3 axis) {
      const double pyramid =
          std::max(0.0, dot(sight, axis) + std::abs(dot(side, axis)) + std::abs(dot(rise, axis)));
      const double extent = std::abs(half.x * axis.x) + std::abs(half.y * axis.y) + std::abs(half.z * axis.z);
      return dot(object.center - blast, axis) - extent > pyramid;
    });
  });
  return objects;
}

double exposureOf(const StandingTarget& target, const Scene& scene, Vec3 blast, Vec3 up) {
  const Vec3 across = cross(up, headingOr(target.position - blast, up, {1, 0, 0}));
  const std::vector<SceneObject> objects =
      objectsBefore(scene, blast, target.position, (target.width / 2) * across, (target.height / 2) * up);
  const double skin = 1000 * skinAt({}, blast);
  const auto isUnderground = [&](Vec3 point) {
    return scene.ground && dot(point, up) < *scene.ground - skin;
  };
  double lit = 0;
  for (int row = 0; row < kRows; ++row) {
    const Vec3 middle = target.position + (target.height * ((row + 0.5) / kRows - 0.5)) * up;
    if (isUnderground(middle) && !isUnderground(blast)) continue;
    const Vec3 sight = middle - blast;
    lit +=
        SightLine{blast, directionOr(sight, up), across, length(sight), target.width / 2}.exposure(objects);
  }
  return lit / kRows;
}

/// The first target that has kept a default which was meant in metres or kilograms.
std::vector<Warning> metricDefaultWarnings(const std::vector<StandingTarget>& targets,
                                           const EngineProfile& engine) {
  const StandingTarget usual;
  const bool inMetres = engine.unit.metres == 1;
  const bool inKilograms = engine.massUnit.kilograms == 1;
  for (const StandingTarget& target : targets) {
    const bool keepsSize = !inMetres && (target.width == usual.width || target.height == usual.height);
    if (!keepsSize && (inKilograms || target.mass != usual.mass)) continue;
    return {warning("metric-default",
                    {"Target ", static_cast<double>(&target - targets.data() + 1), " is ", target.width,
                     " by ", target.height, " ", engine.unit.symbol, ", with a mass of ", target.mass, " ",
                     engine.massUnit.symbol,
                     ". The defaults are in metres and kilograms, so give its width, height and mass."})};
  }
  return {};
}

} // namespace

Result<Blows> detonate(const ExplosionInput& input, const Scene& scene, const Detonation& detonation) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(scene, detonation)) return *error;
  const EngineProfile& engine = profileOf(input.engine);
  const Vec3 up = upVector(scene.up.value_or(engine.up));
  const Vec3 blast = clearOfSurfaces(scene, detonation.blast);
  const double most = maxDamageOf(input);
  const double gravity = detonation.gravity.value_or(engine.gravity);
  Blows blows{.warnings = risingDamageWarnings(input)};
  for (const Warning& metric : metricDefaultWarnings(detonation.targets, engine))
    blows.warnings.push_back(metric);
  for (const StandingTarget& target : detonation.targets) {
    const Vec3 offset = target.position - detonation.blast;
    TargetBlow blow{.distance = length(offset), .exposure = exposureOf(target, scene, blast, up)};
    blow.damage = blow.exposure * damageAt(input, blow.distance);
    const double share = most > kSmallest ? blow.damage / most : 0;
    // Adding zero turns -0 into 0.
    blow.impulse = (share * detonation.impulse) * directionOr(offset + detonation.lift * up, up) + Vec3{};
    blow.velocityChange = blow.impulse / target.mass;
    if (gravity > kSmallest) {
      blow.thrown = ThrownTarget::distanceInTheOpen(blow.velocityChange, up, gravity);
      blow.rise = ThrownTarget::riseInTheOpen(blow.velocityChange, up, gravity);
    }
    blows.targets.push_back(blow);
  }
  return blows;
}

} // namespace hitlab
