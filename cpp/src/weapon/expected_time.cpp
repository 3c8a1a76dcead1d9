#include "weapon/expected_time.hpp"

#include <vector>

#include "validation/validate.hpp"
#include "weapon/distribution.hpp"
#include "weapon/survival.hpp"

namespace hitlab {
namespace {

/// This much work takes a millisecond or two. It is low because a chart needs hundreds of fights.
constexpr double kMostWork = 1e6;
constexpr std::size_t kMostRemembered = 200'000;

template <class Value>
void appendNumbers(std::vector<double>& numbers, const Value& value) {
  if constexpr (kIsOptional<Value>) {
    numbers.push_back(value ? 1 : 0);
    if (value) appendNumbers(numbers, *value);
  } else if constexpr (kIsList<Value>) {
    numbers.push_back(static_cast<double>(value.size()));
    for (const auto& item : value)
      appendNumbers(numbers, item);
  } else if constexpr (Declared<Value>) {
    withRows<Value>(
        [&]<class... Row>(Row... /*rows*/) { (appendNumbers(numbers, value.*Row::member), ...); });
  } else {
    numbers.push_back(static_cast<double>(value));
  }
}

/// The answers by distance, for each weapon, enemy and fight that has been compared.
class Memory {
public:
  std::shared_ptr<std::map<double, Expectation>> of(const Weapon& weapon, const Enemy& enemy, Fight fight) {
    if (size_ > kMostRemembered) *this = {};
    fight.distance = 0;
    std::vector<double> key;
    appendNumbers(key, weapon);
    appendNumbers(key, enemy);
    appendNumbers(key, fight);
    auto& known = fights_[key];
    if (known) return known;
    size_ += key.size();
    return known = std::make_shared<std::map<double, Expectation>>();
  }

  void countAnswer() { ++size_; }

private:
  std::map<std::vector<double>, std::shared_ptr<std::map<double, Expectation>>> fights_;
  std::size_t size_ = 0;
};

Memory& memory() {
  thread_local Memory kept;
  return kept;
}

} // namespace

ExpectedTimes::ExpectedTimes(const Contender& contender, const Enemy& enemy, const Fight& fight)
    : allHit_{contender, enemy, WeaponMeasure::Time}, fight_(fight),
      known_(involvesChance(contender.weapon, fight) ? memory().of(contender.weapon, enemy, fight)
                                                     : nullptr) {}

Expectation ExpectedTimes::at(double distance, double ceiling) const {
  if (isSure()) {
    const double time = allHit_.valueAt(distance);
    return {.time = time, .isExact = true, .time90 = time};
  }
  const auto [entry, isNew] = known_->try_emplace(distance);
  if (isNew) memory().countAnswer();
  Expectation& known = entry->second;
  if (!known.isExact && !known.isTooLong && known.time <= ceiling) known = workOut(distance, ceiling);
  return known;
}

Expectation ExpectedTimes::workOut(double distance, double ceiling) const {
  const auto& [weapon, cadence, turns] = allHit_.contender;
  Fight fight = fight_;
  fight.distance = distance;
  Survival survival(weapon, allHit_.enemy, fight);
  if (allHit_.valueAt(distance) == kNever || survival.meanDamage() * kMostCountedHits < allHit_.enemy.health)
    return {.time = kNever, .isExact = true};
  if (const auto shots = survival.sureShots()) {
    const double time = cadence.timeOf(*shots, distance);
    return {.time = time, .isExact = true, .time90 = time};
  }
  KillTimes times;
  for (int shots = 1;; ++shots) {
    const double alive = survival.shoot();
    const double time = cadence.timeOf(shots, distance);
    times.add(shots, time, alive);
    if (alive == 0) return {.time = times.expectedTime, .isExact = true, .time90 = times.time90};
    const double atLeast = times.expectedTime + alive * time;
    const bool isTooLong = survival.work() > kMostWork;
    if (isTooLong || atLeast > ceiling) return {.time = atLeast, .isTooLong = isTooLong};
  }
}

} // namespace hitlab
