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

/// Several times what both arcs of a rifle shot take at 240 Hz.
constexpr int kTicksPerRow = 1'000'000;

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

/// The input's mode, solved for still targets along the bearing of its own.
class RangeCard {
public:
  std::vector<Warning> warnings;

  RangeCard(const AimProblem& problem, const AimInput& input, double zero)
      : warnings(inputWarnings(problem)), input_(input), actual_(problem), calm_(problem),
        up_(problem.rule.up), bearing_(problem.bearing()), right_(problem.right()),
        rise_(dot(problem.target.offset, up_)) {
    calm_.rule.wind = {};
    calm_.rule.pull = -problem.rule.fall() * up_;
    calm_.stopsAtFirstHit = true;
    isWindy_ = calm_.rule.pull != problem.rule.pull || (problem.rule.drag > 0 && problem.rule.wind != Vec3{});

    // A sight is zeroed with the shooter standing still, so that it is not turned to either side.
    AimProblem zeroing = calm_;
    zeroing.shooterVelocity = {};
    const Solutions inCalm = solveAt(zeroing, zero, 0);
    const Solutions asGiven = solveAt(actual_, zero, 0);
    addNewKinds(warnings, shotWarnings(actual_, asGiven));
    if (inCalm.count > 0) calmZero_ = inCalm.items[0];
    if (asGiven.count > 0) actualZero_ = asGiven.items[0];
    if (!calmZero_ || !actualZero_) warnOfNoZero(zero, calmZero_ ? asGiven : inCalm);
  }

  RangeRow rowAt(double distance) {
    const Solutions solutions = solveAt(actual_, distance, rise_);
    addNewKinds(warnings, shotWarnings(actual_, solutions));
    RangeRow row{.distance = distance, .gaveUp = solutions.gaveUp};
    for (const auto& [muzzleVelocity, time, isExact] : solutions) {
      const Shot flown = actual_.fly(muzzleVelocity, time);
      row.arcs.push_back({flown.pitch, flown.yaw, flown.speed, time, flown.impactSpeed});
    }
    const double sightPitch = toDegrees(std::atan2(rise_, distance));
    if (const auto miss = missOf(actualZero_, sightPitch, distance)) {
      row.drop = miss->below;
      row.drift = miss->right;
    }
    if (const auto miss = missOf(calmZero_, sightPitch, distance)) row.sightDrop = miss->below;
    if (solutions.count == 0) return row;

    const Vec3 earliest = solutions.items[0].muzzleVelocity;
    row.windage = angleAbout(bearing_, earliest, cross(bearing_, right_));
    if (calmZero_) row.holdover = row.arcs[0].pitch - sightPitch - elevation(calmZero_->muzzleVelocity, up_);
    row.windDrift = isWindy_ ? windDriftAt(distance) : 0;
    return row;
  }

private:
  struct Miss {
    double below = 0;
    double right = 0;
  };

  /// Each search adds to the work that is allowed, so that no row can use up the share of those after it.
  Solutions solveAt(AimProblem& problem, double distance, double rise) const {
    problem.target = {.offset = distance * bearing_ + rise * up_};
    problem.ticksLeft = std::min(kMostSearchTicks, std::max(0, problem.ticksLeft) + kTicksPerRow);
    return solve(problem, input_);
  }

  /// Where a launch passes the row's target in the actual air, once its barrel is raised by `pitch` degrees.
  [[nodiscard]] std::optional<Miss> missOf(const std::optional<Solution>& launch, double pitch,
                                           double distance) const {
    if (!launch || (distance == 0 && rise_ != 0)) return std::nullopt;
    const Vec3 level = launch->muzzleVelocity;
    const Vec3 raised = dot(level, bearing_) * pitchedUp(bearing_, up_, pitch) +
                        dot(level, up_) * pitchedUp(bearing_, up_, pitch + 90) + dot(level, right_) * right_;
    const FlightRule& rule = actual_.rule;
    if (rule.checkAirspeed(length(raised + actual_.shooterVelocity - rule.wind))) return std::nullopt;
    const Path path = actual_.pathOf(raised);
    const double followed = std::min(rule.longestFlight(), std::max(30.0, 16 * launch->time));
    const bool isAtMuzzle = dot(path.offsetAt(0), bearing_) == distance;
    const std::optional<double> time = isAtMuzzle ? 0 : path.passingTime(bearing_, distance, followed);
    if (!time) return std::nullopt;
    return Miss{rise_ - path.heightAt(*time), dot(path.offsetAt(*time), right_)};
  }

  std::optional<double> windDriftAt(double distance) {
    const Solutions inCalm = solveAt(calm_, distance, rise_);
    const auto miss = inCalm.count > 0 ? missOf(inCalm.items[0], 0, distance) : std::nullopt;
    return miss ? std::optional(miss->right) : std::nullopt;
  }

  void warnOfNoZero(double zero, const Solutions& search) {
    warnings.push_back(warning(
        "no-zero", {search.gaveUp ? "The search gave up before it found a level shot that hits at "
                                  : "No level shot hits at ",
                    zero, " ", actual_.rule.unit.symbol, !calmZero_ && actualZero_ ? " in still air" : "",
                    ", so the sight can't be zeroed there."}));
  }

  const AimInput& input_;
  AimProblem actual_;
  AimProblem calm_;
  Vec3 up_;
  Vec3 bearing_;
  Vec3 right_;
  double rise_;
  bool isWindy_ = false;
  /// The earliest level shots that hit at the zero, in still air and in the input's own.
  std::optional<Solution> calmZero_;
  std::optional<Solution> actualZero_;
};

} // namespace

Result<RangeTable> rangeTable(const AimInput& input, const RangeOptions& options) {
  AimInput shot = input;
  if (shot.mode == AimMode::Fixed) shot.mode = AimMode::Speed;
  const Result<AimProblem> problem = AimProblem::of(shot);
  if (!problem.ok()) return problem.error();
  if (auto error = validate(options)) return *error;
  if (auto error = checkGiven(*problem, shot)) return *error;
  const double run = length(flatten(problem->target.offset, problem->rule.up));
  const double usual = run > kSmallest ? run : 10 / problem->rule.unit.metres;
  const Result<std::vector<double>> distances = distancesOf(options, usual);
  if (!distances.ok()) return distances.error();

  RangeTable table{.zero = options.zero.value_or(usual)};
  RangeCard card(*problem, shot, table.zero);
  for (const double distance : *distances)
    table.rows.push_back(card.rowAt(distance));
  table.warnings = card.warnings;
  return table;
}

} // namespace hitlab
