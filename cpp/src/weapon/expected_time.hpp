#pragma once

#include <map>
#include <memory>
#include <optional>

#include "weapon/duel.hpp"

namespace hitlab {

struct Expectation {
  /// `kNever` if it can't kill.
  double time = 0;
  /// If not, the fight was left unfinished, and its expected time is at least `time`.
  bool isExact = false;
  /// Whether it was left because it is too long to work out for a chart.
  bool isTooLong = false;
  std::optional<double> time90 = std::nullopt;
};

/// The expected time to kill of one weapon against one enemy, at any distance. Answers are remembered from
/// one comparison to the next, so an edit costs only the fights that it changes. It refers to its arguments.
class ExpectedTimes {
public:
  ExpectedTimes(const Contender& contender, const Enemy& enemy, const Fight& fight);

  /// It may stop early on a fight that is sure to take longer than `ceiling`.
  [[nodiscard]] Expectation at(double distance, double ceiling = kNever) const;

  /// The same fight with every shot on the body.
  [[nodiscard]] const Duel& allHit() const { return allHit_; }
  [[nodiscard]] bool isSure() const { return known_ == nullptr; }

private:
  [[nodiscard]] Expectation workOut(double distance, double ceiling) const;

  Duel allHit_;
  const Fight& fight_;
  std::shared_ptr<std::map<double, Expectation>> known_;
};

} // namespace hitlab
