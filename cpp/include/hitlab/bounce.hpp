#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/aim.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

inline constexpr int kMostBounces = 1000;
inline constexpr int kMostFuseTicks = 20'000;

enum class Contact : std::uint8_t { Script, Ball };

template <>
struct Choices<Contact> {
  static constexpr std::string_view name = "Contact";
  static constexpr std::array list{Choice{"script", "Scripted bounce"}, Choice{"ball", "Rolling ball"}};
};

struct BounceOptions {
  std::optional<Vec3> velocity = std::nullopt;
  double fuse = 2.5;
  Contact contact = Contact::Script;
  double restitution = 0.5;
  double friction = 0.2;
  std::optional<double> restSpeed = std::nullopt;
};

template <>
struct Parameters<BounceOptions> {
  static constexpr std::string_view name = "BounceOptions";
  static constexpr std::tuple rows{
      parameter(&BounceOptions::velocity,
                {.key = "velocity",
                 .label = "Launch Velocity",
                 .limits = kAnySign,
                 .help = "The body's velocity at launch. Default: the earliest shot's.",
                 .dimension = Dimension::Speed}),
      parameter(&BounceOptions::fuse, {.key = "fuse",
                                       .label = "Fuse",
                                       .limits = {0, 60},
                                       .slider = {0, 10, 0.05},
                                       .help = "From the launch until it goes off.",
                                       .dimension = Dimension::Time}),
      parameter(&BounceOptions::contact,
                {.key = "contact",
                 .label = "Contact",
                 .help = "A script reflects the velocity. A solid ball also spins and rolls."}),
      parameter(&BounceOptions::restitution,
                {.key = "restitution",
                 .label = "Restitution",
                 .limits = {0, 1},
                 .slider = {0, 1, 0.01},
                 .ratio = true,
                 .help = "The share of its speed into a surface that comes back."}),
      parameter(&BounceOptions::friction,
                {.key = "friction",
                 .label = "Friction",
                 .limits = {0, 10},
                 .slider = {0, 1, 0.01},
                 .ratio = true,
                 .help = "The coefficient of sliding friction. A script also loses this share, at most 1, of "
                         "its speed along a surface at each hit."}),
      parameter(&BounceOptions::restSpeed,
                {.key = "restSpeed",
                 .label = "Rest Speed",
                 .limits = {0, kLargestCoordinate},
                 .help = "A slower rebound stays on the surface. Default: 0.5 m/s.",
                 .dimension = Dimension::Speed}),
  };
};

struct Bounce {
  double time = 0;
  /// The position of the shot's centre.
  Vec3 point;
  Vec3 normal;
  /// The index in `objects`; absent for the ground.
  std::optional<int> object;
  /// Just after the hit.
  Vec3 velocity;
};

struct BouncePoint {
  double time = 0;
  Vec3 position;
};

struct BouncingFlight {
  /// Every hit, including the one after which the shot stays on a surface.
  std::vector<Bounce> bounces;
  /// The points to draw the flight with: both ends, each hit, and about a hundred between, or 20 a second if
  /// that is more.
  std::vector<BouncePoint> points;
  /// When the fuse ends.
  Vec3 position;
  Vec3 velocity;
  /// Whether it is then on a surface, and slower than a millimetre a second.
  bool resting = false;
  std::vector<Warning> warnings;
};

/// Follows a shot of the input's `radius` through a scene until its fuse ends.
Result<BouncingFlight> bounce(const AimInput& input, const Scene& scene, const BounceOptions& options = {});

} // namespace hitlab
