#include "hitlab/explosion.hpp"

#include <algorithm>
#include <cmath>

#include "damage/blast.hpp"
#include "hitlab/batch.hpp"
#include "math/vector_math.hpp"
#include "validation/message.hpp"
#include "validation/validate.hpp"

namespace hitlab {

std::vector<Warning> risingDamageWarnings(const ExplosionInput& input) {
  std::vector<Warning> warnings;
  const auto warn = [&](Message message) { warnings.push_back(warning("damage-rises", message)); };
  if (input.model == ExplosionModel::Radial && input.minDamage > input.maxDamage) {
    warn({"Min Damage is above Max Damage, so damage grows with distance."});
  }
  const auto isPassed = [&](const DamagePoint& near) {
    return std::ranges::any_of(input.points, [&](const DamagePoint& far) {
      return far.distance > near.distance && far.damage > near.damage;
    });
  };
  if (input.model == ExplosionModel::Curve && std::ranges::any_of(input.points, isPassed))
    warn({"A farther point has more damage than a nearer one, so damage grows with distance."});
  if (input.model != ExplosionModel::Gaussian) return warnings;
  if (input.mu > 0)
    warn({"Mu is above 0, so a target at the centre takes less damage than one farther out."});
  if (input.tail == Tail::Restart) {
    const double atEdge =
        input.maxDamage * std::exp(-0.5 * square((input.maxDistance - input.mu) / input.sigma));
    if (atEdge < input.maxDamage) {
      warn({"The restart tail makes damage jump from ", atEdge, " back up to ", input.maxDamage,
            " just past the max distance."});
    }
  }
  return warnings;
}

std::optional<Error> explosionBatch(const ExplosionInput& input, std::span<const double> distances,
                                    std::span<double> damage, std::size_t firstIndex) {
  if (auto error = validateExplosion(input)) return error;
  if (auto error =
          validateItems(distances, 1, kMostBatchItems, {"distances", "Distances", kNotNegative}, firstIndex))
    return error;
  if (damage.size() < distances.size())
    return invalidInput("damage", {"The results need room for every item."});
  if (damage.data() != distances.data()) std::ranges::copy(distances, damage.begin());
  distancesToDamages(input, damage.first(distances.size()));
  return std::nullopt;
}

Result<Explosion> explosion(const ExplosionInput& input) {
  if (auto error = validateExplosion(input)) return *error;
  return Explosion{damageAt(input, input.distance), risingDamageWarnings(input)};
}

} // namespace hitlab
