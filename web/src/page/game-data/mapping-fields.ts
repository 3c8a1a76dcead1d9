// The part of the mapping dialog that asks what one source's fields are.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { engineOf } from '../../core/engines.js';
import { unitIn } from '../../core/settings.js';
import { kindOf } from '../../project/project.js';
import { measuredRow, type SourceKey, sourceKey, sourceKeys } from '../../project/source-keys.js';
import type { FightUnits, SourceDraft } from '../../sources/draft.js';
import { holdsNumbers, type SurveyedField, tellingSample } from '../../sources/survey.js';
import { offeredUnit, type UnitOption, unitOptions } from '../../sources/unit-sentences.js';
import { listInWords, withUnit } from '../../text/format.js';
import { quoteName } from '../../text/parsed.js';
import { valueWords } from '../../text/value-words.js';
import { inputValue } from '../../ui/form/input-value.js';
import { button, option } from '../../ui/parts.js';

/** Past this many, the fields that are not read are folded away. */
const MOST_OPEN_FIELDS = 8;

export class MappingFields {
  #showsAll = false;
  /** A field stays in view after it is set to be not read. */
  readonly #listed = new Set<string>();

  constructor(
    readonly draft: SourceDraft,
    private readonly units: () => FightUnits,
    private readonly onChange: () => void,
  ) {}

