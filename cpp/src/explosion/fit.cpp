#include <algorithm>
#include <cmath>

#include "damage/blast.hpp"
#include "explosion/shown_goals.hpp"
#include "math/rounding.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

Error tooMuch(double most) {
  return unreachable(
      "wantedDamage",
      {"Damage there stays below ", most, ", however wide the curve. Raise Max Damage or ask for less."},
      most);
}

Result<ExplosionFit> fitSigma(const ExplosionInput& input, double gap, double wanted) {
  if (gap > input.maxDistance && input.tail == Tail::Restart) {
    return unreachable("wantedDistance", {"Past the max distance, the restart tail doesn't depend on sigma."},
                       input.maxDistance + input.targetRadius);
  }
  if (gap == input.mu)
    return unreachable("wantedDistance", {"That is the peak of the curve, where sigma changes nothing."});
  const double most = input.maxDamage * std::exp(-input.falloff * std::max(0.0, gap - input.maxDistance));
  if (wanted >= most) return tooMuch(most);
  return ExplosionFit{"sigma", std::abs(gap - input.mu) / std::sqrt(-2 * std::log(wanted / most))};
}

Result<ExplosionFit> fitExponent(const ExplosionInput& input, double gap, double wanted) {
  if (gap <= input.innerRadius) {
    return unreachable("wantedDistance", {"Within the inner radius damage is always Max Damage."},
                       input.innerRadius + input.targetRadius);
  }
  if (gap == input.maxDistance)
    return unreachable("wantedDistance", {"At the very edge damage is Min Damage, so set that instead."});
  const double share = (wanted - input.minDamage) / (input.maxDamage - input.minDamage);
  if (std::isnan(share) || share <= 0 || share > 1) {
    return unreachable("wantedDamage",
                       {"Damage there is always between Min Damage and Max Damage, ", input.minDamage,
                        " and ", input.maxDamage, "."},
                       share > 1 ? input.maxDamage : input.minDamage);
  }
  return ExplosionFit{
      "exponent",
      std::log(share) / std::log((input.maxDistance - gap) / (input.maxDistance - input.innerRadius)) + 0.0};
}

Result<ExplosionFit> fitShape(const ExplosionInput& input, double gap, double wanted) {
  if (input.model == ExplosionModel::Gaussian) return fitSigma(input, gap, wanted);
  if (input.model == ExplosionModel::Radial) return fitExponent(input, gap, wanted);
  if (wanted > input.maxDamage) {
    return unreachable("wantedDamage",
                       {"Damage is at most ", input.maxDamage, ". Raise Max Damage or ask for less."},
                       input.maxDamage);
  }
  return ExplosionFit{"innerRadius", gap * std::sqrt(wanted / input.maxDamage)};
}

} // namespace

Result<ExplosionFit> fitExplosion(const ExplosionInput& input, const DamageGoal& goal) {
  if (auto error = validateExplosion(input)) return *error;
  if (auto error = validate(goal)) return *error;
  if (input.model == ExplosionModel::Curve)
    return unreachable("model", {"A drawn curve has no shape to solve for. Give it a point there instead."});
  const double gap = std::max(0.0, goal.wantedDistance - input.targetRadius);
  if (gap > input.maxDistance && (input.model != ExplosionModel::Gaussian || input.tail == Tail::Cut)) {
    return unreachable("wantedDistance",
                       {"There is no damage past the max distance. Raise Max Distance first."},
                       input.maxDistance + input.targetRadius);
  }
  if (goal.wantedDamage <= input.cutoff) {
    return unreachable(
        "wantedDamage",
        {"Ask for more than the cutoff of ", input.cutoff, ": at or below it, damage is 0 for many shapes."},
        input.cutoff);
  }
  Result<ExplosionFit> fit = fitShape(input, gap, goal.wantedDamage);
  const double least = input.model == ExplosionModel::Radial ? 0 : kSmallest;
  const bool allowed = fit->value >= least && fit->value <= kLargest;
  if (fit.ok() && !allowed)
    return unreachable("wantedDistance", {"No allowed shape gives that damage there."});
  return fit;
}

Result<ExplosionFit> roundedExplosionFit(const ExplosionInput& input, const DamageGoal& goal) {
  Result<ExplosionFit> fit = fitExplosion(input, goal);
  if (!fit.ok()) return fit;
  const auto meetsGoal = [&](double value) {
    ExplosionInput shaped = input;
    if (input.model == ExplosionModel::Gaussian) shaped.sigma = value;
    if (input.model == ExplosionModel::Radial) shaped.exponent = value;
    if (input.model == ExplosionModel::InverseSquare) shaped.innerRadius = value;
    return !validateExplosion(shaped) &&
           damageAt(shaped, goal.wantedDistance) >= kForgiven * goal.wantedDamage;
  };
  return ExplosionFit{fit->field, roundToMeet(fit->value, meetsGoal)};
}

} // namespace hitlab
