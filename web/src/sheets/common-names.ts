/**
 * What games commonly call each input, in lower case and without spaces. Where the name also tells the unit, the key says
 * so, as in "fireRate in Hz". A name is only ever a proposal.
 */
export type CommonNames = Readonly<Record<string, RegExp>>;

export const WEAPON_NAMES: CommonNames = {
  name: /^(weapon|gun|item|display|row)(name|id)?$/,
  damage: /^(base|max(imum)?|body|bullet|close|near)?(damage|dmg)(max|(per)?(shot|pellet|bullet))?$/,
  fireRate:
    /^(rof|rateoffire|(firing|attack|shoot|shot)rate|(attack|fire|firing)speed|(attack|fire|shoot|shot)?cooldown(time)?|cycletime|(fire|shot|refire)(delay|interval|time)|timebetweenshots)$/,
  'fireRate in rpm': /^(rpm|(rounds|shots)perminute)$/,
  'fireRate in Hz': /^(rps|(rounds|shots)persec(ond)?)$/,
  pellets: /^(num)?(pellets?|bullets|projectiles)(count|pershot)?$/,
  headshotMultiplier: /^(head(shot)?|hs)(damage)?(mult(i|iplier)?|mod(ifier)?)$/,
  minDamage: /^(min(imum)?|far)(damage|dmg)$|^(damage|dmg)min$/,
  falloffStart: /^(damage)?(fall|drop)off(start|begin|min|near)(range|distance)?$/,
  falloffEnd: /^(damage)?(fall|drop)off(end|max|far)(range|distance)?$/,
  burst: /^burst(size|count|length)$/,
  magazine: /^(mag(azine)?|clip)(size|capacity)?$/,
  reloadTime: /^reload(speed|duration)?$/,
  projectileSpeed: /^(proj(ectile)?|muzzle|bullet|shot)(speed|velocity)$|^velocity$/,
  maxRange: /^range$/,
  spread: /^(base|min(imum)?|hip(fire)?|bullet)?(spread|dispersion)(angle|min)?$/,
  bloom: /^(spread(increase|growth)?pershot|spread(increase|growth)|bloompershot)$/,
  maxSpread: /^(spreadmax|max(imum)?spread(angle)?)$/,
  recovery: /^(spread|bloom)(recovery|decay)(rate|speed)?$/,
  chargeTime: /^(charge(duration|delay)?|windup(time)?)$/,
  armorPenetration: /^armou?rp(en(etration)?|iercing)$/,
  'blast.maxDamage': /^(splash|blast|explosion|aoe)(damage|dmg)$/,
  'blast.maxDistance': /^(splash|blast|explosion|aoe)(radius|range)$/,
};

export const BLAST_NAMES: CommonNames = {
  maxDamage: /^(base|explosion|explosive|blast|splash|aoe|max(imum)?|inner)?(damage|dmg)$/,
  minDamage: /^(min(imum)?|outer|edge)(damage|dmg)$/,
  innerRadius: /^(damage|explosion|blast|splash)?(inner|min|core)radius$/,
  maxDistance:
    /^(damage|explosion|explosive|blast|splash|aoe)?(outer|max)?radius$|^aoe$|^(explosion|blast|splash)range$/,
  exponent: /^damagefalloff$|^falloffexponent$/,
};

export const PROJECTILE_NAMES: CommonNames = {
  speed:
    /^(proj(ectile)?|muzzle|bullet|shell|missile|arrow|shot|launch|throw|initial|start)?(speed|velocity|vel)$|^v0$/,
  range: /^(max(imum)?|effective|weapon|attack|target)?(range|distance|dist)$/,
  pitch: /^(launch|barrel)?(angle|elevation)$/,
  gravity: /^(proj(ectile)?|bullet)?grav(ity)?$/,
};
