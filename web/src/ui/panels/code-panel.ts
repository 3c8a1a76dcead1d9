import { html, nothing, type TemplateResult } from 'lit';
import { engineOf } from '../../core/engines.js';
import { LANGUAGES } from '../../core/language.js';
import type { Calculation } from '../../document/calculation.js';
import { apiNameOf, type CommonValues } from '../../document/descriptor.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { writeSource } from '../../export/source.js';
import { download, fileName } from '../download.js';
import { fieldView } from '../form/fields.js';
import type { Host } from '../host.js';
import { button, segmented, warningList } from '../parts.js';
import type { View } from '../view.js';

/** The tuned calculator as a function in the person's language. */
export function codeView<Values extends CommonValues, Answer>(
  host: Host,
  calculation: Calculation<Values, Answer>,
  spec: CodeSpec<Answer>,
): TemplateResult {
  const { lab, document, descriptor, answer, failure } = calculation;
  if (failure || !answer) return html`<p>Mend the inputs to see their code.</p>`;
  const language = document.values.language ?? engineOf(document.values).language;
  const { codeName } = document.values;
  const code = writeSource(lab, spec, spec.inputOf(answer), language, codeName?.trim());
  const badName = !code.ok && code.error.field === 'name' ? code.error.message : undefined;
  const name = calculation.field('codeName', badName);
  const field = calculation.field('language');
  const picker = segmented('Language', LANGUAGES, language, (key) => field.take(key), field.locked);
  const extension = LANGUAGES.find(({ key }) => key === language)?.extension ?? 'txt';
  const file = codeName ? `${codeName.trim()}.${extension}` : fileName(apiNameOf(descriptor), extension);
  const outcome = (): View => {
    if (name.problem) return nothing;
    if (!code.ok) return html`<p class="notice">${code.error.message}</p>`;
    return html`<div class="row">${button('Copy code', () => void host.copy('Code', () => code.source))}
        ${button('Download code', () => download(file, new Blob([code.source])))}</div>
      ${warningList(code.warnings)}
      <pre class="scroll" role="group" aria-label="Code" tabindex="0">${code.source}</pre>`;
  };
  return html`<div class="row">${picker}${fieldView(host, name)}</div>${outcome()}`;
}
