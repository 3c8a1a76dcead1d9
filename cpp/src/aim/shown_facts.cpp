#include "aim/shown_facts.hpp"

#include "aim/launched_shot.hpp"
#include "flight/aim_rule.hpp"
#include "math/rounding.hpp"
#include "math/vector_math.hpp"
#include "validation/validate.hpp"

namespace hitlab {

// A fall settles where pull = resistance v + drag v².
Result<AirFacts> airFacts(const AimInput& input, const AirGoal& goal) {
  const Result<FlightRule> rule = flightRuleOf(input);
  if (!rule.ok()) return rule.error();
  if (auto error = validate(goal)) return *error;
  const Modifiers& modifiers = rule->modifiers;
  const double pull = length(rule->fallingPull()) + (modifiers.burnTicks == HUGE_VAL ? modifiers.thrust : 0);
  const double resistance = rule->resistance();
  AirFacts facts{.longestFlight = rule->longestFlight()};
  const double unlimited = 2 * pull / (resistance + std::sqrt(square(resistance) + 4 * rule->drag * pull));
  const double limit = std::min(modifiers.maxSpeed, modifiers.maxFallSpeed);
  const double terminal = std::min(unlimited, limit);
  if (terminal > 0 && terminal < kLargest) facts.terminalSpeed = terminal;
  if (const auto speed = goal.terminalSpeed; speed && *speed <= limit && pull > resistance * *speed)
    facts.drag = roundDigits((pull - resistance * *speed) / square(*speed), 6);
  return facts;
}

Result<ShotFacts> shotFacts(const AimInput& input, const Launch& launch) {
  const Result<LaunchedShot> flight = LaunchedShot::of(input, launch);
  if (!flight.ok()) return flight.error();
  const auto& [problem, path, time] = *flight;
  const Vec3 right = problem.right();
  const Vec3 heading =
      headingOr(path.launchVelocity() - problem.shooterVelocity, path.up(), problem.bearing());
  ShotFacts facts{.right = right,
                  .lead = toDegrees(std::atan2(dot(heading, right), dot(heading, problem.bearing()))),
                  .drift = dot(path.offsetAt(time), right)};
  for (const double turn : path.turnsAlong(right, time)) {
    const double aside = dot(path.offsetAt(turn), right);
    if (std::abs(aside) > std::abs(facts.drift)) facts.drift = aside;
  }
  const FlightRule& rule = problem.rule;
  if (rule.velocityPer != VelocityPer::Second)
    facts.engineVelocity = path.launchVelocity() / periodsPerSecond(rule.velocityPer, rule.ticks.tickRate);
  facts.burnoutTime = rule.burnoutBefore(time);
  if (facts.burnoutTime) facts.burnoutPoint = path.positionAt(*facts.burnoutTime);
  return facts;
}

} // namespace hitlab
