import { html, type TemplateResult } from 'lit';
import type { PageLab } from '../../core/lab.js';
import { unitsOf } from '../../core/settings.js';
import { isWithin, withValueAt } from '../../project/address.js';
import { namesIn } from '../../project/edits.js';
import { ProjectFault } from '../../project/fault.js';
import type { OpenProject } from '../../project/open-project.js';
import type { Project } from '../../project/project.js';
import type { RuleOutcome } from '../../review/check.js';
import type { RuleResult } from '../../review/results.js';
import { fixFor, type RuleFix, type Setting } from '../../review/rule-fix.js';
import { ruleSentence } from '../../review/rule-words.js';
import { exact, short } from '../../text/format.js';
import { button } from '../../ui/parts.js';

export type Offers = Record<Setting, RuleFix | undefined>;

const NOUNS: Record<Setting, string> = { damage: 'damage', fireRate: 'fire rate' };
const SETTINGS = Object.keys(NOUNS) as Setting[];

export function* offerSteps(
  lab: PageLab,
  project: Project,
  outcomes: readonly RuleOutcome[],
): Generator<number, Map<RuleResult, Offers>> {
  const offers = new Map<RuleResult, Offers>();
  for (const outcome of outcomes) {
    if (outcome instanceof ProjectFault || outcome.holds || outcome.weapon === undefined) continue;
    const damage = fixFor(lab, project, outcomes, outcome, 'damage');
    yield 0;
    offers.set(outcome, { damage, fireRate: fixFor(lab, project, outcomes, outcome, 'fireRate') });
    yield 0;
  }
  return offers;
}

function valueWords(setting: Setting, { value }: RuleFix): string {
  return exact(value) + (setting === 'fireRate' ? ' rpm' : '');
}

function offerLabel(weapon: string, setting: Setting, fix: RuleFix): string {
  const { minDamage, points } = fix.changes;
  if (points) return `Scale ${weapon}’s damage to a peak of ${exact(fix.value)}`;
  const floor = minDamage === undefined ? '' : `, falling to ${short(minDamage)}`;
  return `Set ${weapon}’s ${NOUNS[setting]} to ${valueWords(setting, fix)}${floor}`;
}

/** Invalid text that is still in the same field would hide the new value, so it is dropped. */
function apply(open: OpenProject, weapon: string, { changes }: RuleFix): void {
  const { state } = open;
  const index = namesIn(state.project, 'weapons').indexOf(weapon);
  const project = withValueAt(state.project, ['weapons', index], {
    ...state.project.weapons[index],
    ...changes,
  });
  const drafts = state.drafts.filter(
    ({ address }) => !Object.keys(changes).some((key) => isWithin(address, ['weapons', index, key])),
  );
  open.commit({ ...state, project, drafts });
}

/** The buttons that fix a broken weapon rule, or why there are none. */
export function offersView(
  open: OpenProject,
  { weapon = '' }: RuleResult,
  offers: Offers,
  onApplied: () => void,
): TemplateResult {
  const found = SETTINGS.flatMap((setting) => {
    const fix = offers[setting];
    return fix ? { setting, fix } : [];
  });
  const buttons = found
    .filter(({ fix }) => !fix.breaks)
    .map(({ setting, fix }) =>
      button(offerLabel(weapon, setting, fix), () => {
        apply(open, weapon, fix);
        onApplied();
      }),
    );
  if (buttons.length > 0) return html`<div class="buttons">${buttons}</div>`;
  const unit = unitsOf(open.state.project).length;
  const clashes = found.flatMap(({ setting, fix }) =>
    fix.breaks
      ? ` A ${NOUNS[setting]} of ${valueWords(setting, fix)} would break “${ruleSentence(fix.breaks, unit)}”.`
      : [],
  );
  return html`<p class="hint">No damage or fire rate of ${weapon} fixes this${clashes.length > 0 ? ' without breaking another rule' : ''}.${clashes}</p>`;
}
