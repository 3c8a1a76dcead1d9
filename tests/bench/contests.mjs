// Hitlab against its baselines. Runs in Node and in the browser.
import { bisectedLowArcs, bisectedShots } from './bisection.mjs';
import { textbookAim, textbookDamage, tunedAim } from './formulas.mjs';
import { blastDistances, scatteredTargets } from './inputs.mjs';
import { race } from './timing.mjs';

const BATCH = 65_536;
const JOLT_TARGETS = 256;
const BLAST = { maxDamage: 100, maxDistance: 10, sigma: 20, mu: 0, falloff: 1 };
const VACUUM = { speed: 20, gravity: 9.81 };
/** Hitlab is given only the engine's name, so the answers agree only if these are its defaults. */
const JOLT = { speed: 20, gravity: 9.81, damping: 0.05, tickRate: 60 };

const batchNumbers = ({ velocity, time, reachable }) => [...velocity, ...time, ...reachable];
const shotNumbers = (answers) => answers.flat().flatMap(({ velocity, time }) => [...velocity, time]);

/** `tolerance` is in the answers' own units: 1 mm of miss is up to 0.01 m/s of launch for the nearest target. */
function contests(lab) {
  const distances = blastDistances(BATCH);
  const targets = scatteredTargets(BATCH, 40);
  const near = scatteredTargets(JOLT_TARGETS, 30);
  const points = Array.from({ length: JOLT_TARGETS }, (_, index) => [
    ...near.subarray(3 * index, 3 * index + 3),
  ]);
  const [damage, shots] = [new Float64Array(BATCH), lab.aimBatch(VACUUM, targets)];
  const vacuumAim = {
    work: 'Fixed-speed aim, 65,536 targets',
    ours: () => lab.aimBatch(VACUUM, targets),
    numbers: batchNumbers,
    tolerance: 1e-9,
  };
  const textbook = { ...vacuumAim, baseline: 'textbook formula', theirs: () => textbookAim(VACUUM, targets) };
  const gaussian = {
    work: 'Gaussian damage, 65,536 distances',
    baseline: 'textbook formula',
    ours: () => lab.explosionBatch({}, distances),
    theirs: () => textbookDamage(BLAST, distances),
    numbers: (result) => result.damage,
    tolerance: 1e-10,
  };
  return [
    gaussian,
    {
      ...gaussian,
      work: 'The same, into a given array',
      target: 4,
      ours: () => lab.explosionBatch({}, distances, damage),
    },
    textbook,
    {
      ...textbook,
      work: 'The same, into given arrays',
      target: 3,
      ours: () => lab.aimBatch(VACUUM, targets, shots),
    },
    { ...vacuumAim, baseline: 'tuned, no trigonometry', theirs: () => tunedAim(VACUUM, targets) },
    {
      work: 'One `aim` in Jolt, both arcs',
      baseline: 'bisection to 1 mm',
      per: JOLT_TARGETS,
      ours: () => points.map((target) => lab.aim({ engine: 'jolt', target }).shots),
      theirs: () => points.map(([x, y, z]) => bisectedShots(JOLT, x, y, z, true)),
      numbers: shotNumbers,
      tolerance: 0.02,
    },
    {
      work: 'One target of `aimBatch` in Jolt, low arc',
      baseline: 'bisection to 1 mm',
      per: JOLT_TARGETS,
      ours: () => lab.aimBatch({ engine: 'jolt' }, near),
      theirs: () => bisectedLowArcs(JOLT, near),
      numbers: batchNumbers,
      tolerance: 0.02,
    },
  ];
}

function checkAgreement({ work, baseline, ours, theirs, numbers, tolerance }) {
  const [mine, other] = [numbers(ours()), numbers(theirs())];
  const at = mine.findIndex((value, index) => !(Math.abs(value - other[index]) <= tolerance));
  if (mine.length !== other.length)
    throw new Error(`${work}: the ${baseline} gives another number of answers.`);
  if (at >= 0) throw new Error(`${work}: number ${at} is ${mine[at]}, but ${other[at]} by the ${baseline}.`);
}

export async function runContests(lab) {
  const results = [];
  for (const contest of contests(lab)) {
    if (contest.numbers) checkAgreement(contest);
    const { work, baseline, target, per = 1 } = contest;
    const [ours, theirs] = await race([contest.ours, contest.theirs]);
    results.push({ work, baseline, target, ours: ours / per, theirs: theirs / per });
  }
  return results;
}
