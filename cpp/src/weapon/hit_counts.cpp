#include "weapon/hit_counts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "math/rounding.hpp"

namespace hitlab {
namespace {

/// A count with a smaller chance is forgotten.
constexpr double kNegligible = 1e-15;

} // namespace

void Tally::step(std::span<const double> growth) {
  if (chances_.empty()) return;
  scratch_.assign(chances_.size() + growth.size() - 1, 0);
  for (std::size_t added = 0; added < growth.size(); ++added) {
    for (std::size_t index = 0; index < chances_.size(); ++index)
      scratch_[index + added] += growth[added] * chances_[index];
  }
  while (!scratch_.empty() && scratch_.back() < kNegligible)
    scratch_.pop_back();
  const auto first = std::ranges::find_if(scratch_, [](double chance) { return chance >= kNegligible; });
  fewest_ += static_cast<std::size_t>(first - scratch_.begin());
  chances_.assign(first, scratch_.end());
}

void Tally::dropFrom(std::size_t count) {
  chances_.resize(std::min(chances_.size(), count - std::min(count, fewest_)));
}

HitTally::HitTally(std::vector<double> hitsPerShot, double headShare, const ByPlace& damage, double health)
    : hitsPerShot_(std::move(hitsPerShot)), headsPerHit_{1 - headShare, headShare}, damage_(damage),
      health_(kForgiven * health) {}

double HitTally::shoot() {
  hits_.step(hitsPerShot_);
  work_ += static_cast<double>(hits_.chances().size() * hitsPerShot_.size());
  while (afterHits_.size() < hits_.fewest() + hits_.chances().size() && afterHits_.back() > 0)
    addHit();
  hits_.dropFrom(afterHits_.size());
  double alive = 0;
  std::size_t hits = hits_.fewest();
  for (const double chance : hits_.chances())
    alive += chance * afterHits_[hits++];
  return alive;
}

void HitTally::addHit() {
  heads_.step(headsPerHit_);
  work_ += static_cast<double>(heads_.chances().size() * headsPerHit_.size());
  const auto hits = static_cast<double>(afterHits_.size());
  auto heads = static_cast<double>(heads_.fewest());
  double alive = 0;
  for (const double chance : heads_.chances()) {
    if (heads * damage_.head + (hits - heads) * damage_.body < health_) alive += chance;
    ++heads;
  }
  afterHits_.push_back(alive);
}

HitGrid::HitGrid(int pellets, const ByPlace& damage, double health)
    : pellets_(pellets), damage_(damage), health_(kForgiven * health) {}

double HitGrid::shoot(const ShotChances& shot) {
  makeRoom(shot);
  const double offTarget = std::max(0.0, 1 - shot[0].chance - shot[1].chance);
  chances_ = before_;
  for (double& chance : chances_)
    chance *= offTarget;
  for (const auto& [chance, landing] : shot) {
    if (chance == 0) continue;
    aimed_ = before_;
    for (int pellet = 0; pellet < pellets_; ++pellet)
      addPellet(landing);
    for (std::size_t place = 0; place < chances_.size(); ++place)
      chances_[place] += chance * aimed_[place];
  }
  fired_ += pellets_;
  const double alive = removeKills();
  trim();
  return alive;
}

std::size_t HitGrid::placeOf(std::size_t bodyHits, std::size_t headHits) const {
  return (headHits - firstRow_ + 1) * stride_ + bodyHits - firstColumn_ + 1;
}

/// Copies the chances to `before_`, in a window that is widened by the hits that this shot can add.
void HitGrid::makeRoom(const ShotChances& shot) {
  const auto widened = [&](Window window, double ByPlace::* place) {
    if (shot[0].landing.*place == 0 && shot[1].landing.*place == 0) return window;
    const auto end = static_cast<double>(window.end) + pellets_;
    const bool kills = end * damage_.*place > health_;
    window.end = static_cast<std::size_t>(kills ? std::ceil(health_ / damage_.*place) : end);
    return window;
  };
  const Window body = widened(body_, &ByPlace::body);
  const Window head = widened(head_, &ByPlace::head);
  const std::size_t stride = body.size() + 1;
  before_.assign((head.size() + 1) * stride, 0);
  for (std::size_t row = 0; row < head_.size(); ++row)
    std::copy_n(&chances_[placeOf(body_.first, head_.first + row)], body_.size(),
                &before_[(row + 1) * stride + 1]);
  scratch_.assign(before_.size(), 0);
  body_ = body;
  head_ = head;
  stride_ = stride;
  firstColumn_ = body.first;
  firstRow_ = head.first;
  work_ += 3 * static_cast<double>(before_.size());
}

void HitGrid::addPellet(const ByPlace& landing) {
  const auto [body, head, miss] = landing;
  for (std::size_t row = stride_; row < aimed_.size(); row += stride_) {
    for (std::size_t place = row + 1; place < row + stride_; ++place)
      scratch_[place] = miss * aimed_[place] + body * aimed_[place - 1] + head * aimed_[place - stride_];
  }
  std::swap(aimed_, scratch_);
  work_ += static_cast<double>(aimed_.size());
}

/// Gives the chance that is left.
double HitGrid::removeKills() {
  double alive = 0;
  for (std::size_t headHits = head_.first; headHits < head_.end; ++headHits) {
    const auto heads = static_cast<double>(headHits);
    const double otherDamage = heads * damage_.head + (fired_ - heads) * damage_.miss;
    const auto kills = [&](std::size_t column) {
      const auto bodies = static_cast<double>(body_.first + column);
      return otherDamage + bodies * (damage_.body - damage_.miss) >= health_;
    };
    // The damage is linear in the body hits, so the kills are at one end of the row.
    const std::span row(&chances_[placeOf(body_.first, headHits)], body_.size());
    for (std::size_t end = row.size(); end > 0 && kills(end - 1); --end)
      row[end - 1] = 0;
    for (std::size_t first = 0; first < row.size() && kills(first); ++first)
      row[first] = 0;
    alive += std::reduce(row.begin(), row.end());
  }
  return alive;
}

void HitGrid::trim() {
  const auto isEmpty = [&](Window body, Window head) {
    for (std::size_t headHits = head.first; headHits < head.end; ++headHits) {
      for (std::size_t bodyHits = body.first; bodyHits < body.end; ++bodyHits) {
        if (chances_[placeOf(bodyHits, headHits)] >= kNegligible) return false;
      }
    }
    return true;
  };
  while (head_.size() > 1 && isEmpty(body_, {head_.end - 1, head_.end}))
    --head_.end;
  while (head_.size() > 1 && isEmpty(body_, {head_.first, head_.first + 1}))
    ++head_.first;
  while (body_.size() > 1 && isEmpty({body_.end - 1, body_.end}, head_))
    --body_.end;
  while (body_.size() > 1 && isEmpty({body_.first, body_.first + 1}, head_))
    ++body_.first;
}

} // namespace hitlab
