// Every way in which today's answers differ on purpose from a release's. All else has to stay as it was.

/** Warnings that a call gives for inputs that it once took in silence. */
const NEW_WARNINGS = {
  blastDamage: ['metric-default'],
  detonate: ['metric-default'],
  runSheet: ['likely-input', 'unread-numbers', 'assumed-unit'],
};

/** Unity's docs give its 2D cap of 100 for each tick, not each second. */
export const CORRECTED_ROWS = { 'engines.unity-2d': { speedCap: 5000 } };

/** The arguments that ask today for what the release did. */
export function argumentsToday(release, call, [input, ...rest]) {
  const hadLowCap = release === 'f82f73d' && call === 'aim' && input.engine === 'unity-2d';
  return [hadLowCap ? { ...input, speedCap: 100 } : input, ...rest];
}

const without = (codes, answer) =>
  answer.warnings
    ? { ...answer, warnings: answer.warnings.filter(({ code }) => !codes.includes(code)) }
    : answer;

function isLevel({ engine, up, origin = [0, 0, 0], target = [30, 0, 0] }, engines) {
  const axis = (up ?? engines.find(({ key }) => key === engine)?.up) === 'z' ? 2 : 1;
  return origin[axis] === target[axis];
}

/** The parts of today's answer and of the released one that still have to agree. */
export function comparable({ call, args: [input], answer }, actual, engines) {
  if (call !== 'rangeTable' || isLevel(input, engines))
    return [without(NEW_WARNINGS[call] ?? [], actual), answer];
  // The release zeroed on a slope, and measured each row's drop and drift from the line to another target.
  const withoutSight = JSON.parse(
    JSON.stringify(answer, (key, value) => (/^(drop|drift)$/.test(key) ? undefined : value)),
  );
  return [without(['no-zero'], actual), without(['no-zero'], withoutSight)];
}
