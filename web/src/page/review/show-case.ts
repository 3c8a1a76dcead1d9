// Opens the calculator that shows a rule's worst case, or an effect.
import { CALCULATORS } from '../../calculators/registry.js';
import type { PageLab } from '../../core/lab.js';
import type { CommonValues } from '../../document/descriptor.js';
import { type TabRules, withEdit } from '../../document/tab.js';
import { withChanges } from '../../project/drafts.js';
import { namesIn } from '../../project/edits.js';
import type { OpenProject } from '../../project/open-project.js';
import type { ListKey } from '../../project/project.js';
import { convertedLength, NAMED_LISTS } from '../../project/rule.js';
import { chosenItem, REVIEW_TAB, type State, withChosen } from '../../project/state.js';
import { arsenalOf } from '../../review/arsenal.js';
import type { Effect, Parties, RuleResult } from '../../review/results.js';
import { rounded } from '../../text/rounding.js';
import { GHOST_SECTION } from '../../ui/element/ghost.js';
import { Sections } from '../../ui/form/sections.js';

type Values = CommonValues & Record<string, unknown>;

const LISTS_BY_ROLE: Record<keyof Parties, ListKey> = { ...NAMED_LISTS, impact: 'impacts' };
const WEAPON_VIEWS: Record<string, string | undefined> = {
  shots: 'shots',
  headshots: 'shots',
  sustainedDps: 'dps',
};

function withPartiesChosen(state: State, parties: Parties): State {
  return Object.entries(LISTS_BY_ROLE).reduce((next, [role, list]) => {
    const index = namesIn(state.project, list).indexOf(Reflect.get(parties, role));
    return index < 0 ? next : withChosen(next, list, index);
  }, state);
}

/** Opens the tab of the item that is named. If only an enemy is named, that is the Weapons tab. */
function show(
  open: OpenProject,
  parties: Parties,
  measure: string,
  changes: (chosen: State) => Partial<Values>,
): void {
  const role =
    (['blast', 'projectile', 'impact'] as const).find((each) => parties[each] !== undefined) ?? 'weapon';
  const tab = CALCULATORS.find(
    ({ binding }) => binding.list === LISTS_BY_ROLE[role],
  ) as unknown as TabRules<Values>;
  const chosen = { ...withPartiesChosen(open.state, parties), tab: tab.name };
  const view = role === 'weapon' ? (WEAPON_VIEWS[measure] ?? 'time') : 'chart';
  open.commit(withEdit(tab, chosen, (before) => withChanges(before, tab.rows, { view, ...changes(chosen) })));
  scrollTo(0, 0);
  document.getElementById(`${tab.name}-tab`)?.focus();
}

/** The Explosion tab knows no armour, so it is given the damage that kills this enemy as its health. */
function blastValues(lab: PageLab, state: State, { blast, enemy }: RuleResult): Partial<Values> {
  const { blasts, enemies } = arsenalOf(state.project, chosenItem(state, 'blasts').engine);
  const kill = lab.blastKill(
    blasts.find(({ name }) => name === blast)?.input,
    enemies.find(({ name }) => name === enemy)?.input,
  );
  return kill.ok && kill.killingDamage < Infinity
    ? { view: 'kills', health: rounded(kill.killingDamage, 12) }
    : {};
}

export function showWorstCase(lab: PageLab, open: OpenProject, worst: RuleResult): void {
  show(open, worst, worst.rule.measure, (state) => {
    if (worst.blast !== undefined) return blastValues(lab, state, worst);
    if (worst.distance === undefined) return {};
    const { engine, fight } = state.project;
    const distance = convertedLength(worst.distance, engine, fight.engine);
    return { distance, ...((fight.chartRange ?? distance) < distance && { chartRange: undefined }) };
  });
}

/** It changes no value of the project, which would be one more change to review. */
export function showEffect(open: OpenProject, effect: Effect): void {
  const [winner] = Array.isArray(effect.before) ? [...effect.before, ...(effect.after as string[])] : [];
  new Sections(open, REVIEW_TAB).show(GHOST_SECTION);
  show(open, { ...(winner !== undefined && { weapon: winner }), ...effect }, effect.measure, () => ({}));
}
