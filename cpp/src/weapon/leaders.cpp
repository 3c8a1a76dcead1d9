// The range is halved again and again. In each part, a weapon drops out if its best cost there is worse than
// another's worst, so the search goes deep only where the lead changes, and with few weapons.
#include "weapon/leaders.hpp"

#include <algorithm>
#include <numeric>

namespace hitlab {
namespace {

// These three constants are shares of the chart's range. The first is how closely a change of lead is
// located.
constexpr double kPrecision = 1e-12;
constexpr double kShortestLead = 1e-6;
/// Lines that are curved, or whose steps are too many to follow, are compared this far apart.
constexpr double kSampleSpacing = 1e-3;

constexpr double kMostShotsFollowed = 500;

/// What one weapon does over a stretch of distances.
struct Entry {
  int place = 0;
  double costAtStart = 0;
  double costAtEnd = 0;
  double bestCost = 0;
  double worstCost = 0;
  bool isStraight = false;
  /// Whether it is straight, or else so gently curved or finely stepped that samples will do.
  bool isSmooth = false;
};

Entry entryOf(const Duel& duel, int place, double from, double to) {
  const double first = duel.damageAt(from);
  const double last = duel.damageAt(to);
  double least = std::min(first, last);
  double most = std::max(first, last);
  bool turns = false;
  for (const double turn : duel.contender.turns) {
    if (turn <= from || turn >= to) continue;
    turns = true;
    least = std::min(least, duel.damageAt(turn));
    most = std::max(most, duel.damageAt(turn));
  }
  Entry entry{place, duel.costOf(first, from), duel.costOf(last, to), duel.costOf(most, from),
              duel.costOf(least, to)};
  if (duel.countsShots()) {
    const std::optional<double> fewest = shotsFor(duel.enemy, most);
    entry.isStraight = fewest == shotsFor(duel.enemy, least);
    entry.isSmooth = entry.isStraight || (!turns && fewest > kMostShotsFollowed);
  } else {
    const bool isLinear = !turns && least > 0 && duel.contender.weapon.falloff != Falloff::Exponential;
    entry.isStraight = least == most || isLinear;
    entry.isSmooth = entry.isStraight || !turns;
  }
  return entry;
}

std::vector<int> leadersBy(double Entry::* cost, const std::vector<Entry>& entries) {
  double best = kNever;
  for (const Entry& entry : entries)
    best = std::min(best, entry.*cost);
  std::vector<int> leaders;
  for (const Entry& entry : entries) {
    if (entry.*cost < kNever && !isLess(best, entry.*cost)) leaders.push_back(entry.place);
  }
  return leaders;
}

class LeadSearch {
public:
  LeadSearch(std::span<const Duel> duels, double range) : duels_(duels), range_(range) {}

  std::vector<Lead> leads;

  void search(double from, double to, const std::vector<int>& places) {
    const std::vector<Entry> entries = stillInTheRace(from, to, places);
    std::vector<int> leaders = leadersBy(&Entry::costAtStart, entries);
    const double share = (to - from) / range_;
    const bool holds = leaders == leadersBy(&Entry::costAtEnd, entries) && hidesNoLead(entries, share);
    if (holds || share <= kPrecision) {
      if (leads.empty() || leads.back().weapons != leaders) leads.push_back({from, to, std::move(leaders)});
      leads.back().to = to;
      return;
    }
    std::vector<int> remaining(entries.size());
    std::ranges::transform(entries, remaining.begin(), &Entry::place);
    search(from, (from + to) / 2, remaining);
    search((from + to) / 2, to, remaining);
  }

private:
  [[nodiscard]] std::vector<Entry> stillInTheRace(double from, double to,
                                                  const std::vector<int>& places) const {
    std::vector<Entry> entries;
    entries.reserve(places.size());
    double assured = kNever;
    for (const int place : places) {
      entries.push_back(entryOf(duels_[static_cast<std::size_t>(place)], place, from, to));
      assured = std::min(assured, entries.back().worstCost);
    }
    std::erase_if(entries, [&](const Entry& entry) {
      return entry.bestCost == kNever || isLess(assured, entry.bestCost);
    });
    return entries;
  }

  /// Whether those who lead at both ends of a stretch also lead all through it.
  static bool hidesNoLead(const std::vector<Entry>& entries, double share) {
    const bool isAlone = entries.size() == 1 && entries.front().worstCost < kNever;
    return isAlone || share <= kShortestLead || std::ranges::all_of(entries, &Entry::isStraight) ||
           (share <= kSampleSpacing && std::ranges::all_of(entries, &Entry::isSmooth));
  }

  std::span<const Duel> duels_;
  double range_;
};

} // namespace

std::vector<int> leadersAt(std::span<const Duel> duels, double distance) {
  std::vector<Entry> entries;
  for (const Duel& duel : duels)
    entries.push_back({.place = static_cast<int>(entries.size()), .costAtStart = duel.costAt(distance)});
  return leadersBy(&Entry::costAtStart, entries);
}

std::vector<Lead> leadsOf(std::span<const Duel> duels, double range) {
  std::vector<int> everyone(duels.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  LeadSearch search(duels, range);
  search.search(0, range, everyone);
  return lastingLeads(search.leads, range, kShortestLead);
}

std::vector<Lead> lastingLeads(std::span<const Lead> leads, double range, double shortest) {
  std::vector<Lead> lasting;
  for (const Lead& lead : leads) {
    if (lead.to - lead.from < shortest * range) continue;
    if (lasting.empty() || lasting.back().weapons != lead.weapons)
      lasting.push_back({lasting.empty() ? 0 : lasting.back().to, 0, lead.weapons});
    lasting.back().to = lead.to;
  }
  if (!lasting.empty()) lasting.back().to = range;
  return lasting;
}

} // namespace hitlab
