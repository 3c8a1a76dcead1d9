#include "aim/still_target.hpp"

#include "math/times.hpp"
#include "math/vector_math.hpp"

namespace hitlab {
namespace {

/// distance² + 2 g rise B + g² B² - speed² A² = 0
struct SpeedEquation {
  const FlightLaw& law;
  double gravity;
  double rise;
  double asideSquared;
  double speedSquared;

  /// Newton's method. Returns 0 unless it settles on a root whose slope has this sign and is clearly not
  /// flat.
  [[nodiscard]] double rootNear(double time, double sign) const {
    for (int step = 0; step < 12 && time > kShortestFlight && time < kLongestFlight; ++step) {
      const double start = law.tick > 0 ? std::floor(time / law.tick) * law.tick : time;
      const Basis basis = law.onCurve(start);
      const Basis chord = law.chordFrom(basis);
      const double coastRate = law.tick > 0 ? chord.coast / law.tick : basis.decay;
      const double fallRate = law.tick > 0 ? chord.fall / law.tick : basis.coast;
      const Weights at =
          law.weights(basis.coast + (time - start) * coastRate, basis.fall + (time - start) * fallRate);
      const Weights rate = law.weights(coastRate, fallRate);

      const double height = rise + gravity * at.gravity;
      const double reachSquared = speedSquared * square(at.launch);
      const double slope = 2 * (height * gravity * rate.gravity - speedSquared * at.launch * rate.launch);
      const double change = (asideSquared + square(height) - reachSquared) / slope;
      time -= change;
      // Each step doubles the digits, as long as it stays on one tick's straight line.
      const bool sameTick = law.tick == 0 || (time >= start && time <= start + law.tick);
      // A small step alone is not enough where the two roots are nearly as close.
      if (sameTick && std::abs(change) < 1e-10 * time && std::abs(change * slope) < 1e-8 * reachSquared)
        return sign * slope * time > 0.01 * reachSquared ? time : 0;
    }
    return 0;
  }
};

} // namespace

std::optional<std::array<double, 2>> stillTargetTimes(const AimProblem& problem, double speed) {
  if (problem.target.velocity != Vec3{} || problem.shooterVelocity != Vec3{} || problem.rule.gravity == 0 ||
      !problem.rule.hasOnlyGravity())
    return std::nullopt;
  const Vec3 aside = flatten(problem.target.offset, problem.rule.up);
  const SpeedEquation equation{problem.rule.law, problem.rule.gravity,
                               dot(problem.target.offset, problem.rule.up), dot(aside, aside), square(speed)};

  // The textbook's two times are the first guesses. Where it has none they are NaN, which ends the search at
  // once.
  const double distanceSquared = dot(problem.target.offset, problem.target.offset);
  const double spare = equation.speedSquared - problem.rule.gravity * equation.rise;
  const double sum = spare + std::sqrt(square(spare) - square(problem.rule.gravity) * distanceSquared);
  const double low = equation.rootNear(std::sqrt(2 * distanceSquared / sum), -1);
  const double high = low > 0 ? equation.rootNear(std::sqrt(2 * sum) / problem.rule.gravity, 1) : 0;
  if (high <= low) return std::nullopt;
  return std::array{low, high};
}

} // namespace hitlab
