#pragma once

#include <optional>
#include <vector>

#include "weapon/comparison.hpp"

// How a fight differs between two versions of a game. Swapping the versions swaps each before and after, and
// changes nothing else. A count or a time is infinite where there is no kill.

namespace hitlab {

/// Distances over which the shots to kill have changed in the same way.
struct ShotStretch {
  double from = 0;
  /// Absent if it has no end.
  std::optional<double> to;
  double before = 0;
  double after = 0;
  /// Whether the higher count is only the least of several, as it is far out on a falloff.
  bool isLowerBound = false;
  /// If all shots hit, at `from`.
  double timeBefore = 0;
  double timeAfter = 0;
};

/// All stretches that take more shots, or all that take fewer.
struct ShotChange {
  bool isOfHeadshots = false;
  /// The share by which the count changes, as a root mean square over the range of the weapon's own chart.
  double size = 0;
  /// The nearest ones, and how many more there are.
  std::vector<ShotStretch> stretches;
  int moreStretches = 0;
};

/// A figure's change, at a distance where that is typical. Its size is as a `ShotChange`'s.
struct FigureChange {
  double size = 0;
  double distance = 0;
  double before = 0;
  double after = 0;
};

struct DuelChange {
  std::vector<ShotChange> shots;
  /// Where it is slower, and where it is faster, by 1% or more.
  std::vector<FigureChange> times;
  std::vector<FigureChange> sustainedDps;
  /// Whether `times` are expected times.
  bool involvesChance = false;
  /// Whether each stretch has one time, without chance or travel. If so, `times` leaves the stretches out.
  bool stretchesHaveTimes = false;
};

Result<DuelChange> duelChange(const Weapon& weaponBefore, const Enemy& enemyBefore, const Fight& fightBefore,
                              const Weapon& weaponAfter, const Enemy& enemyAfter, const Fight& fightAfter);

struct ChartRange {
  double range = 0;
};

/// The range of the line-up's chart, ignoring the fight's distance.
Result<ChartRange> chartRange(const Lineup& lineup, const Fight& fight);

struct Leads {
  std::vector<Lead> leads;
};

/// The fastest weapons by range, as the chart of times shows them.
Result<Leads> fastestByRange(const Lineup& lineup, const Enemy& enemy, const Fight& fight);

} // namespace hitlab
