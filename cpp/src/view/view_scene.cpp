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

struct Face {
  std::vector<Vec3> corners;
  Vec3 normal;
};

std::vector<Face> facesOfBox(const SceneObject& box) {
  const auto halfEdge = [&](std::size_t axis) {
    Vec3 edge;
    edge.*kParts[axis % 3] = box.size.*kParts[axis % 3] / 2;
    return edge;
  };
  std::vector<Face> faces;
  for (std::size_t face = 0; face < 6; ++face) {
    const double sign = face < 3 ? 1 : -1;
    Vec3 normal;
    normal.*kParts[face % 3] = sign;
    const Vec3 middle = box.center + sign * halfEdge(face);
    const Vec3 u = halfEdge(face + 1);
    const Vec3 v = halfEdge(face + 2);
    faces.push_back({{middle + u + v, middle - u + v, middle - u - v, middle + u - v}, normal});
  }
  return faces;
}

/// A sphere's outline from an eye that is 1 / `nearness` radii from its centre.
std::vector<Vec3> rimOf(const SceneObject& sphere, Vec3 facing, Vec3 u, double nearness) {
  // From near by, the outline is a smaller circle, nearer than the centre.
  const double radius = sphere.radius * std::sqrt(1 - square(nearness));
  std::vector<Vec3> rim;
  for (int angle = -180; angle < 180; angle += 10) {
    rim.push_back(sphere.center + nearness * sphere.radius * facing +
                  radius * (cosDegrees(angle) * u + sinDegrees(angle) * cross(facing, u)));
  }
  return rim;
}

void addFaces(const Lens& lens, const SceneObject& object, int index, Vec3 light,
              std::vector<ScreenShape>& faces) {
  if (object.shape == Shape::Box) {
    for (const auto& [corners, normal] : facesOfBox(object)) {
      if (dot(normal, towardsEye(lens, corners.front())) > 0)
        addShape(lens, corners, {.object = index, .light = (1 + dot(normal, light)) / 2}, faces);
    }
    return;
  }
  const Vec3 toEye = towardsEye(lens, object.center);
  const double nearness = lens.perspective ? object.radius / length(toEye) : 0;
  if (nearness >= 1) return;
  const Vec3 facing = directionOr(toEye, {});
  addShape(lens, rimOf(object, facing, headingOr(lens.right, facing, lens.upward), nearness),
           {.object = index, .light = 0.7}, faces);
}

void addShadows(const Lens& lens, const Scene& scene, Vec3 up, Vec3 light,
                std::vector<ScreenShape>& shadows) {
  const double ground = scene.ground.value_or(0);
  const Vec3 toLight = directionOr(light, up);
  for (const SceneObject& object : scene.objects) {
    std::vector<Face> faces =
        object.shape == Shape::Box
            ? facesOfBox(object)
            : std::vector{Face{rimOf(object, toLight, headingOr({1, 0, 0}, toLight, {}), 0), toLight}};
    for (auto& [corners, normal] : faces) {
      if (dot(normal, toLight) <= 0 || dot(toLight, up) <= 0) continue;
      for (Vec3& corner : corners) {
        const double height = dot(corner, up) - ground;
        corner = corner - height * (height > 0 ? toLight / dot(toLight, up) : up);
      }
      addShape(lens, corners, {}, shadows);
    }
  }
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
  const Vec3 u = kLinesEachSide * steps[0];
  const Vec3 v = kLinesEachSide * steps[1];
  addShape(lens, std::array{middle + u + v, middle - u + v, middle - u - v, middle + u - v}, {}, view.floor);
  view.gridStep = step;
}

} // namespace

Result<SceneView> viewScene(const Camera& camera, const Scene& scene) {
  if (auto error = validate(camera, scene)) return *error;
  const Lens lens(camera);
  const Axes axes(camera.up, camera.handedness == Handedness::Left);
  const Vec3 light = axes.fromView({-0.36, 0.93, 0.07});
  SceneView view;
  if (scene.ground && lens.perspective)
    addGrid(lens, camera, *scene.ground, scene.up.value_or(camera.up), view);
  if (scene.ground && camera.projection != Projection::Side)
    addShadows(lens, scene, upVector(scene.up.value_or(camera.up)), axes.fromView({-0.45, 0.8, -0.4}),
               view.shadows);
  for (const std::size_t index : paintingOrder(scene, lens.eye))
    addFaces(lens, scene.objects[index], static_cast<int>(index), light, view.faces);
  return view;
}

} // namespace hitlab
