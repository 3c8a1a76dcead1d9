import { explosion } from './calculators/explosion/descriptor.js';
import type { ExplosionValues } from './calculators/explosion/values.js';
import { ExplosionViews } from './calculators/explosion/views.js';
import { impact } from './calculators/impact/descriptor.js';
import type { ImpactValues } from './calculators/impact/values.js';
import { ImpactViews } from './calculators/impact/views.js';
import { projectile } from './calculators/projectile/descriptor.js';
import type { ProjectileValues } from './calculators/projectile/values.js';
import { ProjectileViews } from './calculators/projectile/views.js';
import type { Calculator } from './calculators/registry.js';
import { weapons } from './calculators/weapons/descriptor.js';
import type { WeaponsValues } from './calculators/weapons/values.js';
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
  /** The attribute names of the inputs that a user can't change, or `all`. */
  lock: string;
  theme: '' | 'auto' | 'light' | 'dark';
  /** The address of a project file to show, and the name of one of its items. Attributes override the file's values. */
  src: string;
  item: string;
  /** Of the exported code; the engine's usual one when undefined. */
  language: Language | undefined;
  /** What the API returns for the current inputs; undefined until WebAssembly has started and any `src` has loaded. */
  readonly result: Result<Output> | undefined;
  /** Puts every input back to what the host page gave it, or else to its default. */
  reset(): void;
}

/** A record, or an item of a list, may be given in part. Vectors and a curve's points are whole. */
type Partly<Value> = Value extends readonly number[] | readonly Core.DamagePoint[]
  ? Value
  : Value extends readonly (infer Item)[]
    ? Given<Item>[]
    : Value extends object
      ? Given<Value>
      : Value;

type Declared<Values> = { [Key in keyof Values as Exclude<Key, 'language'>]: Partly<Values[Key]> };

/** A property for each of a calculator's rows, with the type that the row declares. The `Optional` ones may be undefined. */
type Properties<Values, Optional extends keyof Values = never> = Declared<Omit<Values, Optional>> &
  Given<Declared<Pick<Values, Optional>>>;

export type HitlabImpactElement = HitlabElement<Core.Impact> & Properties<ImpactValues, 'engine' | 'objects'>;
export type HitlabExplosionElement = HitlabElement<Core.Explosion> &
  Properties<ExplosionValues, 'engine' | 'blast' | 'targets' | 'objects'>;
export type HitlabProjectileElement = HitlabElement<Core.Aim> & Properties<ProjectileValues>;
export type HitlabWeaponsElement = HitlabElement<Core.TimeToKill> & Properties<WeaponsValues, 'engine'>;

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
