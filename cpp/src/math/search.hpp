#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace hitlab {

inline constexpr double kEpsilon = std::numeric_limits<double>::epsilon();
inline constexpr int kMostSearchSteps = 128;

struct Sample {
  double at = 0;
  double value = 0;
};

constexpr bool oppositeSigns(double a, double b) {
  return (a < 0 && b > 0) || (a > 0 && b < 0);
}

/// The root between two samples of opposite sign, with 0 < low.at < high.at, to a relative tolerance.
/// Brackets span up to twenty decades, so this halves the exponent first, then follows Chandrupatla (1997):
/// inverse quadratic steps where they are safe, bisection elsewhere.
template <class Function>
double findRoot(Sample low, Sample high, const Function& function, double tolerance = 2 * kEpsilon) {
  int step = 0;
  for (; high.at > 3 * low.at && step < kMostSearchSteps; ++step) {
    const double middle = std::sqrt(low.at * high.at);
    const Sample sample{middle, function(middle)};
    (oppositeSigns(low.value, sample.value) ? high : low) = sample;
    if (sample.value == 0) return middle;
  }
  Sample newest = high;
  Sample opposite = low;
  double share = 0.5;
  for (; step < kMostSearchSteps; ++step) {
    const double next = newest.at + share * (opposite.at - newest.at);
    const Sample sample{next, function(next)};
    const bool crossed = oppositeSigns(sample.value, newest.value);
    const Sample dropped = crossed ? opposite : newest;
    if (crossed) opposite = newest;
    newest = sample;
    const double leastShare = tolerance * next / std::abs(opposite.at - next);
    if (sample.value == 0 || leastShare > 0.5) break;

    const auto [a, fa] = newest;
    const auto [b, fb] = opposite;
    const auto [c, fc] = dropped;
    const double spread = (a - b) / (c - b);
    const double rise = (fa - fb) / (fc - fb);
    const bool safe = rise * rise < spread && (1 - rise) * (1 - rise) < 1 - spread;
    share =
        safe ? fa / (fb - fa) * fc / (fb - fc) + (c - a) / (b - a) * fa / (fc - fa) * fb / (fc - fb) : 0.5;
    share = std::clamp(share, leastShare, 1 - leastShare);
  }
  return std::abs(newest.value) <= std::abs(opposite.value) ? newest.at : opposite.at;
}

/// Where a rising function passes 0, searched for in growing steps from a guess. Where it jumps across 0,
/// this is the place of the jump, and where it doesn't get there between `lowest` and `highest`, it is that
/// end.
template <class Function>
double findRisingRoot(double guess, double firstStep, double lowest, double highest,
                      const Function& function) {
  Sample inner{guess, function(guess)};
  double step = inner.value < 0 ? firstStep : -firstStep;
  for (int count = 0; inner.value != 0 && count < kMostSearchSteps; ++count, step *= 8) {
    const double next = std::clamp(inner.at + step, lowest, highest);
    if (next == inner.at) break;
    const Sample outer{next, function(next)};
    if (oppositeSigns(inner.value, outer.value)) {
      // `findRoot` takes only positive brackets, so this one is mapped onto 1 to 2.
      const auto placeOf = [&](double share) { return std::lerp(inner.at, outer.at, share - 1); };
      return placeOf(findRoot(
          {1, inner.value}, {2, outer.value}, [&](double share) { return function(placeOf(share)); }, 1e-14));
    }
    inner = outer;
  }
  return inner.at;
}

/// The least value between two points, by golden sections, given a sample between them that is below both.
template <class Function>
Sample findLeast(double low, Sample best, double high, const Function& function) {
  constexpr double kSmallerPart = 0.3819660112501051;
  for (int step = 0; step < kMostSearchSteps && high - low > 1e-13 * high; ++step) {
    const bool above = high - best.at > best.at - low;
    const double at = best.at + kSmallerPart * ((above ? high : low) - best.at);
    const double value = function(at);
    if (value < best.value) {
      (above ? low : high) = best.at;
      best = {at, value};
    } else {
      (above ? high : low) = at;
    }
  }
  return best;
}

/// The value nearest to `fails` at which a test still holds, given one value of each kind. Jumps are fine.
template <class Test>
double findBoundary(double holds, double fails, const Test& test) {
  for (int step = 0; step < kMostSearchSteps; ++step) {
    const double middle = (holds + fails) / 2;
    if (middle == holds || middle == fails) break;
    (test(middle) ? holds : fails) = middle;
  }
  return holds;
}

} // namespace hitlab
