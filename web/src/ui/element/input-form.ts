import { html, nothing } from 'lit';
import type { EngineKey } from '../../core/engines.js';
import type { Key } from '../../core/row.js';
import type { CommonValues, Part, Section, Starter } from '../../document/descriptor.js';
import type { Field } from '../../document/field.js';
import { projectJson } from '../../document/snapshot.js';
import { fieldView } from '../form/fields.js';
import { addPartsLine } from '../form/parts-line.js';
import { presetsView } from '../panels/presets.js';
import { quietButton } from '../parts.js';
import type { View } from '../view.js';
import type { Views } from './views.js';
import type { Workspace } from './workspace.js';

/** Decides where each input goes: at the top, in a section, or behind a button that adds its part. */
export class InputForm<Values extends CommonValues, Answer> {
  constructor(
    private readonly workspace: Workspace<Values, Answer>,
    private readonly views: Views<Values, Answer>,
  ) {}

  /** On a phone, the card of inputs above the picture. */
  leadView(): View {
    if (!this.#hasLeadCard) return nothing;
    const keys = this.#leads.filter((key) => !this.workspace.calculation.field(key).hidden);
    return keys.length > 0
      ? html`<div class="lead card">${this.#fieldsView(keys)}${this.views.grid?.()}</div>`
      : nothing;
  }

  view(): unknown {
    const { workspace, views } = this;
    const { calculation, starter } = workspace;
    const { call, sections } = calculation.descriptor;
    const grid = this.#hasLeadCard ? undefined : views.grid?.();
    // A grid's results depend on the leading inputs, so those stay next to it.
    const leads = this.#hasLeadCard || grid ? this.#leads : [];
    const featured = starter?.keys.filter((key) => !leads.includes(key)) ?? [];
    const isLeft = (key: Key<Values>): boolean => !leads.includes(key) && !featured.includes(key);
    const basics = call.keys.filter((key) => isLeft(key) && !sections.some(({ keys }) => keys.includes(key)));
    const further = sections
      .filter(({ place }) => place === 'inputs')
      .map((section) => ({ ...section, keys: section.keys.filter(isLeft) }));
    const rest = (): unknown => [
      presetsView(calculation),
      this.#fieldsView(basics),
      this.#sectionsView(further),
    ];
    const more: Section<Key<Values>> = {
      id: 'more-inputs',
      title: 'More inputs',
      place: 'picture',
      keys: [...basics, ...further.flatMap(({ keys }) => keys)],
    };
    return [
      grid ? [grid, this.#fieldsView(leads)] : nothing,
      this.#fieldsView(featured),
      starter ? workspace.section(more, rest) : rest(),
    ];
  }

  get #hasLeadCard(): boolean {
    const { surroundings, settings } = this.workspace;
    return surroundings.narrow && settings.shows('inputs') && settings.shows('chart');
  }

  get #leads(): readonly Key<Values>[] {
    const { starter, calculation } = this.workspace;
    return starter?.leads ?? calculation.descriptor.leads ?? [];
  }

  #fieldsView(keys: readonly Key<Values>[]): unknown {
    const { workspace, views } = this;
    const { starter, calculation } = workspace;
    return keys.map((key) => [
      starter && key === 'engine'
        ? fieldView(workspace, this.#restarting(starter, calculation.field(key)))
        : (views.field?.(key) ?? workspace.fields(key)),
      views.afterField?.(key),
    ]);
  }

  /** An untouched starter is made again for the chosen engine, since a converted shot may not reach its target there. */
  #restarting(starter: Starter<Values, Answer>, engineField: Field): Field {
    const { lab, project: open } = this.workspace;
    return engineField.choosing((engine) => {
      const { project } = open.state;
      const isUntouched = projectJson(project) === projectJson(starter.state(lab, project.engine).project);
      if (isUntouched)
        open.commit({ ...open.state, project: starter.state(lab, engine as EngineKey).project });
      else engineField.set(engine);
    });
  }

  #sectionsView(sections: readonly Section<Key<Values>>[]): unknown {
    const { workspace } = this;
    const { calculation, document, lab } = workspace;
    const parts = (calculation.descriptor.parts ?? []).filter((part) => !this.#isLocked(part));
    const absent = parts.filter((part) => !this.#has(part));
    const sectionView = (section: Section<Key<Values>>): View => {
      const part = parts.find((each) => each.section.id === section.id);
      const isEmpty = section.keys.every((key) => calculation.field(key).hidden);
      if (isEmpty || (part && absent.includes(part))) return nothing;
      return workspace.section(section, () => [
        this.#fieldsView(section.keys),
        part && this.#removeButton(part),
      ]);
    };
    const offers = absent.map((part) => ({
      noun: part.noun,
      section: part.section,
      add: () => document.edit(part.added(lab, document.values)),
    }));
    return [addPartsLine(workspace, offers), sections.map(sectionView)];
  }

  #has({ section, toggle }: Part<Values>): boolean {
    const { calculation, document, sections, starter } = this.workspace;
    if (toggle) return toggle.isOn(document.values);
    // An open section stays, so that it doesn't vanish at the 0 of a typed 0.5.
    return (
      sections.open.includes(section.id) ||
      section.keys.some((key) => starter?.keys.includes(key) || calculation.field(key).isInUse)
    );
  }

  #isLocked({ section, toggle }: Part<Values>): boolean {
    const keys = [...section.keys, ...Object.keys(toggle?.off ?? {})];
    return keys.some((key) => this.workspace.document.isLocked(key));
  }

  #removeButton({ noun, section, toggle }: Part<Values>): View {
    const { calculation, document, sections } = this.workspace;
    const defaults = section.keys.map((key) => [key, calculation.descriptor.rows[key].default]);
    const remove = (): void => {
      document.edit(toggle?.off ?? Object.fromEntries(defaults));
      sections.show(section.id, false);
    };
    return html`<div class="row">${quietButton('Remove', noun, remove)}</div>`;
  }
}
