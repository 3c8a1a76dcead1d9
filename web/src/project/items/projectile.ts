import { declareRows, inView, pageRow } from '../../core/declare.js';
import { tables } from '../../core/tables.js';
import type { AimInput, RangeOptions, SceneObject, ShotChoice } from '../../core/types.js';
import { type Blast, type GrenadeValues, grenadeRows } from './grenade.js';

/** What only a tool or the table of aims reads. */
export interface ToolValues {
  wantedTerminalSpeed?: number | undefined;
  tableFrom?: RangeOptions['from'];
  tableTo?: RangeOptions['to'];
  tableStep?: RangeOptions['step'];
  zero?: RangeOptions['zero'];
  jumpHeight?: number | undefined;
  jumpTime?: number | undefined;
  timeUp?: number | undefined;
  timeDown?: number | undefined;
  runSpeed?: number | undefined;
}

export interface ShotValues extends AimInput, ShotChoice, ToolValues, GrenadeValues {
  objects?: SceneObject[] | undefined;
  ground: number;
  obstacles: boolean;
}

export interface ProjectileItem extends ShotValues {
  blast?: string | undefined;
}

/** An element's `explosion` attribute gives a blast that has no name. It is never saved. */
export interface WithOwnBlast {
  explosion?: Blast | undefined;
}

export const toolRows = declareRows<ToolValues>({
  wantedTerminalSpeed: tables.AirGoal.terminalSpeed,
  tableFrom: tables.RangeOptions.from,
  tableTo: tables.RangeOptions.to,
  tableStep: tables.RangeOptions.step,
  zero: tables.RangeOptions.zero,
  jumpHeight: {
    ...tables.AimInput.apex,
    label: 'Jump Height',
    help: 'The peak of the jump, above the origin.',
    readWhen: [],
  },
  jumpTime: {
    ...tables.AimInput.time,
    label: 'Jump Time',
    help: 'From take-off to landing on the target.',
    readWhen: [],
    default: undefined,
  },
  timeUp: { ...tables.JumpGoal.riseTime, since: 3 },
  timeDown: {
    ...tables.JumpGoal.riseTime,
    label: 'Time Down',
    help: 'From the peak to landing on the target. Default: what one gravity gives.',
    since: 3,
  },
  runSpeed: { ...tables.JumpGoal.runSpeed, since: 3 },
});

export const shotRows = declareRows<ShotValues>({
  ...tables.AimInput,
  burnTime: { ...tables.AimInput.burnTime, empty: 'for ever' },
  maxSpeed: { ...tables.AimInput.maxSpeed, empty: 'none' },
  maxFallSpeed: { ...tables.AimInput.maxFallSpeed, empty: 'none' },
  ...tables.ShotChoice,
  objects: inView('range', {
    ...tables.Scene.objects,
    default: undefined,
    help: 'The scene’s boxes and spheres. Default: a sample scene.',
  }),
  ground: inView('range', { ...tables.Scene.ground, default: 0, help: 'The height of the scene’s floor.' }),
  obstacles: inView(
    'chart',
    pageRow({
      kind: 'flag',
      label: 'Scene obstacles',
      help: 'Whether the scene’s objects and floor stop the shot in this view too.',
      default: false,
    }),
  ),
  ...grenadeRows,
  ...toolRows,
});
