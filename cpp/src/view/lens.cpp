#include "view/lens.hpp"

#include "math/axes.hpp"
#include "math/vector_math.hpp"

namespace hitlab {

Lens::Lens(const Camera& camera)
    : perspective(camera.projection == Projection::Perspective), middle{camera.width / 2, camera.height / 2},
      scale(middle.y * cosDegrees(camera.fieldOfView / 2) / sinDegrees(camera.fieldOfView / 2) /
            (perspective ? 1 : camera.distance)),
      near(camera.distance / 100) {
  const double flatElevation = camera.projection == Projection::Top ? 90 : 0;
  const double elevation = perspective ? camera.elevation : flatElevation;
  const double flatAzimuth = camera.projection == Projection::Side ? camera.bearing : 0;
  const double azimuth = perspective ? camera.azimuth : flatAzimuth;
  const Vec3 across{cosDegrees(azimuth), 0, -sinDegrees(azimuth)};
  const Vec3 back = cosDegrees(elevation) * cross(across, {0, 1, 0}) + Vec3{0, sinDegrees(elevation), 0};
  const Axes axes(camera.up, camera.handedness == Handedness::Left);
  right = axes.fromView(across);
  upward = axes.fromView(cross(back, across));
  ahead = axes.fromView(-back);
  // A parallel view stands far back, so that zooming in doesn't put it inside the scene.
  eye = camera.focus - (perspective ? 1 : 1000) * camera.distance * ahead;
}

ScreenPoint Lens::toPixel(Vec3 own) const {
  const double factor = perspective ? scale / own.z : scale;
  return {middle.x + factor * own.x, middle.y - factor * own.y};
}

ScreenRay Lens::rayThrough(ScreenPoint pixel) const {
  const Vec3 aside = ((pixel.x - middle.x) * right + (middle.y - pixel.y) * upward) / scale;
  return perspective ? ScreenRay{eye, directionOr(ahead + aside, ahead)} : ScreenRay{eye + aside, ahead};
}

} // namespace hitlab
