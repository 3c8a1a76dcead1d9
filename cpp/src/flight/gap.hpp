#pragma once

#include "flight/flight_rule.hpp"
#include "flight/turning_times.hpp"
#include "math/vector_math.hpp"

namespace hitlab {

/// From a shot to a point that holds its course: start + perCoast coast + perFall fall.
struct Gap {
  Vec3 start;
  Vec3 perCoast;
  Vec3 perFall;

  /// `offset` is from the shot to the point, at launch.
  Gap(const FlightRule& rule, Vec3 shotVelocity, Vec3 offset, Vec3 pointVelocity)
      : start(offset),
        perCoast(pointVelocity - rule.mix({rule.law.launchPerCoast, rule.law.gravityPerCoast}, shotVelocity)),
        perFall(rule.law.rate * pointVelocity - rule.mix({0, rule.law.gravityPerFall}, shotVelocity)) {}

  /// vertical (its height)² + horizontal (its horizontal length)²
  [[nodiscard]] Conic squared(Vec3 up, double vertical, double horizontal) const {
    const auto product = [&](Vec3 u, Vec3 v) {
      return vertical * dot(u, up) * dot(v, up) + horizontal * dot(flatten(u, up), flatten(v, up));
    };
    return {product(start, perCoast), product(start, perFall), product(perCoast, perCoast),
            product(perCoast, perFall), product(perFall, perFall)};
  }
};

} // namespace hitlab
