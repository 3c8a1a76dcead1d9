import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { engineOf } from '../../core/engines.js';
import { LANGUAGES } from '../../core/language.js';
import type { Calculation } from '../../document/calculation.js';
import { apiNameOf, type CommonValues } from '../../document/descriptor.js';
import type { Field } from '../../document/field.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { usualLanguage } from '../../export/host.js';
import { offeredBy, writeSource } from '../../export/source.js';
import { counted } from '../../text/format.js';
import { download, fileName } from '../download.js';
import { fieldView } from '../form/fields.js';
import type { Host } from '../host.js';
import { button, segmented, warningList } from '../parts.js';
import type { View } from '../view.js';

/** The value of `codeFunctions` that asks for the whole grenade instead of a list of functions. */
const GRENADE = 'grenade';

const KINDS = [
  { key: false, label: 'Functions' },
  { key: true, label: 'Whole grenade' },
];

function functionsView(
  field: Field,
  offered: readonly string[],
  ticked: readonly string[],
  needed: readonly string[],
): View {
  if (offered.length < 2) return nothing;
  const tick = (names: readonly string[]): void =>
    field.take(names.length === offered.length ? undefined : names.join(',') || 'none');
  const boxes = offered.map((name) => {
    const toggle = (): void => tick(offered.filter((each) => ticked.includes(each) !== (each === name)));
    return html`<label><input type="checkbox" ?disabled=${field.locked} .checked=${live(ticked.includes(name))} @change=${toggle}>${name}</label>`;
  });
  const least = offered.filter((name) => needed.includes(name));
  const shortcut =
    least.length > 0 ? button('Only what this shot needs', () => tick(least), field.locked) : nothing;
  return html`<fieldset class="row ticks"><legend>${field.row.label}</legend>${boxes}${shortcut}</fieldset>`;
}

/** The tuned calculator as code in the user's language. */
export function codeView<Values extends CommonValues, Answer>(
  host: Host,
  calculation: Calculation<Values, Answer>,
  spec: CodeSpec<Answer>,
): TemplateResult {
  const { lab, document, descriptor, answer, failure } = calculation;
  if (failure || !answer) return html`<p>Fix the inputs to see their code.</p>`;
  const { language = usualLanguage(engineOf(document.values)), codeName, codeFunctions } = document.values;
  const [calculator, input, options] = [
    apiNameOf(descriptor),
    spec.inputOf(answer),
    { name: codeName?.trim() },
  ];
  const grenade = spec.grenade?.inputOf(answer);
  const isGrenade = grenade !== undefined && codeFunctions === GRENADE;
  const plan = isGrenade ? undefined : spec.plan(lab, input, language, () => true);
  const offered = plan?.ok ? offeredBy(plan) : [];
  const chosen = codeFunctions === GRENADE ? undefined : codeFunctions?.split(',').map((name) => name.trim());
  const only = offered.length > 1 && chosen ? offered.filter((name) => chosen.includes(name)) : undefined;
  const code =
    isGrenade && spec.grenade
      ? writeSource(lab, GRENADE, spec.grenade.plan, grenade, language, options)
      : writeSource(lab, calculator, spec.plan, input, language, { ...options, only });

  const name = calculation.field(
    'codeName',
    !code.ok && code.error.field === 'name' ? code.error.message : undefined,
  );
  const [languages, functions] = [calculation.field('language'), calculation.field('codeFunctions')];
  const extension = LANGUAGES.find(({ key }) => key === language)?.extension ?? 'txt';
  // Unity wants a script's file to have the name of its class.
  const file =
    options.name || isGrenade ? `${options.name ?? 'Grenade'}.${extension}` : fileName(calculator, extension);
  const outcome = (): View => {
    if (name.problem) return nothing;
    if (!code.ok)
      return html`<p class="notice">${code.error.field === 'only' ? 'Tick at least one function.' : code.error.message}</p>`;
    return html`<div class="row">${button('Copy code', () => void host.copy('Code', () => code.source))}
        ${button('Download code', () => download(file, new Blob([code.source])))}
        <span class="hint">${counted(code.source.trimEnd().split('\n').length, 'line')}</span></div>
      ${warningList(code.warnings)}
      <pre class="scroll" role="group" aria-label="Code" tabindex="0">${code.source}</pre>`;
  };
  const kinds = segmented(
    'Code for',
    KINDS,
    isGrenade,
    (key) => functions.take(key ? GRENADE : undefined),
    functions.locked,
  );
  return html`<div class="row">${segmented('Language', LANGUAGES, language, (key) => languages.take(key), languages.locked)}${fieldView(host, name)}</div>
    ${grenade ? html`<div class="row">${kinds}</div>` : nothing}
    ${isGrenade ? nothing : functionsView(functions, offered, only ?? offered, spec.needed?.(answer) ?? [])}${outcome()}`;
}
