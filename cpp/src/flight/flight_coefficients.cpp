#include "flight/aim_rule.hpp"
#include "hitlab/aim_analysis.hpp"
#include "validation/message.hpp"

namespace hitlab {

Result<FlightCoefficients> flightLaw(const AimInput& input) {
  const Result<FlightRule> rule = flightRuleOf(input);
  if (!rule.ok()) return rule.error();
  if (rule->drag > 0)
    return invalidInput("drag",
                        {"A flight with Quadratic Drag has no closed form, so it has no coefficients."});
  if (rule->isModified)
    return invalidInput(modifierKeyOf(*rule), {"A flight with a motor, a top speed or a heavier fall has no "
                                               "closed form, so it has no coefficients."});
  const FlightLaw& law = rule->law;
  FlightCoefficients result{.gravity = rule->gravity,
                            .up = rule->upAxis,
                            .decayRate = law.rate,
                            .launchPerCoast = law.launchPerCoast,
                            .gravityPerFall = law.gravityPerFall,
                            .gravityPerCoast = law.gravityPerCoast,
                            .stopsDead = law.stopsDead};
  if (law.tick > 0) result.tickRate = rule->ticks.tickRate;
  return result;
}

} // namespace hitlab
