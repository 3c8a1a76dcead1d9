#include <algorithm>

#include "math/vector_math.hpp"
#include "scene/solids.hpp"
#include "validation/validate.hpp"
#include "view/lens.hpp"

namespace hitlab {
namespace {

/// Adds a polygon or a line, less what lies behind the near plane (Sutherland and Hodgman, 1974).
void addShape(const Lens& lens, std::span<const Vec3> corners, ScreenShape shape,
              std::vector<ScreenShape>& shapes) {
  const auto add = [&](Vec3 own) {
    own.z = std::max(own.z, lens.near);
    const ScreenPoint pixel = lens.toPixel(own);
    for (const double value : {pixel.x, pixel.y})
      shape.outline.push_back(static_cast<float>(value));
  };
  Vec3 from = lens.toOwnSpace(corners.back());
  for (const Vec3 corner : corners) {
    const Vec3 to = lens.toOwnSpace(corner);
    if ((from.z < lens.near) != (to.z < lens.near))
      add(from + ((lens.near - from.z) / (to.z - from.z)) * (to - from));
    if (to.z >= lens.near) add(to);
    from = to;
  }
  if (!shape.outline.empty()) shapes.push_back(std::move(shape));
}

Vec3 towardsEye(const Lens& lens, Vec3 point) {
  return lens.perspective ? lens.eye - point : -lens.ahead;
}

void addBox(const Lens& lens, const SceneObject& box, int index, Vec3 light,
            std::vector<ScreenShape>& faces) {
  const auto halfEdge = [&](std::size_t axis) {
    Vec3 edge;
    edge.*kParts[axis % 3] = box.size.*kParts[axis % 3] / 2;
    return edge;
  };
  for (std::size_t face = 0; face < 6; ++face) {
    const double sign = face < 3 ? 1 : -1;
    Vec3 normal;
    normal.*kParts[face % 3] = sign;
    const Vec3 middle = box.center + sign * halfEdge(face);
    if (dot(normal, towardsEye(lens, middle)) <= 0) continue;
    const Vec3 u = halfEdge(face + 1);
    const Vec3 v = halfEdge(face + 2);
    const std::array corners{middle + u + v, middle - u + v, middle - u - v, middle + u - v};
    addShape(lens, corners, {.object = index, .light = (1 + dot(normal, light)) / 2}, faces);
  }
}

void addSphere(const Lens& lens, const SceneObject& sphere, int index, std::vector<ScreenShape>& faces) {
  const Vec3 toEye = towardsEye(lens, sphere.center);
  // From near by, the outline is a smaller circle, nearer than the centre.
  const double shift = lens.perspective ? sphere.radius / length(toEye) : 0;
  if (shift >= 1) return;
  const Vec3 facing = directionOr(toEye, {});
  const Vec3 u = headingOr(lens.right, facing, lens.upward);
  const double radius = sphere.radius * std::sqrt(1 - square(shift));
  std::array<Vec3, 36> rim;
  double angle = -180;
  for (Vec3& point : rim) {
    point = sphere.center + shift * sphere.radius * facing +
            radius * (cosDegrees(angle) * u + sinDegrees(angle) * cross(facing, u));
    angle += 360.0 / rim.size();
  }
  addShape(lens, rim, {.object = index, .light = 0.7}, faces);
}

/// Whether `front` can cover `back`: some plane parts them, and the eye is on the front one's side of all
/// that do.
bool canCover(const Bounds& front, const Bounds& back, Vec3 eye) {
  bool parted = false;
  for (const auto part : kParts) {
    const bool above = front.low.*part >= back.high.*part;
    const bool below = front.high.*part <= back.low.*part;
    if ((above && eye.*part <= front.low.*part) || (below && eye.*part >= front.high.*part)) return false;
    parted = parted || above || below;
  }
  return parted;
}

/// Sorting by distance fails beside a long wall, so each object waits for those it can cover.
std::vector<std::size_t> paintingOrder(const Scene& scene, Vec3 eye) {
  const std::size_t count = scene.objects.size();
  std::vector<Bounds> bounds(count);
  std::ranges::transform(scene.objects, bounds.begin(), boundsOf);
  std::vector<double> wait(count);
  for (std::size_t i = 0; i < count; ++i) {
    // The fraction breaks ties in favour of the farther object.
    wait[i] = 1 / (2 + length(scene.objects[i].center - eye));
    for (const Bounds& other : bounds)
      wait[i] += canCover(bounds[i], other, eye) ? 1 : 0;
  }
  std::vector<std::size_t> order(count);
  for (std::size_t& next : order) {
    next = static_cast<std::size_t>(std::ranges::min_element(wait) - wait.begin());
    wait[next] = kInfinity;
    for (std::size_t i = 0; i < count; ++i)
      wait[i] -= canCover(bounds[i], bounds[next], eye) ? 1 : 0;
  }
  return order;
}

void addGrid(const Lens& lens, const Camera& camera, double ground, UpAxis upAxis, SceneView& view) {
  constexpr int kLinesEachSide = 10;
  const double step = roundStep(camera.distance / 12);
  const Vec3 up = upVector(upAxis);
  const std::array<Vec3, 2> steps{Vec3{step, 0, 0}, cross({step, 0, 0}, up)};
  Vec3 middle = ground * up;
  for (const Vec3 along : steps)
    middle = middle + std::round(dot(camera.focus, along) / square(step)) * along;
  for (int line = -kLinesEachSide; line <= kLinesEachSide; ++line) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const Vec3 through = middle + line * steps[axis];
      const Vec3 half = kLinesEachSide * steps[1 - axis];
      addShape(lens, std::array{through - half, through + half}, {}, view.grid);
    }
  }
  view.gridStep = step;
}

} // namespace

Result<SceneView> viewScene(const Camera& camera, const Scene& scene) {
  if (auto error = validate(camera, scene)) return *error;
  const Lens lens(camera);
  const Vec3 light = Axes(camera.up, camera.handedness == Handedness::Left).fromView({-0.36, 0.93, 0.07});
  SceneView view;
  if (scene.ground && lens.perspective)
    addGrid(lens, camera, *scene.ground, scene.up.value_or(camera.up), view);
  for (const std::size_t index : paintingOrder(scene, lens.eye)) {
    const SceneObject& object = scene.objects[index];
    if (object.shape == Shape::Box) {
      addBox(lens, object, static_cast<int>(index), light, view.faces);
    } else {
      addSphere(lens, object, static_cast<int>(index), view.faces);
    }
  }
  return view;
}

} // namespace hitlab
