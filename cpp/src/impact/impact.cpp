#include "hitlab/impact.hpp"

#include <algorithm>
#include <array>

#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {
namespace {

Impact evaluate(const ImpactInput& input) {
  Impact result;
  result.attenuation = std::max(0.0, 1 - input.distance / input.maxDistance);
  result.effectiveMagnitude = input.magnitude * result.attenuation;
  result.angleFactor = cosDegrees(input.angle);
  result.restitutionFactor = 1 + input.restitution;
  result.inverseMass = 1 / input.mass;
  result.impulse = result.effectiveMagnitude * result.angleFactor * result.restitutionFactor;
  result.force = result.impulse / input.mass;
  return result;
}

} // namespace

Result<Impact> impact(const ImpactInput& input) {
  if (auto error = validate(input)) return *error;
  Impact result = evaluate(input);
  if (result.attenuation == 0) {
    result.warnings.push_back(
        warning("ray-spent", {"The ray has faded to nothing by ", input.maxDistance, " ",
                              profileOf(input.engine).unit.symbol, ", its max effective distance."}));
  }
  return result;
}

Result<ImpactTable> impactTable(const ImpactInput& input) {
  if (auto error = validate(input)) return *error;
  constexpr std::array kMassFactors{0.25, 0.5, 1.0, 2.0, 4.0};
  constexpr std::array kMagnitudeFactors{0.5, 0.75, 1.0, 1.5, 2.0};
  // Multiples of 0 would make five equal rows.
  constexpr std::array kMagnitudesFromZero{0.0, 25.0, 50.0, 100.0, 200.0};
  const bool fromZero = input.magnitude == 0;

  ImpactTable table{.currentRow = fromZero ? 0 : 2, .currentColumn = 2};
  for (const double factor : kMassFactors)
    table.masses.push_back(factor * input.mass);
  for (const double step : fromZero ? kMagnitudesFromZero : kMagnitudeFactors) {
    ImpactInput varied = input;
    varied.magnitude = fromZero ? step : step * input.magnitude;
    ImpactTableRow& row = table.rows.emplace_back();
    row.magnitude = varied.magnitude;
    for (const double mass : table.masses) {
      varied.mass = mass;
      row.forces.push_back(evaluate(varied).force);
    }
  }
  return table;
}

Result<ImpactCurve> impactCurve(const ImpactInput& input, const ImpactCurveOptions& options) {
  if (auto error = validate(input, options)) return *error;
  ImpactCurve curve;
  ImpactInput varied = input;
  for (int angle = 0; angle <= 90; ++angle) {
    varied.angle = angle;
    const Impact hit = evaluate(varied);
    curve.points.push_back({varied.angle, hit.force, hit.impulse / options.comparisonMass});
  }
  return curve;
}

} // namespace hitlab
