#pragma once

#include <optional>
#include <vector>

#include "hitlab/bounce.hpp"
#include "hitlab/detonate.hpp"

// What follows a shot in a scene: its bounces, its blast, and the targets that the blast throws.

namespace hitlab {

struct Trigger {
  std::optional<double> hitTime = std::nullopt;
};

template <>
struct Parameters<Trigger> {
  static constexpr std::string_view name = "Trigger";
  static constexpr std::tuple rows{
      parameter(&Trigger::hitTime,
                {.key = "hitTime",
                 .label = "Hit Time",
                 .limits = {0, kLongestFlight},
                 .help = "When it hits and goes off. Default: it bounces until its fuse ends.",
                 .dimension = Dimension::Time}),
  };
};

struct ThrownDummy {
  TargetBlow blow;
  /// The path of its centre.
  std::vector<BouncePoint> points;
  /// The level distance to where it lands, or to where it is when it is no longer followed.
  double distance = 0;
  bool lands = false;
  /// The greatest height that it gains on the way.
  double rise = 0;
};

struct Aftermath {
  std::optional<BouncingFlight> bouncing;
  /// When and where it goes off.
  double time = 0;
  Vec3 point;
  /// The blast's max distance, and the seconds for which its flash is drawn.
  double edge = 0;
  double flash = 0;
  std::vector<ThrownDummy> dummies;
  /// From the launch until everything has come down.
  double duration = 0;
  std::vector<Warning> warnings;
  /// Where a bouncing shot's motor stops, if it does before the fuse ends.
  std::optional<Vec3> burnoutPoint = std::nullopt;
};

/// The blast goes off where the shot ends, so `detonation.blast` is not read.
Result<Aftermath> aftermath(const AimInput& input, const Scene& scene, const BounceOptions& options,
                            const Trigger& trigger, const ExplosionInput& explosion,
                            const Detonation& detonation);

struct PlaybackFrame {
  Vec3 position;
  Vec3 velocity;
  /// The centre of each target.
  std::vector<Vec3> dummies;
};

struct AftermathPlayback {
  /// Evenly spaced from the launch to `Aftermath::duration`, at least 60 to a second for up to a minute.
  std::vector<PlaybackFrame> frames;
};

/// Flies the shot and each target once, for all the frames.
Result<AftermathPlayback> aftermathPlayback(const AimInput& input, const Scene& scene,
                                            const BounceOptions& options, const Trigger& trigger,
                                            const ExplosionInput& explosion, const Detonation& detonation);

} // namespace hitlab
