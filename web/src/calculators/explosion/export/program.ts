import type { EngineProfile } from '../../../core/engine-profile.js';
import { tables } from '../../../core/tables.js';
import type { ExplosionInput } from '../../../core/types.js';
import { CURVE_SETTINGS, curveSettings } from '../../../export/curve.js';
import curve from '../../../export/curve.notation';
import {
  optionalSetting,
  type Program,
  type Settings,
  settingOf,
  settingsFrom,
} from '../../../export/program.js';
import type { Knockback } from '../../../project/items/blast.js';
import explosion from './explosion.notation';

type BlastFacts = { pushes: boolean; up: EngineProfile['up'] };

const rows = tables.ExplosionInput;

export const BLAST_PROGRAM: Program<BlastFacts> = {
  files: [curve, explosion],
  item: 'blast',
  settings: [
    ...[rows.model, rows.maxDamage, rows.maxDistance, rows.sigma].map((row) => settingOf(row)),
    optionalSetting(rows.mu),
    ...[
      rows.tail,
      rows.falloff,
      rows.cutoff,
      rows.innerRadius,
      rows.minDamage,
      rows.exponent,
      rows.targetRadius,
    ].map((row) => settingOf(row)),
    ...CURVE_SETTINGS,
    settingOf(tables.Detonation.impulse),
    settingOf(tables.Detonation.lift),
  ],
  facts: { pushes: true, up: 'y' },
};

export function blastSettings(blast: ExplosionInput & Knockback): Settings {
  return settingsFrom(BLAST_PROGRAM, {
    ...blast,
    ...curveSettings(blast.model === 'curve' ? blast.points : []),
  });
}
