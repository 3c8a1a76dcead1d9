import { engineOf } from '../../core/engines.js';
import type { Given } from '../../core/given.js';
import type { Lab, PageLab } from '../../core/lab.js';
import type { PushFacts } from '../../core/page-types.js';
import { invalidInput, type Result } from '../../core/result.js';
import { pick } from '../../core/row.js';
import { unitsOf } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type {
  Impact,
  ImpactCurve,
  ImpactInput,
  ImpactTable,
  ImpulseInput,
  ImpulseResponse,
  RayHit,
  SceneObject,
  Vec3,
} from '../../core/types.js';
import { minus, times } from '../../core/vector.js';
import { snap } from '../../text/rounding.js';
import type { ImpactValues } from './values.js';

export interface ChartAnswer {
  table: ImpactTable;
  curve: ImpactCurve;
  comparisonMass: number;
}

export interface RayAnswer {
  from: Vec3;
  to: Vec3;
  /** The engine's unit of length. */
  unit: string;
  dimensions: number;
  objects: SceneObject[];
  hit: RayHit;
  response?: ImpulseResponse;
  facts?: PushFacts;
}

export interface ImpactAnswer {
  /** In the scene, the distance and angle are those of the ray's hit. */
  input: ImpactInput;
  result: Impact;
  chart?: ChartAnswer;
  ray?: RayAnswer;
}

export function missesAll({ ray }: ImpactAnswer): boolean {
  return ray?.hit.hit === false;
}

export function castRay(lab: Lab, { rayFrom, rayTo, objects }: ImpactValues): Result<RayHit> {
  const hit = lab.raycast({ objects }, { origin: rayFrom, direction: minus(rayTo, rayFrom) });
  // Each value is valid by itself, so only the ray's direction can be at fault.
  return hit.ok
    ? hit
    : invalidInput('rayTo', 'Ray Towards must be a different point from Ray From, and within 1e12 of it.');
}

/** In the digits that the form takes, so that filling it from a hit changes no figure. */
export function formValues({ distance, angle }: RayHit): { distance: number; angle: number } {
  return { distance: snap(distance, 0.001), angle: snap(angle, 0.01) };
}

/** The hit as a push on a body in the chosen engine. */
export function pushOf({ input, result }: ImpactAnswer, tickRate: number): Given<ImpulseInput> {
  return { impulse: result.impulse, mass: input.mass, tickRate, engine: input.engine };
}

function solveScene(lab: PageLab, values: ImpactValues, form: ImpactInput): Result<ImpactAnswer> {
  const hit = castRay(lab, values);
  if (!hit.ok) return hit;
  const { rayFrom: from, rayTo: to, objects } = values;
  const input = hit.hit ? { ...form, ...formValues(hit) } : form;
  const result = lab.impact(input);
  if (!result.ok) return result;
  const body = objects[hit.object ?? -1];
  const direction = values.pushAlong === 'normal' ? times(-1, hit.normal) : minus(to, from);
  const push = { ...pushOf({ input, result }, values.tickRate), direction, point: hit.point };
  const [response, facts] = body ? [lab.impulseResponse(push, body), lab.pushFacts(push, body)] : [];
  return {
    ok: true,
    input,
    result,
    ray: {
      from,
      to,
      unit: unitsOf(input).length,
      dimensions: engineOf(input).dimensions,
      objects,
      hit,
      response: response?.ok ? response : undefined,
      facts: facts?.ok ? facts : undefined,
    },
  };
}

export function solveImpact(lab: PageLab, values: ImpactValues): Result<ImpactAnswer> {
  const input = pick(tables.ImpactInput, values);
  if (values.view === 'scene') return solveScene(lab, values, input);
  const { comparisonMass } = values;
  const [result, table, curve] = [
    lab.impact(input),
    lab.impactTable(input),
    lab.impactCurve(input, { comparisonMass }),
  ];
  if (!result.ok) return result;
  if (!table.ok) return table;
  if (!curve.ok) return curve;
  return { ok: true, input, result, chart: { table, curve, comparisonMass } };
}
