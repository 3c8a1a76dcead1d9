#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hitlab/engine.hpp"
#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab {

inline constexpr int kMostSceneObjects = 256;

enum class Shape : std::uint8_t { Box, Sphere };

template <>
struct Choices<Shape> {
  static constexpr std::string_view name = "Shape";
  static constexpr std::array list{Choice{"box", "Box"}, Choice{"sphere", "Sphere"}};
};

/// A solid sphere, or a solid box whose edges follow the axes.
struct SceneObject {
  Shape shape = Shape::Box;
  Vec3 center;
  Vec3 size{1, 1, 1};
  double radius = 0.5;
  /// Optional, so that an object without one can be `constexpr`.
  std::optional<std::string> name = std::nullopt;
};

template <>
struct Parameters<SceneObject> {
  static constexpr std::string_view name = "SceneObject";
  static constexpr std::tuple rows{
      parameter(&SceneObject::shape, {.key = "shape", .label = "Shape", .help = "Boxes follow the axes."}),
      parameter(&SceneObject::center, {.key = "center",
                                       .label = "Centre",
                                       .limits = kCoordinate,
                                       .help = "The middle of the object.",
                                       .dimension = Dimension::Length}),
      parameter(&SceneObject::size, {.key = "size",
                                     .label = "Size",
                                     .limits = {0, kLargestCoordinate},
                                     .help = "A box's whole edge lengths. A wall may be 0 thick.",
                                     .dimension = Dimension::Length,
                                     .readWhen = {settingIs("shape", "box")}}),
      parameter(&SceneObject::radius, {.key = "radius",
                                       .label = "Radius",
                                       .limits = {kSmallest, kLargestCoordinate},
                                       .help = "A sphere's radius.",
                                       .dimension = Dimension::Length,
                                       .readWhen = {settingIs("shape", "sphere")}}),
      parameter(&SceneObject::name, {.key = "name",
                                     .label = "Name",
                                     .limits = {0, kLongestName},
                                     .help = "What pictures and tables call it.",
                                     .since = 2}),
  };
};

struct Scene {
  std::vector<SceneObject> objects;
  std::optional<double> ground;
  std::optional<UpAxis> up;
};

template <>
struct Parameters<Scene> {
  static constexpr std::string_view name = "Scene";
  static constexpr std::tuple rows{
      parameter(&Scene::objects, {.key = "objects",
                                  .label = "Objects",
                                  .limits = {0, kMostSceneObjects},
                                  .help = "The boxes and spheres."}),
      parameter(&Scene::ground, {.key = "ground",
                                 .label = "Ground Height",
                                 .limits = kCoordinate,
                                 .help = "The height of an endless floor. Default: no floor.",
                                 .dimension = Dimension::Length}),
      parameter(
          &Scene::up,
          {.key = "up", .label = "Up Axis", .help = "Default: that of the call's aim or camera, else +Y."}),
  };
};

struct Ray {
  Vec3 origin;
  Vec3 direction{1, 0, 0};
  double maxDistance = kLargest;
};

template <>
struct Parameters<Ray> {
  static constexpr std::string_view name = "Ray";
  static constexpr std::tuple rows{
      parameter(&Ray::origin, {.key = "origin",
                               .label = "Ray Origin",
                               .limits = kAnySign,
                               .help = "Where the ray starts.",
                               .dimension = Dimension::Length}),
      parameter(
          &Ray::direction,
          {.key = "direction", .label = "Ray Direction", .limits = kAnySign, .help = "Of any length but 0."}),
      parameter(&Ray::maxDistance, {.key = "maxDistance",
                                    .label = "Ray Length",
                                    .limits = kNotNegative,
                                    .help = "Nothing farther away is hit.",
                                    .dimension = Dimension::Length}),
  };
};

/// Without a hit, the other fields are 0.
struct RayHit {
  bool hit = false;
  Vec3 point;
  Vec3 normal;
  double distance = 0;
  /// From the normal, as `impact` takes it.
  double angle = 0;
  /// The index in `objects`; absent for the ground.
  std::optional<int> object;
};

/// The first surface that the ray enters. A ray passes out of whatever it starts inside; one that starts on a
/// surface hits it only when heading in.
Result<RayHit> raycast(const Scene& scene, const Ray& ray);

} // namespace hitlab
