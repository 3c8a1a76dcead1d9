#include "hitlab/range_table.hpp"

#include <algorithm>

#include "aim/solve.hpp"
#include "aim/warnings.hpp"
#include "math/rounding.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

Result<std::vector<double>> distancesOf(const RangeOptions& options, double targetDistance) {
  const double to = options.to.value_or(options.from.value_or(0) + targetDistance * 4 / 3);
  const double span = to - options.from.value_or(0);
  if (span < 0) return invalidInput("to", {"To must be at least From, which is ", to - span, "."});
  const double step = options.step.value_or(roundStep(std::max(span, kSmallest) / 10));
  const double from = options.from.value_or(std::min(step, to));
  // The margin keeps rounding from dropping the last row.
  const double count = std::floor((to - from) / step + 1e-9) + 1;
  if (count > kMostRangeRows) {
    return invalidInput("step", {"A range table can have at most ", double{kMostRangeRows},
                                 " rows, and this Step gives ", count, "."});
  }
  std::vector<double> distances(static_cast<std::size_t>(count));
  for (std::size_t row = 0; row < distances.size(); ++row)
    distances[row] = roundDigits(from + static_cast<double>(row) * step, 14);
  return distances;
}

} // namespace

Result<RangeTable> rangeTable(const AimInput& input, const RangeOptions& options) {
  AimInput shot = input;
  if (shot.mode == AimMode::Fixed) shot.mode = AimMode::Speed;
  const Result<AimProblem> given = AimProblem::of(shot);
  if (!given.ok()) return given.error();
  if (auto error = validate(options)) return *error;
  if (auto error = checkGiven(*given, shot)) return *error;
  const Vec3 up = given->rule.up;
  const Vec3 bearing = given->bearing();
  const double rise = dot(given->target.offset, up);
  const double run = length(flatten(given->target.offset, up));
  const double usual = run > kSmallest ? run : 10 / given->rule.unit.metres;
  const Result<std::vector<double>> distances = distancesOf(options, usual);
  if (!distances.ok()) return distances.error();

  AimProblem problem = *given;
  RangeTable table{.zero = options.zero.value_or(usual), .warnings = inputWarnings(problem)};
  const auto solveAt = [&](double distance) {
    problem.target = {.offset = distance * bearing + rise * up};
    const Solutions solutions = solve(problem, shot);
    addNewKinds(table.warnings, shotWarnings(problem, solutions));
    return solutions;
  };
  const Solutions zeroed = solveAt(table.zero);
  const Path path = problem.pathOf(zeroed.items[0].muzzleVelocity);
  const double followed = std::min(problem.rule.longestFlight(), std::max(30.0, 16 * zeroed.items[0].time));
  if (zeroed.count == 0)
    table.warnings.push_back(
        warning("no-zero", {"No shot hits at ", table.zero, " ", problem.rule.unit.symbol,
                            ", so there is no drop to give."}));

  for (const double distance : *distances) {
    RangeRow& row = table.rows.emplace_back(RangeRow{.distance = distance});
    for (const auto& [muzzleVelocity, time] : solveAt(distance)) {
      const Shot flown = problem.fly(muzzleVelocity, time);
      row.arcs.push_back({flown.pitch, flown.yaw, flown.speed, time, flown.impactSpeed});
    }
    if (zeroed.count == 0) continue;
    const bool isAtMuzzle = dot(path.offsetAt(0), bearing) == distance;
    if (const auto time = isAtMuzzle ? 0 : path.passingTime(bearing, distance, followed)) {
      row.drop = rise * distance / table.zero - path.heightAt(*time);
      row.drift = dot(path.offsetAt(*time), given->right());
    }
  }
  return table;
}

} // namespace hitlab
