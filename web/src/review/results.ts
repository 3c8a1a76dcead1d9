// What a check and a comparison report. These types are published. No result holds an infinity, so a
// count, a time or a rank is absent where there is no kill.
import type { Warning } from '../core/types.js';
import type { ListKey } from '../project/project.js';
import type { Rule, RuleMeasure } from '../project/rule.js';

/** The items that a figure is about, by name. */
export interface Parties {
  weapon?: string;
  blast?: string;
  projectile?: string;
  impact?: string;
  enemy?: string;
}

/** A rule, and the case that breaks it by the most or else comes nearest to it. */
export interface RuleResult extends Omit<Parties, 'impact'> {
  rule: Rule;
  holds: boolean;
  distance?: number;
  /** Absent if it is infinite. */
  value?: number;
  /** Whether the true value may be higher, because the fight is too long to work out. */
  isLowerBound?: true;
  /** For a rank, the weapons that are faster there, the fastest first. */
  faster?: string[];
  /** Every weapon, blast or projectile that breaks the rule. */
  brokenBy: string[];
  /** The rule and its worst case, each as a sentence. */
  ruleText: string;
  worstText: string;
}

export interface ProjectCheck {
  holds: boolean;
  results: RuleResult[];
  warnings: Warning[];
}

export interface Stretch {
  from: number;
  /** Absent if it has no end. */
  to?: number;
  before?: number;
  after?: number;
  /** Whether the higher count is only the least of several. */
  isLowerBound?: true;
}

/** Something that a player will notice. Its lengths are in the units of the later project. */
export interface Effect extends Parties {
  measure:
    | Exclude<RuleMeasure, 'rank'>
    | 'headshots'
    | 'fastest'
    | 'radius'
    | 'hits'
    | 'flightTime'
    | 'force';
  /** From 0 to 1: the share by which the figure changes, as a root mean square over the distances. */
  size: number;
  /** For `fastest`, the names of the winners. For shots, the counts of the nearest stretch. */
  before?: number | string[];
  after?: number | string[];
  distance?: number;
  from?: number;
  to?: number;
  stretches?: Stretch[];
  text: string;
}

/** An input that differs, or an item or a rule that has come, gone or been renamed. */
export interface Change {
  kind: 'changed' | 'added' | 'removed' | 'renamed';
  list: ListKey | 'project' | 'fight' | 'sources' | 'rules';
  item?: string;
  key?: string;
  /** An empty value is absent. */
  before?: unknown;
  after?: unknown;
  text: string;
}

export interface ProjectComparison {
  changes: Change[];
  /** The largest first. */
  effects: Effect[];
  markdown: string;
  warnings: Warning[];
}
