#include <cmath>

#include "hitlab/detonate.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {

Result<ImpulseFit> fitRocketJump(const ExplosionInput& input, const Scene& scene,
                                 const Detonation& detonation, const RiseGoal& goal) {
  if (auto error = validate(detonation, goal)) return *error;
  Detonation unit = detonation;
  unit.impulse = 1;
  unit.targets.resize(1);
  const Result<Blows> blows = detonate(input, scene, unit);
  if (!blows.ok()) return blows.error();
  if (goal.wantedRise == 0) return ImpulseFit{0};
  if (detonation.targets.empty())
    return unreachable("targets", {"Give the target that the blast should lift."});
  const TargetBlow& blow = blows->targets.front();
  if (!blow.rise)
    return unreachable("gravity", {"Without gravity, a lifted target never stops rising. Give a gravity."});
  if (blow.damage == 0)
    return unreachable("targets", {"The blast doesn't reach the target, so no impulse lifts it."});
  // The rise grows with the square of the impulse.
  const double impulse = std::sqrt(goal.wantedRise / *blow.rise);
  if (!(impulse <= kLargest))
    return unreachable(
        "lift",
        {"The blast doesn't push the target upwards. Raise Lift, or put the blast below the target."});
  return ImpulseFit{impulse};
}

} // namespace hitlab
