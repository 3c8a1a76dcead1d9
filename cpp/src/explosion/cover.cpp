#include <algorithm>

#include "damage/blast.hpp"
#include "explosion/level_shadows.hpp"
#include "explosion/obstacles.hpp"
#include "explosion/sight_line.hpp"
#include "math/vector_math.hpp"
#include "scene/sweep.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {

Result<BlastDamage> blastDamage(const ExplosionInput& input, const Scene& scene, const BlastLayout& layout) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(scene, layout)) return *error;
  const Vec3 up = upVector(scene.up.value_or(UpAxis::Y));
  const Scene obstacles = obstaclesTo(layout.blast, scene);
  BlastDamage result;
  for (const auto& [position, width] : layout.targets) {
    const Vec3 offset = flatten(position - layout.blast, up);
    const Vec3 ahead = directionOr(offset, {1, 0, 0});
    const double distance = length(offset);
    const double exposure =
        SightLine{layout.blast, ahead, cross(up, ahead), distance, width / 2}.exposure(obstacles.objects);
    result.targets.push_back({distance, exposure, exposure * damageAt(input, distance)});
    if (result.warnings.empty() && std::abs(dot(position - layout.blast, up)) > 1e-9 * distance) {
      result.warnings.push_back(
          warning("height-ignored", {"Target ", static_cast<double>(result.targets.size()),
                                     " is above or below the blast, and is taken to be level with it."}));
    }
  }
  // One stud is a likely width, but one centimetre or one pixel is a default that was meant in metres.
  const LengthUnit unit = profileOf(input.engine).unit;
  const double usual = BlastTarget{}.width;
  if (unit.metres < 0.1 && std::ranges::count(layout.targets, usual, &BlastTarget::width) > 0) {
    result.warnings.push_back(
        warning("metric-default", {"A target is ", usual, " ", unit.symbol,
                                   " wide. That default is in metres, so give its width."}));
  }
  return result;
}

Result<LevelShadows> levelShadows(const Scene& scene, const MapArea& area) {
  if (auto error = validate(scene, area)) return *error;
  const Vec3 up = upVector(scene.up.value_or(UpAxis::Y));
  const Vec3 blast = area.blast;
  const double far = 2 * (length(area.from - blast) + length(area.to - blast));
  LevelShadows result;
  for (const SceneObject& object : obstaclesTo(blast, scene).objects) {
    std::vector<Vec3> outline = outlineInPlane(object, blast, up);
    std::erase(outline, Vec3{});
    if (outline.empty() || clearanceOf(object, blast).distance < 0) continue;
    const Vec3 toCenter = flatten(object.center - blast, up);
    const auto [first, last] =
        std::ranges::minmax(outline, {}, [&](Vec3 sight) { return angleAbout(toCenter, sight, up); });
    const auto beyond = [&](Vec3 sight) { return blast + sight + far * directionOr(sight, {}); };
    // The two edges of a wide shadow run nearly opposite ways, and their ends alone would enclose little.
    const Vec3 depth =
        far *
        directionOr(flatten(toCenter, directionOr(directionOr(last, {}) - directionOr(first, {}), {})), {});
    result.shadows.push_back({{blast + first, beyond(first), beyond(first) + depth, beyond(last) + depth,
                               beyond(last), blast + last}});
  }
  return result;
}

} // namespace hitlab
