#include "weapon/blast_kill.hpp"

#include "damage/blast.hpp"
#include "validation/validate.hpp"
#include "weapon/duel.hpp"

namespace hitlab {

Result<BlastKill> blastKill(const ExplosionInput& blast, const Enemy& enemy) {
  if (auto error = validateExplosion(blast)) return *error;
  if (auto error = validate(enemy)) return *error;
  const DamageCurve curve{[&](double distance) { return blastDamageTo(enemy, blast, distance); },
                          turningDistances(blast)};
  const std::vector<KillBand> lethal = killBands(curve, enemy.health, 1, 1);
  return BlastKill{.lethalRadius = lethal.empty() ? 0 : lethal.back().to.value_or(kNever),
                   .hits = shotsFor(enemy, curve.damageAt(0)).value_or(kNever),
                   .killingDamage =
                       enemy.armor < 1 ? (enemy.health + enemy.flatArmor) / (1 - enemy.armor) : kNever};
}

} // namespace hitlab
