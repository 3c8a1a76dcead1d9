import { choiceRow, declareRows, inView, pageRow } from '../../core/declare.js';
import type { EngineProfile } from '../../core/engine-profile.js';
import type { Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { BounceOptions, ExplosionInput, StandingTarget } from '../../core/types.js';
import { rounded } from '../../text/rounding.js';
import { curveRows, type Knockback, knockbackRows } from './blast.js';

/** Without an engine of its own, it is in the units of the shot's. */
export interface Blast extends Omit<ExplosionInput, 'distance' | 'engine'>, Knockback {
  engine?: ExplosionInput['engine'] | undefined;
}

export type BounceValues = Omit<BounceOptions, 'velocity'>;

export interface GrenadeValues extends BounceValues {
  onHit: 'stop' | 'bounce' | 'explode';
  dummies?: StandingTarget[] | undefined;
}

export const usualRestSpeed = ({ metresPerUnit }: EngineProfile): number => rounded(0.5 / metresPerUnit, 12);

function readOn<Value>(choices: GrenadeValues['onHit'][], row: Row<Value>): Row<Value> {
  return inView('range', { ...row, readWhen: [{ key: 'onHit', choices }] });
}

const { distance: _distance, ...shapeRows } = curveRows;

export const explosionRows = declareRows<Blast>({
  ...shapeRows,
  engine: { ...curveRows.engine, default: undefined },
  ...knockbackRows,
});

const { fuse, contact, restitution, friction, restSpeed } = tables.BounceOptions;

export const bounceRows = declareRows<BounceValues>({
  // Long enough for the opening lob to land and settle.
  fuse: readOn(['bounce'], { ...fuse, default: 6.5 }),
  contact: readOn(['bounce'], contact),
  restitution: readOn(['bounce'], restitution),
  friction: readOn(['bounce'], friction),
  restSpeed: readOn(['bounce'], restSpeed),
});

export const grenadeRows = declareRows<GrenadeValues>({
  onHit: inView(
    'range',
    choiceRow(
      'On a Hit',
      'A shot stops, or bounces until its fuse sets it off, or explodes at once.',
      { stop: 'Stop', bounce: 'Bounce', explode: 'Explode' },
      'stop',
    ),
  ),
  ...bounceRows,
  dummies: readOn(['bounce', 'explode'], {
    ...tables.Detonation.targets,
    label: 'Dummies',
    help: 'What the blast hurts and throws. They don’t stop the shot. Default: three near the default target.',
    max: 16,
    default: undefined,
  }),
});

/** The blast as a shot sees it: that of the project which the shot names, or one that an element is given. */
export const explosionRow = readOn(
  ['bounce', 'explode'],
  pageRow<Blast | undefined>({
    kind: 'record',
    fields: explosionRows,
    label: 'Explosion',
    help: 'The blast’s curve and knockback.',
    default: undefined,
  }),
);
