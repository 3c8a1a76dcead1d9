#include "aim/flight.hpp"

#include "validation/validate.hpp"

namespace hitlab {

Result<Flight> Flight::of(const AimInput& input, const Launch& launch) {
  const Result<FlightRule> rule = FlightRule::of(input);
  if (!rule.ok()) return rule.error();
  if (auto error = validate(launch)) return *error;
  if (launch.velocity && launch.time) return Flight{{*rule, input.origin, *launch.velocity}, *launch.time};
  const Result<Aim> aimed = aim(input);
  if (!aimed.ok()) return aimed.error();
  const Shot& earliest = aimed->shots.front();
  return Flight{{*rule, input.origin, launch.velocity.value_or(earliest.velocity)},
                launch.time.value_or(earliest.time)};
}

} // namespace hitlab
