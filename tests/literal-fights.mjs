// Fights as a game plays them, drawing each pellet at random. It shares no code with the core.

const PERSON = { width: 0.6, height: 1.8, headSize: 0.25 };

const inRadians = (degrees) => (degrees * Math.PI) / 180;
const between = (least, most, random) => least + (most - least) * random();

/** By Marsaglia's polar method, where the core and the exported code use Box and Muller's. */
function normal(random) {
  for (;;) {
    const [x, y] = [between(-1, 1, random), between(-1, 1, random)];
    const size = x * x + y * y;
    if (size > 0 && size < 1) return x * Math.sqrt((-2 * Math.log(size)) / size);
  }
}

/** Each gives a pellet's place on a plane one unit away. */
const PATTERNS = {
  disc(angle, random) {
    for (;;) {
      const [x, y] = [between(-1, 1, random), between(-1, 1, random)];
      if (x * x + y * y <= 1) return [x * Math.tan(angle), y * Math.tan(angle)];
    }
  },
  radial(angle, random) {
    const [radius, turn] = [random() * Math.tan(angle), between(0, 2 * Math.PI, random)];
    return [radius * Math.cos(turn), radius * Math.sin(turn)];
  },
  gaussian: (angle, random) => [normal(random) * Math.tan(angle), normal(random) * Math.tan(angle)],
  square: (angle, random) => [
    Math.tan(between(-angle, angle, random)),
    Math.tan(between(-angle, angle, random)),
  ],
  fan: (angle, random) => [Math.tan(between(-angle, angle, random)), 0],
};

/** A weapon has no falloff here, and its blast falls in a straight line from its centre. */
export function literalGun(weapon, enemy, fight) {
  const { damage, headshotMultiplier = 2, armorPenetration = 0, blast } = weapon;
  const { spread = 0, spreadPattern = 'disc', bloom = 0, maxSpread = 89, recovery = 0 } = weapon;
  const { armor = 0, flatArmor = 0 } = enemy;
  const kept = 1 - armorPenetration;
  const through = (amount) => Math.max(0, amount * (1 - armor * kept) - flatArmor * kept);
  const splash = (distance) =>
    blast ? through(blast.maxDamage * Math.max(0, 1 - distance / blast.maxDistance)) : 0;
  return {
    body: through(damage) + splash(0),
    head: through(damage * headshotMultiplier) + splash(0),
    miss: fight.missDistance === undefined ? 0 : splash(fight.missDistance),
    firstSpread: spread,
    nextSpread: (now, gap) => Math.max(spread, Math.min(maxSpread, now + bloom) - recovery * gap),
    scatter: (degrees, random) => PATTERNS[spreadPattern](inRadians(degrees), random),
  };
}

/** A timer that counts ticks until it has run out. */
function waited(seconds, tickRate) {
  if (!tickRate) return seconds;
  let ticks = 0;
  while (ticks / tickRate < seconds - 1e-12) ticks++;
  return ticks / tickRate;
}

/** Gives a function that plays one fight, and returns its shots and its time. */
export function literalFight(weapon, enemy, fight, gun = literalGun(weapon, enemy, fight)) {
  const { fireRate = 600, pellets = 1, burst = 1, magazine, projectileSpeed = Infinity } = weapon;
  const { health, width, height, headSize } = { ...PERSON, ...enemy };
  const { distance, accuracy = 1, headshotShare = 0, tickRate } = fight;
  const [usual, afterBurst, reload, charge] = [
    60 / fireRate,
    (burst > 1 ? weapon.burstDelay : undefined) ?? 60 / fireRate,
    weapon.reloadTime ?? 0,
    weapon.chargeTime ?? 0,
  ].map((seconds) => waited(seconds, tickRate));
  const shoulders = height - headSize;

  function damageAt(right, up) {
    if (Math.abs(right) <= width / 2 && up >= 0 && up <= shoulders) return gun.body;
    return Math.abs(right) <= headSize / 2 && up > shoulders && up <= height ? gun.head : gun.miss;
  }

  function shotDamage(spread, random) {
    if (random() >= accuracy) return pellets * gun.miss;
    const aim = random() < headshotShare ? shoulders + headSize / 2 : shoulders / 2;
    let damage = 0;
    for (let pellet = 0; pellet < pellets; pellet++) {
      const [right, up] = gun.scatter(spread, random);
      damage += damageAt(right * distance, aim + up * distance);
    }
    return damage;
  }

  return (random) => {
    let [left, time, spread, inBurst, inMagazine] = [health, charge, gun.firstSpread, 0, 0];
    for (let shots = 1; ; shots++) {
      left -= shotDamage(spread, random);
      if (left <= 1e-9) return { shots, time: time + distance / projectileSpeed };
      const [endsBurst, reloads] = [++inBurst === burst, ++inMagazine === magazine];
      let gap = endsBurst ? afterBurst : usual;
      if (reloads) gap = weapon.reloadStarts === 'after-gap' ? gap + reload : Math.max(gap, reload);
      if (reloads) inMagazine = 0;
      if (endsBurst || reloads) [inBurst, gap] = [0, gap + charge];
      time += gap;
      spread = gun.nextSpread(spread, gap);
    }
  };
}
