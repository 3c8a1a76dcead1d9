#pragma once

#include <optional>
#include <span>
#include <vector>

#include "damage/breakpoints.hpp"
#include "damage/damage_rule.hpp"
#include "hitlab/explosion.hpp"

namespace hitlab {

/// Checks each field's declared limits, and then the rules between fields.
std::optional<Error> validateExplosion(const ExplosionInput& input);

/// The max distance and the max damage, which a drawn curve takes from its points.
double maxDistanceOf(const ExplosionInput& input);
double maxDamageOf(const ExplosionInput& input);

std::vector<Warning> risingDamageWarnings(const ExplosionInput& input);

/// Damage to a target whose centre is at `distance`, for a valid input.
double damageAt(const ExplosionInput& input, double distance);

/// Replaces each distance with its damage, to 1e-12, and for a Gaussian several times faster than one by one.
void distancesToDamages(const ExplosionInput& input, std::span<double> values);

/// Sorted distances from 0 to `kEndless`; between neighbours, damage only rises or only falls.
std::vector<double> turningDistances(const ExplosionInput& input);

/// The result refers to `input`, which must outlive it.
DamageCurve curveOf(const ExplosionInput& input);

} // namespace hitlab
