import { explosion } from './calculators/explosion/descriptor.js';
import { ExplosionViews } from './calculators/explosion/views.js';
import { impact } from './calculators/impact/descriptor.js';
import { ImpactViews } from './calculators/impact/views.js';
import { projectile } from './calculators/projectile/descriptor.js';
import { ProjectileViews } from './calculators/projectile/views.js';
import type { Calculator } from './calculators/registry.js';
import { weapons } from './calculators/weapons/descriptor.js';
import { WeaponsViews } from './calculators/weapons/views.js';
import type { Given } from './core/given.js';
import type { Language } from './core/language.js';
import type { Result } from './core/result.js';
import type * as Core from './core/types.js';
import { defineElement } from './ui/element/define-element.js';

type Report<Call> = Call extends {
  name: infer Name;
  inputOf(values: never): infer Input;
  run(...given: never): infer Outcome;
}
  ? { calculator: Name; input: Input; result: Outcome }
  : never;

/** The `detail` of a `hitlab-result` event. `calculator` names the API call that gives this result. */
export type ResultDetail = Report<Calculator['call']>;

/** What every element has, beside a property for each input. */
export interface HitlabElement<Output> extends HTMLElement {
  /** The panels to show, separated by spaces; all of them when empty. */
  panels: string;
  /** The attribute names of the inputs that a reader can't change, or `all`. */
  lock: string;
  theme: '' | 'auto' | 'light' | 'dark';
  /** Of the exported code; the engine's usual one when undefined. */
  language: Language | undefined;
  /** What the API returns for the current inputs; undefined until WebAssembly has started. */
  readonly result: Result<Output> | undefined;
  /** Puts every input back to what the host page gave it, or else to its default. */
  reset(): void;
}

type Objects = Given<Pick<Core.Scene, 'objects'>>;

export type HitlabImpactElement = HitlabElement<Core.Impact> &
  Core.ImpactInput &
  Core.ImpactCurveOptions &
  Core.ForceGoal &
  Core.Breakable &
  Objects & {
    view: 'chart' | 'scene';
    tickRate: number;
    rayFrom: Core.Vec3;
    rayTo: Core.Vec3;
    pushAlong: 'ray' | 'normal';
  };

export type HitlabExplosionElement = HitlabElement<Core.Explosion> &
  Core.ExplosionInput &
  Core.KillOptions &
  Core.DamageGoal &
  Given<Core.BlastLayout> &
  Objects & {
    view: 'chart' | 'kills' | 'solve' | 'map';
    pinned: Given<Core.ExplosionInput & { name: string }>[];
    impulse: number;
    lift: number;
    mass: number;
    zoom: number;
    pan: Core.Vec3;
  };

export type HitlabProjectileElement = HitlabElement<Core.Aim> &
  Core.AimInput &
  Core.ShotChoice &
  Omit<Core.BounceOptions, 'velocity'> &
  Objects &
  Pick<Core.Camera, 'projection' | 'azimuth' | 'elevation'> & {
    view: 'chart' | 'range';
    ground: number;
    onHit: 'stop' | 'bounce' | 'explode';
    explosion?:
      | Given<Omit<Core.ExplosionInput, 'distance'> & Pick<Core.Detonation, 'impulse' | 'lift'>>
      | undefined;
    dummies?: Given<Core.StandingTarget>[] | undefined;
    obstacles: boolean;
    zoom: number;
    pan: Core.Vec3;
    tableFrom?: number | undefined;
    tableTo?: number | undefined;
    tableStep?: number | undefined;
    zero?: number | undefined;
    angleUnit: 'degrees' | 'mils';
    steepArcs: boolean;
    jumpHeight?: number | undefined;
    jumpTime?: number | undefined;
    wantedTerminalSpeed?: number | undefined;
  };

type Listed<Input> = Given<Input & { name: string; hidden: boolean }>[];

export type HitlabWeaponsElement = HitlabElement<Core.TimeToKill> &
  Core.Fight & {
    view: 'time' | 'shots' | 'damage' | 'dps' | 'chance';
    weapons: Listed<Core.Weapon>;
    enemies: Listed<Core.Enemy>;
    /** The chosen one of each list, from 1. */
    weapon: number;
    enemy: number;
    chartRange?: number | undefined;
    wantedShots: number;
    wantedTime: number;
  };

declare global {
  interface HTMLElementTagNameMap {
    'hitlab-impact': HitlabImpactElement;
    'hitlab-explosion': HitlabExplosionElement;
    'hitlab-projectile': HitlabProjectileElement;
    'hitlab-weapons': HitlabWeaponsElement;
  }
  interface GlobalEventHandlersEventMap {
    'hitlab-result': CustomEvent<ResultDetail>;
    'hitlab-input': Event;
  }
}

defineElement(impact, ImpactViews);
defineElement(explosion, ExplosionViews);
defineElement(projectile, ProjectileViews);
defineElement(weapons, WeaponsViews);
