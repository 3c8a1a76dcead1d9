#include "damage/blast.hpp"

#include <algorithm>
#include <cmath>

#include "damage/drawn_curve.hpp"
#include "kernels/gaussian_kernel.hpp"
#include "math/search.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

double gapAt(const ExplosionInput& input, double distance) {
  return std::max(0.0, distance - input.targetRadius);
}

DamageBranch branchAt(const ExplosionInput& input, double gap) {
  const bool gaussian = input.model == ExplosionModel::Gaussian;
  if (gap > maxDistanceOf(input)) {
    if (!gaussian || input.tail == Tail::Cut) return DamageBranch::Outside;
    return input.tail == Tail::Smooth ? DamageBranch::SmoothTail : DamageBranch::RestartTail;
  }
  if (gaussian) return DamageBranch::Bell;
  if (input.model == ExplosionModel::Curve) return DamageBranch::Drawn;
  if (gap <= input.innerRadius) return DamageBranch::Inner;
  return input.model == ExplosionModel::Radial ? DamageBranch::Radial : DamageBranch::InverseSquare;
}

double radialDamage(const ExplosionInput& input, double gap) {
  const double remaining = (input.maxDistance - gap) / (input.maxDistance - input.innerRadius);
  // The sum rounds away a max damage far below the min, which would put a dip in a rising curve.
  return std::max(std::min(input.minDamage, input.maxDamage),
                  input.minDamage +
                      (input.maxDamage - input.minDamage) * std::pow(remaining, input.exponent));
}

double damageBeforeCutoff(const ExplosionInput& input, double gap) {
  switch (branchAt(input, gap)) {
  case DamageBranch::Outside:
    return 0;
  case DamageBranch::Bell:
  case DamageBranch::SmoothTail:
  case DamageBranch::RestartTail:
    return gaussianDamage(input, gap);
  case DamageBranch::Inner:
    return input.maxDamage;
  case DamageBranch::InverseSquare:
    return input.maxDamage * square(input.innerRadius / gap);
  case DamageBranch::Radial:
    return radialDamage(input, gap);
  case DamageBranch::Drawn:
    return Neighbours(input.points, gap).damageAt(gap);
  }
  return 0;
}

double largestOf(const std::vector<DamagePoint>& points, double DamagePoint::* part) {
  double largest = 0;
  for (const DamagePoint& point : points)
    largest = std::max(largest, point.*part);
  return largest;
}

} // namespace

double maxDistanceOf(const ExplosionInput& input) {
  return input.model == ExplosionModel::Curve ? largestOf(input.points, &DamagePoint::distance)
                                              : input.maxDistance;
}

double maxDamageOf(const ExplosionInput& input) {
  return input.model == ExplosionModel::Curve ? largestOf(input.points, &DamagePoint::damage)
                                              : input.maxDamage;
}

std::optional<Error> validateExplosion(const ExplosionInput& input) {
  if (auto error = validate(input)) return error;
  if (input.model == ExplosionModel::Gaussian) return std::nullopt;
  if (input.model == ExplosionModel::Curve) {
    if (!input.points.empty()) return std::nullopt;
    return invalidInput("points", {"A drawn curve needs at least one of Curve Points."});
  }
  if (input.innerRadius > input.maxDistance) {
    return invalidInput("innerRadius",
                        {"Inner Radius must be at most Max Distance, which is ", input.maxDistance, "."});
  }
  if (input.model == ExplosionModel::InverseSquare && input.innerRadius == 0) {
    return invalidInput("innerRadius", {"Inner Radius must be greater than 0 in the inverse-square model."});
  }
  return std::nullopt;
}

double damageAt(const ExplosionInput& input, double distance) {
  const double damage = damageBeforeCutoff(input, gapAt(input, distance));
  return damage > input.cutoff ? damage : 0;
}

Result<DamageRule> damageRule(const ExplosionInput& input) {
  if (auto error = validateExplosion(input)) return *error;
  const double gap = gapAt(input, input.distance);
  const DamageBranch branch = branchAt(input, gap);
  DamageRule rule{branch, gap,
                  branch != DamageBranch::Outside && input.cutoff > 0 &&
                      damageAt(input, input.distance) == 0};
  const Neighbours neighbours(input.points, gap);
  for (const DamagePoint* point : {neighbours.before, neighbours.after}) {
    if (point != nullptr && branch == DamageBranch::Drawn) rule.points.push_back(*point);
  }
  return rule;
}

void distancesToDamages(const ExplosionInput& input, std::span<double> values) {
  if (input.model == ExplosionModel::Gaussian) {
    gaussianDamages(input, values);
    return;
  }
  for (double& value : values)
    value = damageAt(input, value);
}

std::vector<double> turningDistances(const ExplosionInput& input) {
  std::vector<double> distances{0, kEndless};
  const auto add = [&](double distance) { addDistance(distances, distance); };
  // A jump needs the last distance inside and the first outside, after rounding.
  const auto addJump = [&](double gap) {
    const double last = findBoundary(0.0, 2 * (input.targetRadius + gap),
                                     [&](double distance) { return distance - input.targetRadius <= gap; });
    add(last);
    add(std::nextafter(last, kEndless));
  };
  add(input.targetRadius);
  if (input.model == ExplosionModel::Curve) {
    for (const DamagePoint& point : input.points)
      addJump(point.distance);
    return distances;
  }
  addJump(input.maxDistance);
  const bool gaussian = input.model == ExplosionModel::Gaussian;
  const double tailPeak = gaussian ? input.mu - input.falloff * square(input.sigma) : 0;
  for (const double gap : {gaussian ? input.mu : input.innerRadius, tailPeak})
    add(std::max(0.0, gap) + input.targetRadius);
  return distances;
}

DamageCurve curveOf(const ExplosionInput& input) {
  return {[&input](double distance) { return damageAt(input, distance); }, turningDistances(input)};
}

} // namespace hitlab
