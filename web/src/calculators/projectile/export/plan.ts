import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import { invalidInput, type Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, ShotChoice, Vec3 } from '../../../core/types.js';
import { refuseChoice, withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../export/source.js';
import { SYNTAX } from '../../../export/syntax.js';
import { ARCS, pickArc, steepArcWarnings } from '../arcs.js';
import { chooseSolver } from './solver.js';
import cpp from './templates/aim.cpp.mustache';
import csharp from './templates/aim.cs.mustache';
import gdscript from './templates/aim.gd.mustache';
import luau from './templates/aim.luau.mustache';
import typescript from './templates/aim.ts.mustache';
import { LAUNCH_LINES, VELOCITY_LINES } from './use-lines.js';

const RUN_TIME_MODES = ['time', 'speed', 'angle', 'apex'];
const SHORTEST_TIME = 1e-6;

export type AimCodeInput = Given<AimInput & ShotChoice>;

export function planAim(lab: Lab, chosen: AimCodeInput, language: Language): Result<Plan> {
  const { arc = 'high' } = chosen;
  // Spreading alone would leave out getters and inherited fields, and picking alone would hide a misspelt one.
  const { arc: _arc, ...own } = chosen;
  const given = { ...own, ...pick<Given<AimInput>>(tables.AimInput, chosen) };
  const refusal = refuseChoice('arc', arc, ARCS);
  if (refusal) return refusal;
  const law = lab.flightLaw(given);
  if (!law.ok) return law;
  const unsupported = (['barrelLength', 'acceleration'] as const).find((key) =>
    [given[key]].flat().some(Boolean),
  );
  if (unsupported)
    return invalidInput(
      unsupported,
      `Exported code has no ${tables.AimInput[unsupported].label}. Set it to 0.`,
    );
  const { functionName } = SYNTAX[language];

  let input = withDefaults(tables.AimInput, given);
  let result = lab.aim(input);
  const warnings = result.ok ? result.warnings : [];
  const notes: string[] = [];
  const warn = (code: string, message: string) => {
    warnings.push({ code, message });
    notes.push(message);
  };

  for (const { code, message } of result.ok ? steepArcWarnings(result.shots, arc) : []) warn(code, message);

  const moving = [...input.targetVelocity, ...input.targetAcceleration, ...input.shooterVelocity].some(
    Boolean,
  );
  if (moving || !RUN_TIME_MODES.includes(input.mode)) {
    if (!result.ok) return result;
    warn(
      'time-form',
      `This ${moving ? 'moving' : input.mode} shot exports as the time form. Pass where the target will be when it hits.`,
    );
    const time = Math.max(SHORTEST_TIME, pickArc(result.shots, arc)?.time ?? 0);
    input = {
      ...input,
      mode: 'time',
      time,
      targetVelocity: [0, 0, 0],
      targetAcceleration: [0, 0, 0],
      shooterVelocity: [0, 0, 0],
    };
    result = lab.aim(input);
  }
  const solver = chooseSolver(input, law, arc !== 'low', SYNTAX[language]);
  if (!solver.reachable) notes.push('No target is within reach with these settings.');
  if (!result.ok) warnings.push({ code: 'unreachable', message: result.error.message });
  const velocity = result.ok ? pickArc(result.shots, arc)?.velocity : undefined;

  const engine = engineOf(input);
  const lines = VELOCITY_LINES[language];
  const host = lines[engine.key] ? engine : engineOf({ engine: Object.keys(lines)[0] });
  if (host !== engine)
    warn(
      'other-engine',
      `Aimed for ${engine.label}, so it may miss in ${host.label}. Choose your game's engine.`,
    );

  const hasVector2 = language !== 'cpp' && language !== 'typescript';
  const flat = hasVector2 && engine.dimensions === 2 && law.up !== 'z' && input.origin[2] === input.target[2];
  const show = (vector: Vec3) => `(${vector.slice(0, flat ? 2 : 3).join(', ')})`;
  const answer = velocity
    ? show(velocity.map((part) => rounded(part, 6)) as Vec3)
    : 'nothing: it is out of reach';
  const [get, guard] = LAUNCH_LINES[language];
  const damping = input.damping ?? engine.damping;
  return {
    ok: true,
    template: { csharp, gdscript, luau, cpp, typescript }[language],
    header: [
      `Hitlab: aim by ${input.mode} for ${engine.label}, in ${engine.unit}, with ${law.up} up and a damping of ${damping}.`,
      ...(law.tickRate || damping ? ['Export again if the damping or the tick rate changes.'] : []),
      ...notes,
      `Check: ${functionName('launchVelocity')}(${show(input.origin)}, ${show(input.target)}) gives ${answer}.`,
      `Use in ${host.label}:`,
      `  ${get}`,
      `  ${guard} ${lines[host.key]}`,
    ],
    constants: {
      speed: input.speed,
      pitch: input.pitch,
      apex: input.apex,
      minApex: rounded(0.5 / engine.metresPerUnit, 12),
      flightTime: input.time,
      gravity: law.gravity,
      tickRate: law.tickRate,
      decayRate: rounded(law.decayRate, 12),
      launchPerCoast: rounded(law.launchPerCoast, 12),
      gravityPerFall: rounded(law.gravityPerFall, 12),
      gravityPerCoast: rounded(law.gravityPerCoast, 12),
    },
    view: { ...solver, flat, Vector: flat ? 'Vector2' : 'Vector3' },
    warnings,
  };
}
