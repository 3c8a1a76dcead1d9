// Every pattern is symmetric about both axes. So the chance of any rectangle follows from the chance of a
// rectangle with one corner at the aim point, which has a closed form.
#include "weapon/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "math/vector_math.hpp"

namespace hitlab {
namespace {

using std::numbers::pi;

/// A smaller chance is the arithmetic's error, and would hide that a shot is sure.
constexpr double kRoundingError = 1e-13;

double withoutError(double chance) {
  return chance < kRoundingError ? 0 : chance;
}

} // namespace

Scatter::Scatter(SpreadPattern pattern, double spread, double distance)
    : pattern_(pattern), angle_(toRadians(spread)), distance_(distance),
      radius_(distance * std::tan(angle_)) {}

ByPlace Scatter::chances(const Silhouette& silhouette, AimPoint aim) const {
  if (radius_ < kSmallest) return aim == AimPoint::Body ? ByPlace{.body = 1} : ByPlace{.head = 1};
  const double shoulders = aim == AimPoint::Body ? silhouette.bodyHeight() / 2 : -silhouette.headSize / 2;
  const double body =
      withoutError(chanceInColumn(silhouette.width, shoulders - silhouette.bodyHeight(), shoulders));
  const double head =
      withoutError(chanceInColumn(silhouette.headSize, shoulders, shoulders + silhouette.headSize));
  const double miss = withoutError(1 - body - head);
  const double sum = body + head + miss;
  return {body / sum, head / sum, miss / sum};
}

double Scatter::chanceInColumn(double width, double bottom, double top) const {
  if (width == 0) return 0;
  const auto upTo = [&](double up) { return std::copysign(chanceInQuadrant(width / 2, std::abs(up)), up); };
  return 2 * (upTo(top) - upTo(bottom));
}

/// The chance of landing between the aim point and this corner.
double Scatter::chanceInQuadrant(double right, double up) const {
  const auto withinAngle = [&](double offset) {
    return std::min(1.0, std::atan(offset / distance_) / angle_) / 2;
  };
  const auto withinBell = [&](double offset) {
    return std::erf(offset / (radius_ * std::numbers::sqrt2)) / 2;
  };
  switch (pattern_) {
  case SpreadPattern::Disc:
  case SpreadPattern::Radial:
    return chanceInWedge(right, up) + chanceInWedge(up, right);
  case SpreadPattern::Gaussian:
    return withinBell(right) * withinBell(up);
  case SpreadPattern::Square:
    return withinAngle(right) * withinAngle(up);
  case SpreadPattern::Fan:
    return withinAngle(right) / 2;
  }
  return 0;
}

/// The chance of the right triangle that goes `across` from the aim point to an edge, and then `along` it.
/// Where the edge is inside the circle, the share of pellets short of it is integrated over the angle. Past
/// that, the whole sector counts.
double Scatter::chanceInWedge(double across, double along) const {
  const double halfChord = std::sqrt(std::max(0.0, square(radius_) - square(across)));
  const double inside = std::min(along, halfChord);
  const double sector = inside < along ? std::atan2(along, across) - std::atan2(inside, across) : 0;
  // A sliver holds no pellets, and dividing by its width could overflow.
  if (inside == 0 || across < square(kRoundingError) * radius_) return sector / (2 * pi);
  const double triangle = pattern_ == SpreadPattern::Disc ? across * inside / square(radius_)
                                                          : across / radius_ * std::asinh(inside / across);
  return (triangle + sector) / (2 * pi);
}

Offset Scatter::offsetOf(double u, double v) const {
  const auto atRadius = [&](double share) {
    return Offset{share * radius_ * std::cos(2 * pi * v), share * radius_ * std::sin(2 * pi * v)};
  };
  const auto onAxis = [&](double share) { return distance_ * std::tan(angle_ * (2 * share - 1)); };
  switch (pattern_) {
  case SpreadPattern::Disc:
    return atRadius(std::sqrt(u));
  case SpreadPattern::Radial:
    return atRadius(u);
  case SpreadPattern::Gaussian:
    return atRadius(std::sqrt(-2 * std::log(1 - u)));
  case SpreadPattern::Square:
    return {onAxis(u), onAxis(v)};
  case SpreadPattern::Fan:
    return {onAxis(u), 0};
  }
  return {};
}

} // namespace hitlab
