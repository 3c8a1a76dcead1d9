#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

inline constexpr int kMostScreenPoints = 100000;

enum class Projection : std::uint8_t { Perspective, Side, Top };

template <>
struct Choices<Projection> {
  static constexpr std::string_view name = "Projection";
  static constexpr std::array list{Choice{"perspective", "3D"}, Choice{"side", "Side"}, Choice{"top", "Top"}};
};

enum class Handedness : std::uint8_t { Right, Left };

template <>
struct Choices<Handedness> {
  static constexpr std::string_view name = "Handedness";
  static constexpr std::array list{Choice{"right", "Right-handed"}, Choice{"left", "Left-handed"}};
};

/// A camera that orbits a focus. The side and top views are parallel projections with +X to the right, and
/// show as much as the perspective view does at the focus.
struct Camera {
  Projection projection = Projection::Perspective;
  Vec3 focus;
  double distance = 40;
  double azimuth = 0;
  double elevation = 20;
  double fieldOfView = 40;
  double width = 800;
  double height = 600;
  UpAxis up = UpAxis::Y;
  Handedness handedness = Handedness::Right;
  double bearing = 0;
};

template <>
struct Parameters<Camera> {
  static constexpr std::string_view name = "Camera";
  static constexpr std::tuple rows{
      parameter(&Camera::projection,
                {.key = "projection",
                 .label = "Camera",
                 .help = "A perspective view, or a flat one from the side or from above."}),
      parameter(&Camera::focus, {.key = "focus",
                                 .label = "Focus",
                                 .limits = kCoordinate,
                                 .help = "The point in the middle of the screen.",
                                 .dimension = Dimension::Length}),
      parameter(&Camera::distance, {.key = "distance",
                                    .label = "Camera Distance",
                                    .limits = {1e-3, 1e7},
                                    .help = "From the focus to the eye.",
                                    .dimension = Dimension::Length}),
      parameter(&Camera::azimuth, {.key = "azimuth",
                                   .label = "Azimuth",
                                   .unit = "Degrees",
                                   .limits = {-360, 360},
                                   .help = "The orbit from the side view, towards +X."}),
      parameter(&Camera::elevation, {.key = "elevation",
                                     .label = "Elevation",
                                     .unit = "Degrees",
                                     .limits = {-90, 90},
                                     .help = "How far the camera looks down."}),
      parameter(&Camera::fieldOfView, {.key = "fieldOfView",
                                       .label = "Field of View",
                                       .unit = "Degrees",
                                       .limits = {1, 170},
                                       .help = "From the top of the screen to the bottom."}),
      parameter(&Camera::width, {.key = "width",
                                 .label = "Screen Width",
                                 .unit = "px",
                                 .limits = {1, 1e5},
                                 .help = "The screen's width."}),
      parameter(&Camera::height, {.key = "height",
                                  .label = "Screen Height",
                                  .unit = "px",
                                  .limits = {1, 1e5},
                                  .help = "The screen's height."}),
      parameter(&Camera::up, {.key = "up", .label = "Up Axis", .help = "The axis that points up."}),
      parameter(&Camera::handedness,
                {.key = "handedness", .label = "Handedness", .help = "Which way the third axis points."}),
      parameter(&Camera::bearing, {.key = "bearing",
                                   .label = "Bearing",
                                   .unit = "Degrees",
                                   .limits = {-360, 360},
                                   .help = "Turns the side view, as the azimuth turns the perspective one.",
                                   .since = 2}),
  };
};

struct ScreenPoint {
  double x = 0;
  double y = 0;
};

template <>
struct Parameters<ScreenPoint> {
  static constexpr std::string_view name = "ScreenPoint";
  static constexpr std::tuple rows{
      parameter(
          &ScreenPoint::x,
          {.key = "x", .label = "X", .unit = "px", .limits = {-1e5, 1e5}, .help = "From the left edge."}),
      parameter(
          &ScreenPoint::y,
          {.key = "y", .label = "Y", .unit = "px", .limits = {-1e5, 1e5}, .help = "From the top edge."}),
  };
};

struct ScreenRay {
  Vec3 origin;
  Vec3 direction;
};

/// The ray through a pixel, ready for `raycast`.
Result<ScreenRay> screenRay(const Camera& camera, const ScreenPoint& point);

struct ScreenPoints {
  /// For each point: x, y, and then 1 in sight, 0 behind an object, or -1 behind the camera.
  std::vector<float> pixels;
};

/// Projects x, y, z triples.
Result<ScreenPoints> screenPoints(const Camera& camera, const Scene& scene, std::span<const double> points);

struct ScreenShape {
  /// x, y pairs, cut off where they would pass behind the camera.
  std::vector<float> outline;
  std::optional<int> object;
  /// From 0 in shade to 1 facing the light.
  double light = 0;
};

struct SceneView {
  /// Lines on the ground, `gridStep` apart; only in perspective.
  std::vector<ScreenShape> grid;
  double gridStep = 0;
  /// The faces that the camera sees, in the order to paint them.
  std::vector<ScreenShape> faces;
  /// The ground under the grid; only in perspective.
  std::vector<ScreenShape> floor = {};
  /// What the objects cast on the ground, in pieces that may overlap; not in the side view.
  std::vector<ScreenShape> shadows = {};
};

Result<SceneView> viewScene(const Camera& camera, const Scene& scene);

} // namespace hitlab
