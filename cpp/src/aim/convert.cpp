#include <algorithm>

#include "aim/convert.hpp"
#include "flight/aim_rule.hpp"
#include "hitlab/aim_in_scene.hpp"
#include "math/axes.hpp"
#include "math/units.hpp"
#include "math/vector_math.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

/// How much faster all motion must be for arcs to keep their shape under the new default gravity.
double paceFactor(const EngineProfile& from, const EngineProfile& to) {
  if (from.gravity == 0 || to.gravity == 0) return 1;
  const double ratio = to.gravity * to.unit.metres / (from.gravity * from.unit.metres);
  // 9.8, 9.81 and 10 all mean Earth, and are no reason to touch a typed speed.
  return std::abs(ratio - 1) > 0.1 ? std::sqrt(ratio) : 1;
}

struct Conversion {
  Conversion(const AimInput& input, const EngineProfile& to, std::optional<UpAxis> up)
      : scale(profileOf(input.engine).unit.metres / to.unit.metres),
        pace(input.gravity ? 1 : paceFactor(profileOf(input.engine), to)),
        source(upAxisOf(input), profileOf(input.engine).leftHanded),
        destination(up.value_or(to.up), to.leftHanded), flat(to.dimensions == 2) {
    const Vec3 heading = headingOr(source.toView(input.target - input.origin), {0, 1, 0}, {1, 0, 0});
    right = heading.x < 0 ? -heading : heading;
  }

  // Adding zero turns -0 into 0.
  [[nodiscard]] Vec3 direction(Vec3 v) const { return destination.fromView(source.toView(v)) + Vec3{}; }

  [[nodiscard]] Vec3 vector(Vec3 v, double by) const {
    const Vec3 view = by * source.toView(v);
    return destination.fromView(flat ? Vec3{dot(view, right), view.y, 0} : view) + Vec3{};
  }

  [[nodiscard]] double factor(Dimension dimension) const {
    const UnitPowers powers = powersOf(dimension);
    return std::pow(scale, powers.length) * std::pow(pace, powers.pace);
  }

  template <class Value>
  void apply(Dimension dimension, Value& value) const {
    if constexpr (kIsOptional<Value>) {
      if (value) apply(dimension, *value);
    } else if constexpr (std::is_same_v<Value, Vec3>) {
      value = dimension == Dimension::Direction ? direction(value) : vector(value, factor(dimension));
    } else if constexpr (std::is_same_v<Value, double>) {
      value *= factor(dimension);
    }
  }

  double scale;
  double pace;
  Axes source;
  Axes destination;
  bool flat;
  /// The level direction that becomes a 2D engine's +X.
  Vec3 right;
};

} // namespace

Result<ConvertedAim> convertAim(const AimInput& input, const ConvertOptions& options) {
  if (auto error = validate(input, options)) return *error;
  const Conversion convert(input, profileOf(options.engine), options.up);
  AimInput converted = input;
  converted.engine = options.engine;
  converted.up = options.up;
  const double oldGravity = profileOf(input.engine).gravity;
  if (!input.gravity && oldGravity > 0 && profileOf(options.engine).gravity == 0)
    converted.gravity = oldGravity;
  forEachParameter<AimInput>(
      [&](const auto& row) { convert.apply(row.info.dimension, converted.*row.member); });
  return ConvertedAim{converted};
}

Result<ConversionPace> conversionPace(const AimInput& input, const ConvertOptions& options) {
  if (auto error = validate(input, options)) return *error;
  return ConversionPace{Conversion(input, profileOf(options.engine), options.up).pace};
}

Result<ConvertedScene> convertScene(const AimInput& input, const Scene& scene,
                                    const ConvertOptions& options) {
  if (auto error = validate(input, scene, options)) return *error;
  const Conversion convert(input, profileOf(options.engine), options.up);
  Scene converted{.objects = scene.objects};
  if (scene.ground) converted.ground = *scene.ground * convert.scale;
  for (SceneObject& object : converted.objects) {
    const Vec3 size = convert.scale * convert.direction(object.size);
    object.center = convert.vector(object.center, convert.scale);
    object.size = {std::abs(size.x), std::abs(size.y), std::abs(size.z)};
    object.radius *= convert.scale;
  }
  return ConvertedScene{converted};
}

} // namespace hitlab
