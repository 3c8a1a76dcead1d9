#pragma once

#include "hitlab/parameter.hpp"
#include "hitlab/result.hpp"
#include "hitlab/vec3.hpp"

namespace hitlab {

struct PlaneInput {
  Vec3 vector;
  Vec3 normal{0, 1, 0};
};

template <>
struct Parameters<PlaneInput> {
  static constexpr std::string_view name = "PlaneInput";
  static constexpr std::tuple rows{
      parameter(&PlaneInput::vector,
                {.key = "vector", .label = "Vector", .limits = kAnySign, .help = "The vector to project."}),
      parameter(&PlaneInput::normal, {.key = "normal",
                                      .label = "Normal",
                                      .limits = kAnySign,
                                      .help = "The plane's normal, of any length but 0."}),
  };
};

struct PlaneProjection {
  Vec3 vector;
};

Result<PlaneProjection> projectOnPlane(const PlaneInput& input);

struct AngleInput {
  Vec3 from{0, 0, 1};
  Vec3 to{0, 0, 1};
  Vec3 axis{0, 1, 0};
};

template <>
struct Parameters<AngleInput> {
  static constexpr std::string_view name = "AngleInput";
  static constexpr std::tuple rows{
      parameter(
          &AngleInput::from,
          {.key = "from", .label = "From", .limits = kAnySign, .help = "The direction at an angle of 0."}),
      parameter(&AngleInput::to,
                {.key = "to", .label = "To", .limits = kAnySign, .help = "The direction to measure."}),
      parameter(&AngleInput::axis, {.key = "axis",
                                    .label = "Axis",
                                    .limits = kAnySign,
                                    .help = "The axis of the turn, of any length but 0."}),
  };
};

struct SignedAngle {
  double angle = 0;
};

/// Above -180 and up to 180, after projecting both on the axis's plane; 0 if either lies along the axis.
Result<SignedAngle> signedAngle(const AngleInput& input);

struct CursorInput {
  Vec3 point;
  Vec3 normal{0, 1, 0};
  Vec3 origin;
};

template <>
struct Parameters<CursorInput> {
  static constexpr std::string_view name = "CursorInput";
  static constexpr std::tuple rows{
      parameter(&CursorInput::point, {.key = "point",
                                      .label = "Point",
                                      .limits = kAnySign,
                                      .help = "Where the cursor touches the surface.",
                                      .dimension = Dimension::Length}),
      parameter(&CursorInput::normal, {.key = "normal",
                                       .label = "Normal",
                                       .limits = kAnySign,
                                       .help = "The surface's normal, of any length but 0."}),
      parameter(&CursorInput::origin, {.key = "origin",
                                       .label = "Origin",
                                       .limits = kAnySign,
                                       .help = "Where the cannon is.",
                                       .dimension = Dimension::Length}),
  };
};

/// Three unit vectors at right angles, with side = up × forward.
struct CursorFrame {
  Vec3 up;
  Vec3 forward;
  Vec3 side;
  /// Turns +Y onto `up` and +Z onto `forward`.
  Quaternion orientation;
};

/// A cursor flat on a surface and pointing away from the cannon, or along any tangent when it faces the
/// cannon.
Result<CursorFrame> cursorFrame(const CursorInput& input);

} // namespace hitlab
