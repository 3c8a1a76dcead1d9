import { html, type TemplateResult } from 'lit';
import type { PageLab } from '../../core/lab.js';
import type { Failure } from '../../core/result.js';
import { sameValue } from '../../core/row.js';
import { unitsOf } from '../../core/settings.js';
import { withRuleAdded } from '../../project/edits.js';
import { MOST_RULES } from '../../project/rule.js';
import { proposedRules, type RuledList } from '../../review/proposals.js';
import { ruleSentence } from '../../review/rule-words.js';
import type { Host } from '../host.js';

const NOTHING_TO_KEEP: Record<RuledList, string> = {
  weapons:
    'There is nothing to keep here. A rule needs one of the project’s weapons, and an enemy that it kills at this distance.',
  blasts:
    'There is nothing to keep here. A rule needs one of the project’s blasts, and an enemy of the Weapons tab that it kills in one hit.',
  projectiles:
    'There is nothing to keep here. A rule needs one of the project’s projectiles, which comes down at its target’s height.',
};

/** Offers what the tab shows now as rules. */
export function keepView(
  host: Host,
  { lab, failure }: { lab: PageLab; failure: Failure | undefined },
  list: RuledList,
): TemplateResult {
  if (failure) return html`<p>Fix the inputs to see what can be kept.</p>`;
  const { project: open } = host;
  const { project } = open.state;
  if (project.rules.length >= MOST_RULES) return html`<p>A project can have at most ${MOST_RULES} rules.</p>`;
  const rows = proposedRules(lab, open.state, list).map((rule) => {
    const sentence = ruleSentence(rule, unitsOf(project).length);
    const isKept = project.rules.some((each) => sameValue({ ...each, name: undefined }, rule));
    const keep = (): void => {
      if (isKept) return;
      open.commit(withRuleAdded(open.state, rule));
      host.announce('The rule is kept. The Review tab lists it.');
    };
    return html`<button type="button" class="keep" aria-disabled=${isKept} @click=${keep}><b>${isKept ? 'Kept' : 'Keep this'}:</b> ${sentence}</button>`;
  });
  return rows.length > 0
    ? html`${rows}<p class="hint">A change that breaks a rule shows at once here, and fails <code>hitlab check</code> in CI.</p>`
    : html`<p class="hint">${NOTHING_TO_KEEP[list]}</p>`;
}
