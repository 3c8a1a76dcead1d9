#include <algorithm>

#include "aim/solve.hpp"
#include "aim/warnings.hpp"
#include "kernels/aim_kernel.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

Warning gaveUpWarning(const AimProblem& problem, std::size_t index) {
  return warning("search-limit",
                 {searchLimitText(problem),
                  " So a target without a shot may still be in reach. The first such has the index ",
                  numberText(static_cast<double>(index), 10), "."});
}

} // namespace

std::optional<Error> aimBatch(const AimInput& input, std::span<const double> targets, const AimBatch& batch,
                              std::size_t firstIndex) {
  const Result<AimProblem> common = AimProblem::of(input);
  if (!common.ok()) return common.error();
  if (auto error = checkGiven(*common, input)) return error;
  if (auto error =
          validateItems(targets, 3, kMostBatchItems, {"targets", "Targets", kCoordinate}, firstIndex))
    return error;

  const std::size_t count = targets.size() / 3;
  if (std::min({batch.velocity.size() / 3, batch.time.size(), batch.reachable.size()}) < count)
    return invalidInput("batch", {"The results need room for every item."});
  const FlightRule& rule = common->rule;
  const bool moves = input.targetVelocity != Vec3{} || input.shooterVelocity != Vec3{};
  const bool isPlain = rule.isTextbook() && common->isAnalytic() && rule.speedCap == 0 && !moves;
  if (batch.warnings != nullptr) addNewKinds(*batch.warnings, inputWarnings(*common));
  if (input.mode != AimMode::Speed || !isPlain) {
    std::ranges::fill(batch.reachable.first(count), kUndecided);
  } else if (aimInClosedForm({input.origin, rule.gravity * rule.up, input.speed}, targets, batch)) {
    return std::nullopt;
  }

  AimProblem problem = *common;
  for (std::size_t i = 0; i < count; ++i) {
    if (batch.reachable[i] != kUndecided) continue;
    problem.target.offset = Vec3{targets[3 * i], targets[3 * i + 1], targets[3 * i + 2]} - input.origin;
    problem.ticksLeft = kMostSearchTicks;
    const Solutions solutions = solve(problem, input);
    if (batch.warnings != nullptr) {
      Solutions earliest = solutions;
      earliest.count = std::min<std::size_t>(solutions.count, 1);
      earliest.gaveUp = false;
      addNewKinds(*batch.warnings, shotWarnings(problem, earliest));
      if (solutions.gaveUp && solutions.count == 0)
        addNewKinds(*batch.warnings, std::array{gaveUpWarning(problem, firstIndex / 3 + i)});
    }
    const auto& [muzzleVelocity, time, isExact] = solutions.items[0];
    const Vec3 velocity = solutions.count > 0 ? muzzleVelocity + input.shooterVelocity : Vec3{};
    batch.velocity[3 * i] = velocity.x;
    batch.velocity[3 * i + 1] = velocity.y;
    batch.velocity[3 * i + 2] = velocity.z;
    batch.time[i] = time;
    batch.reachable[i] = solutions.count > 0 ? 1 : 0;
  }
  return std::nullopt;
}

} // namespace hitlab
