#include "hitlab/bounce.hpp"

#include "aim/launched_shot.hpp"
#include "aim/warnings.hpp"
#include "flight/bouncing.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {

Result<BouncingFlight> bounce(const AimInput& input, const Scene& scene, const BounceOptions& options) {
  if (auto error = validate(scene, options)) return *error;
  if (options.contact == Contact::Script && options.friction > 1)
    return invalidInput(
        "friction", {"Friction must be at most 1 in a scripted bounce, where it is a share of the speed."});
  const Result<LaunchedShot> launch = LaunchedShot::of(input, {.velocity = options.velocity, .time = 0});
  if (!launch.ok()) return launch.error();
  const FlightRule& rule = launch->problem.rule;
  const double longest =
      std::min(rule.longestFlight(), rule.tick() > 0 ? kMostFuseTicks * rule.tick() : kLargest);
  if (options.fuse > longest)
    return invalidInput(
        "fuse", {"Fuse must be at most ", longest, " s here, where a longer one takes too many steps."});
  BouncingFlight flight = flyBouncing(rule, scene, options, input.radius, launch->path.positionAt(0),
                                      launch->path.launchVelocity());
  if (options.contact == Contact::Ball && (input.engine == Engine::Unity || input.engine == Engine::PhysX)) {
    flight.warnings.push_back({"bounce-threshold", "This engine caps a ball's spin, and drops the bounce of "
                                                   "a hit that is slower than its Bounce Threshold. "
                                                   "Hitlab does neither, so the real ball may stop somewhere "
                                                   "else. To bring them closer, raise the maximum "
                                                   "angular velocity and lower the threshold."});
  }
  addNewKinds(flight.warnings, inputWarnings(launch->problem));
  return flight;
}

} // namespace hitlab
