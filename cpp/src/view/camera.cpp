#include <algorithm>

#include "scene/solids.hpp"
#include "validation/validate.hpp"
#include "view/lens.hpp"

namespace hitlab {

Result<ScreenRay> screenRay(const Camera& camera, const ScreenPoint& point) {
  if (auto error = validate(camera, point)) return *error;
  return Lens(camera).rayThrough(point);
}

Result<ScreenPoints> screenPoints(const Camera& camera, const Scene& scene, std::span<const double> points) {
  if (auto error = validate(camera, scene)) return *error;
  if (auto error = validateItems(points, 3, kMostScreenPoints,
                                 {.key = "points", .label = "Points", .limits = kAnySign}))
    return *error;
  const Lens lens(camera);
  ScreenPoints result;
  result.pixels.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); i += 3) {
    const Vec3 point{points[i], points[i + 1], points[i + 2]};
    Vec3 own = lens.toOwnSpace(point);
    const bool behind = own.z < lens.near;
    own.z = std::max(own.z, lens.near);
    const ScreenPoint pixel = lens.toPixel(own);
    const ScreenRay ray = lens.rayThrough(pixel);
    // The margin keeps a point on a surface from hiding behind that surface.
    const bool hidden =
        isShadowed(scene, ray.origin, ray.direction, length(point - ray.origin) - lens.near / 4);
    const double sight = hidden ? 0 : 1;
    for (const double value : {pixel.x, pixel.y, behind ? -1 : sight})
      result.pixels.push_back(static_cast<float>(value));
  }
  return result;
}

} // namespace hitlab
