// The starters of all calculators, and the short links that open them.
import { CALCULATORS } from '../calculators/registry.js';
import { type EngineKey, engineOf, engines } from '../core/engines.js';
import type { PageLab } from '../core/lab.js';
import type { ReadLink } from '../document/link.js';
import type { Snapshot } from '../document/snapshot.js';
import { starterSection } from '../document/tool-sections.js';
import { accept, quote, refuse } from '../text/parsed.js';

export interface PageStarter {
  id: string;
  label: string;
  /** The open section that marks it as running. */
  marker: string;
  snapshot(lab: PageLab, engine: EngineKey): Snapshot;
}

/** The last tab's come first, since balancing guns is the commonest job. */
export const STARTERS: readonly PageStarter[] = [...CALCULATORS].reverse().flatMap((calculator) =>
  ('starters' in calculator ? calculator.starters : []).map((starter) => {
    const inTab = (id: string): string => `${calculator.name}.${id}`;
    const marker = inTab(starterSection(starter));
    return {
      id: starter.id,
      label: starter.label,
      marker,
      snapshot: (lab, engine) => ({
        state: starter.state(lab, engine),
        sections: [marker, ...(starter.opens ?? []).map(inTab)],
      }),
    };
  }),
);

/** Reads a fragment such as `start=grenade&engine=godot`. It gives undefined for any other kind of link. */
export function readStarterLink(lab: PageLab, fragment: string): ReadLink | undefined {
  if (!fragment.startsWith('start=')) return undefined;
  const fields = new URLSearchParams(fragment);
  const [id, key] = [fields.get('start') ?? '', fields.get('engine') ?? engineOf({}).key];
  const starter = STARTERS.find((each) => each.id === id);
  const engine = engines.find((each) => each.key === key);
  if (!starter)
    return refuse(
      `There is no starter ${quote(id)}. The starters are ${STARTERS.map((each) => each.id).join(', ')}.`,
    );
  if (!engine) return refuse(`There is no engine ${quote(key)}.`);
  return accept({ ...starter.snapshot(lab, engine.key), problems: [] });
}