  view(): unknown {
    const { draft } = this;
    // A mapping that was written by hand may name a vector or a list, which the survey lists by its parts.
    const unsurveyed = [...draft.choices.keys()].filter(
      (field) => !draft.fields.some(({ path }) => path === field),
    );
    const fields = [...draft.fields, ...unsurveyed.map((path) => ({ path, steps: [path], samples: [] }))];
    for (const field of draft.choices.keys()) this.#listed.add(field);
    const shown =
      this.#showsAll || fields.length <= MOST_OPEN_FIELDS
        ? fields
        : fields.filter(({ path }) => this.#listed.has(path));
    const showAll = this.#changing(() => {
      this.#showsAll = true;
    });
    const questions = fields.filter(({ path }) => draft.asked.has(path));
    return html`${draft.fieldless.map((key) => this.#fieldlessView(key))}
      ${repeat(
        questions,
        ({ path }) => path,
        (field) => this.#questionView(field),
      )}
      ${fields.map(({ path }) => this.#missingView(path))}
      <div class="fields" role="group" aria-label="Fields">${repeat(
        shown,
        ({ path }) => path,
        (field) => this.#rowView(field),
      )}</div>
      ${shown.length < fields.length ? html`<p>${button(`Show the ${fields.length - shown.length} fields that are not read`, () => showAll())}</p>` : nothing}`;
  }

  #changing(change: (text: string) => void): (event?: Event) => void {
    return (event) => {
      change(event ? inputValue(event) : '');
      this.onChange();
    };
  }

  /** The sentences for a mapped field of numbers, and the unit of the one that is chosen. */
  #optionsFor(field: SurveyedField): { options: UnitOption[]; chosen: string | undefined } {
    const [mapping, sample] = [this.draft.mappingOf(field.path), tellingSample(field)];
    if (!mapping || mapping.key.row.kind === 'text' || sample?.number === undefined)
      return { options: [], chosen: undefined };
    const [row, example] = [
      measuredRow(mapping.key),
      { item: this.draft.nameOf(sample.record), number: sample.number, values: this.units() },
    ];
    const options = unitOptions(row, mapping.key.label, example, mapping.unit);
    const chosen = offeredUnit(
      row,
      example,
      mapping.unit,
      options.map(({ unit }) => unit),
    );
    return { options, chosen: this.draft.unanswered.has(field.path) ? undefined : chosen };
  }

  #questionView(field: SurveyedField): TemplateResult {
    const { draft } = this;
    const { options, chosen } = this.#optionsFor(field);
    const radio = ({ unit, sentence }: UnitOption): TemplateResult =>
      html`<label><input type="radio" name=${`unit ${field.path}`} .checked=${live(unit === chosen)}
        @change=${this.#changing(() => draft.answer(field.path, unit))}>${sentence}</label>`;
    return html`<fieldset class="question ${chosen === undefined ? 'open' : ''}"><legend>What does ${quoteName(field.path)} mean?</legend>${options.map(radio)}</fieldset>`;
  }

  #fieldlessView(key: string): TemplateResult {
    const { draft } = this;
    const input = sourceKey(draft.location.as, key) as SourceKey;
    const choose = this.#changing((field) => draft.choose(field, key));
    const fields = draft.fields.filter(holdsNumbers).map(({ path }) => option(path, path, false));
    return html`<fieldset class="question ${draft.valueFor(key, this.units()) ? '' : 'open'}"><legend>No field seems to be the ${input.label}.</legend>
      <label class="value">It is the field <select @change=${choose}>${option('', 'Choose…', true)}${fields}</select></label>
      ${this.#valueBox(`Or every ${kindOf(draft.location.as).noun} has`, input, '')}</fieldset>`;
  }

  #valueBox(label: string, { key, row }: SourceKey, fieldUnit: string): TemplateResult {
    const { draft } = this;
    const [value, own] = [draft.valueFor(key, this.units()), unitIn(engineOf(this.units()), row)];
    const words = value?.ok
      ? value.value === undefined || value.value === null
        ? 'none'
        : withUnit(valueWords(row, value.value), own)
      : '';
    const isConverted = words !== '' && (fieldUnit !== '' || !draft.typed.has(key));
    const type = this.#changing((text) => draft.typed.set(key, text));
    return html`<label class="value">${label} <input type="text" size="7" inputmode="decimal" .value=${live(draft.typed.get(key) ?? '')}
      aria-invalid=${value?.ok === false} @input=${type}>${fieldUnit || own}${isConverted ? html` <span class="hint">Now ${words}.</span>` : nothing}</label>
      ${value?.ok === false ? html`<p class="problem">${value.reason}</p>` : nothing}`;
  }

  #missingView(field: string): unknown {
    const { draft } = this;
    const mapping = draft.mappingOf(field);
    // A source's `values` hold whole inputs of its own list, and a share has no value without an item's damage.
    if (
      !mapping ||
      mapping.key.key.includes('.') ||
      mapping.key.key === 'name' ||
      mapping.unit === 'share' ||
      draft.unanswered.has(field)
    )
      return nothing;
    const names = draft.lacking(field).map((record) => draft.nameOf(record));
    if (names.length === 0 && !draft.typed.has(mapping.key.key)) return nothing;
    const who =
      names.length > 0
        ? `${listInWords(names)} ${names.length > 1 ? 'have' : 'has'} no`
        : 'An item may have no';
    return html`<div class="missing">${this.#valueBox(`${who} ${quoteName(field)}. The game then uses`, mapping.key, mapping.unit)}</div>`;
  }

  #rowView(field: SurveyedField): TemplateResult {
    const { draft } = this;
    const { path } = field;
    const mapping = draft.mappingOf(path);
    const offered = sourceKeys(draft.location.as);
    const keys =
      mapping && !offered.some(({ key }) => key === mapping.key.key) ? [...offered, mapping.key] : offered;
    const { options, chosen } = this.#optionsFor(field);
    const sentences = options.map(({ unit, sentence }) => option(unit, sentence, unit === chosen));
    const meaning =
      options.length > 1 && !draft.asked.has(path)
        ? html`<select aria-label=${`Unit of ${path}`} @change=${this.#changing((unit) => draft.answer(path, unit))}>${sentences}</select>`
        : html`<span class=${draft.unanswered.has(path) ? 'waiting' : 'hint'}>${draft.unanswered.has(path) ? 'Answer the question above.' : options.find(({ unit }) => unit === chosen)?.sentence}</span>`;
    return html`<div class=${mapping ? 'read' : ''}>
      <p title=${path}><b>${path.slice(0, 80)}</b> <span class="hint">${tellingSample(field)?.scalar.text.slice(0, 40)}</span></p>
      <select aria-label=${`Read ${path} as`} @change=${this.#changing((key) => draft.choose(path, key))}>
        ${option('', 'Not read', !mapping)}${keys.map(({ key, label }) => option(key, label, key === mapping?.key.key))}</select>${meaning}</div>`;
  }
}
