// Joins the Review tab, the alert and the charts' ghosts to the page.

import { html, nothing, render } from 'lit';
import { REVIEW_TAB } from '../../project/state.js';
import { counted } from '../../text/format.js';
import { STATUS_MILLISECONDS } from '../../ui/element/workspace.js';
import type { Tabs } from '../tabs.js';
import { ComparisonCard } from './comparison-card.js';
import { EarlierVersion } from './earlier-version.js';
import type { PageParts } from './page-parts.js';
import { RuleAlert } from './rule-alert.js';
import { RuleWatch } from './rule-watch.js';
import { RulesCard } from './rules-card.js';

export function startReview(
  page: PageParts,
  tabList: Tabs,
  panel: HTMLElement,
  alertContainer: HTMLElement,
): void {
  const { open } = page.current;
  let status: { text: string; timer?: ReturnType<typeof setTimeout> } = { text: '' };
  let badgeCount = 0;

  const draw = (): void => {
    alert.draw();
    const { length } = watch.troubles;
    if (length !== badgeCount) tabList.showBadge(REVIEW_TAB, length, `${counted(length, 'rule')} to check`);
    badgeCount = length;
    if (open.state.tab === REVIEW_TAB) {
      render(
        html`<div class="review">${comparison.view()}${rules.view()}</div><p class="toast" role="status">${status.text || nothing}</p>`,
        panel,
      );
      return;
    }
    comparison.leave();
    rules.leave();
    render(nothing, panel);
  };
  const announce = (text: string): void => {
    clearTimeout(status.timer);
    status = { text, ...(text && { timer: setTimeout(announce, STATUS_MILLISECONDS, '') }) };
    draw();
  };

  const earlier = new EarlierVersion(page, draw);
  const watch = new RuleWatch(page.lab, open, draw);
  const alert = new RuleAlert(page, watch, alertContainer);
  const comparison = new ComparisonCard(page, earlier, draw);
  const rules = new RulesCard(page, watch, draw);
  open.earlier = () => earlier.project;
  page.tabs.announceElsewhere = announce;
  page.current.onStatus.add(draw);
  open.subscribe(draw);
  draw();
}
