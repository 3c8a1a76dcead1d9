import type { AimInput, FlightCoefficients } from '../../../core/types.js';
import type { Syntax } from '../../../export/syntax.js';

/** The lines of an aim template that one mode needs under one law. */
export function chooseSolver(
  { mode, pitch, apex }: AimInput,
  law: FlightCoefficients,
  highArc: boolean,
  { functionName, constantName: constant }: Syntax,
): Record<string, string | boolean> {
  const solveTime = functionName('solveTime');
  const weightless = law.gravity === 0;
  const damped = law.decayRate > 0;
  const stepped = law.tickRate !== undefined;
  // A pitch settles the speed only where gravity bends the shot away from the barrel.
  const straightUp = mode === 'angle' && pitch === 90 && !weightless;
  const alongBarrel = mode === 'angle' && (weightless || pitch === -90);
  const byPitch = mode === 'angle' && !straightUp && !alongBarrel;
  const givenSpeed = mode === 'speed' || alongBarrel;
  const byApex = mode === 'apex';
  const automaticApex = byApex && apex === undefined;
  const searches = mode !== 'time';
  const high = byApex || straightUp || (mode === 'speed' && highArc && !weightless);

  let time = `${solveTime}(0, rise, ${byApex && apex === 0 ? 0 : 'upward'})`;
  if (byPitch) time = `${solveTime}(run, rise)`;
  if (givenSpeed) time = `${solveTime}(run, rise, ${constant('speed')})`;
  if (!searches) time = constant('flightTime');

  let axisSpeed = `(distance + gravity * fall) / ${damped ? 'coast' : 'time'}`;
  if (stepped) {
    axisSpeed = damped
      ? `(distance + gravity * (${constant('gravityPerFall')} * fall + ${constant('gravityPerCoast')} * coast)) / (${constant('launchPerCoast')} * coast)`
      : `(distance + gravity * (fall + ${constant('gravityPerCoast')} * time)) / time`;
  }

  const zUp = law.up === 'z';
  const sign = law.up === '-y' ? '-' : '';
  return {
    reachable: !law.stopsDead && !(byApex && weightless),
    damped,
    stepped,
    searches,
    byPitch,
    bySpeed: searches && !byPitch,
    pitched: byPitch || alongBarrel,
    straightUp,
    alongBarrel,
    givenSpeed,
    automaticApex,
    givenApex: byApex && !automaticApex,
    climbs: byApex && apex !== 0,
    needsRun: searches && (!byApex || automaticApex),
    high,
    time,
    axisSpeed,
    arc: high ? 'high' : 'low',
    apex: automaticApex ? 'apex' : constant('apex'),
    // A level shot starts to fall at once, so it can't hit at its own height.
    above: apex === 0 ? '>=' : '>',
    rise: law.up,
    side: zUp ? 'y' : 'z',
    gravityY: zUp ? '0' : `${sign}${constant('gravity')}`,
    gravityZ: zUp ? constant('gravity') : '0',
  };
}
