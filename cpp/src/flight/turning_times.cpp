#include "flight/turning_times.hpp"

#include <algorithm>

#include "hitlab/aim.hpp"
#include "math/search.hpp"

namespace hitlab {
namespace {

constexpr std::size_t kLevels = 4;
using Derivatives = std::array<double, kLevels>;

// The curve is p = (coast, fall). With e = decay and c = rate, its velocity is v = (e, coast), and
//
//   v' = e n,   where n = (-c, 1) is constant.
//
// Write the conic as constant + 2 l·p + p·M p, with l = (a, b) and M = [aa ab; ab bb]. Half its gradient is
// g = l + M p (`point`), and g' = M v (`motion`). A name that ends in `Bend` is that vector dotted with n.
// Differentiating half the conic, with e' = -c e:
//
//   D0 = g·v
//   D1 = D0'     = v·M v + e g·n
//   D2 = D1' / e = 2 v·M n + v·M n - c g·n = 3 v·M n - c g·n
//   D3 = D2'     = 3 e n·M n - c v·M n
//
// e is positive, so dividing by it moves no root, and it is what ends the chain: D3' = -4 c e n·M n never
// changes sign. So D3 has at most one root, D2 two, D1 three and D0 four. Undamped, these are the four
// derivatives of a quartic.
Derivatives derivatives(const Conic& conic, double rate, const Basis& basis) {
  const auto [decay, coast, fall] = basis;
  const double pointA = conic.a + conic.aa * coast + conic.ab * fall;
  const double pointB = conic.b + conic.ab * coast + conic.bb * fall;
  const double motionA = conic.aa * decay + conic.ab * coast;
  const double motionB = conic.ab * decay + conic.bb * coast;
  const double pointBend = pointB - rate * pointA;
  const double motionBend = motionB - rate * motionA;
  const double bendBend = conic.bb - rate * (2 * conic.ab - rate * conic.aa);
  return {pointA * decay + pointB * coast, motionA * decay + motionB * coast + decay * pointBend,
          3 * motionBend - rate * pointBend, 3 * decay * bendBend - rate * motionBend};
}

// Rolle's theorem, level by level: the roots of one derivative bracket those of the next (Yuksel, 2022).
Times turnsOnCurve(const FlightLaw& law, const Conic& conic) {
  const Derivatives first = derivatives(conic, law.rate, law.onCurve(kShortestFlight));
  const Derivatives last = derivatives(conic, law.rate, law.onCurve(kLongestFlight));
  Times roots;
  for (std::size_t level = kLevels; level-- > 0;) {
    const auto derivative = [&](double time) {
      return derivatives(conic, law.rate, law.onCurve(time))[level];
    };
    // The higher levels only part the roots of the next, which takes few digits.
    const double tolerance = level == 0 ? 2 * kEpsilon : 1e-6;
    const Times brackets = roots;
    roots = {};
    Sample previous{kShortestFlight, first[level]};
    const auto advance = [&](Sample next) {
      if (oppositeSigns(previous.value, next.value))
        roots.add(findRoot(previous, next, derivative, tolerance));
      previous = next;
    };
    for (const double time : brackets) {
      advance({time, derivative(time)});
      if (previous.value == 0) roots.add(time);
    }
    advance({kLongestFlight, last[level]});
  }
  return roots;
}

// Along one chord the conic is a parabola, with a turning point of its own.
void addTick(const FlightLaw& law, const Conic& conic, double index, Times& times) {
  const auto add = [&](double ticks) { times.add(std::min(kLongestFlight, ticks * law.tick)); };
  const Basis start = law.onCurve(index * law.tick);
  const Basis chord = law.chordFrom(start);
  const double alongA = conic.aa * chord.coast + conic.ab * chord.fall;
  const double alongB = conic.ab * chord.coast + conic.bb * chord.fall;
  const double slope =
      conic.a * chord.coast + conic.b * chord.fall + alongA * start.coast + alongB * start.fall;
  const double share = -slope / (alongA * chord.coast + alongB * chord.fall);
  add(index);
  if (share > 0 && share < 1) add(index + share);
  add(index + 1);
}

} // namespace

Times turningTimes(const FlightLaw& law, const Conic& conic) {
  Times times;
  times.add(kShortestFlight);
  if (law.tick > 0) addTick(law, conic, 0, times);
  for (const double turn : turnsOnCurve(law, conic)) {
    if (law.tick == 0) {
      times.add(turn);
      continue;
    }
    // The path meets the curve at every tick, so it rises and falls as the curve does. It can only change
    // direction next to one of the curve's turning points.
    const double index = std::floor(turn / law.tick);
    for (const double near : {index - 1, index, index + 1}) {
      if (near > 0) addTick(law, conic, near, times);
    }
  }
  times.add(kLongestFlight);
  return times;
}

} // namespace hitlab
