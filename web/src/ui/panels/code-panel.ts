import { html, type TemplateResult } from 'lit';
import { engineOf } from '../../core/engines.js';
import { LANGUAGES } from '../../core/language.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { writeSource } from '../../export/source.js';
import { download, fileName } from '../download.js';
import type { Host } from '../host.js';
import { button, segmented, warningList } from '../parts.js';

/** The tuned calculator as a function in the person's language. */
export function codeView<Values extends CommonValues, Answer>(
  host: Host,
  calculation: Calculation<Values, Answer>,
  spec: CodeSpec<Answer>,
): TemplateResult {
  const { lab, document, descriptor, answer, failure } = calculation;
  if (failure || !answer) return html`<p>Mend the inputs to see their code.</p>`;
  const language = document.values.language ?? engineOf(document.values).language;
  const code = writeSource(lab, spec, spec.inputOf(answer), language);
  const field = calculation.field('language');
  const picker = segmented('Language', LANGUAGES, language, (key) => field.take(key), field.locked);
  if (!code.ok) return html`<div class="row">${picker}</div><p class="notice">${code.error.message}</p>`;
  const extension = LANGUAGES.find(({ key }) => key === language)?.extension ?? 'txt';
  return html`<div class="row">${picker}${button('Copy code', () => void host.copy('Code', () => code.source))}
      ${button('Download code', () => download(fileName(descriptor.call.name, extension), new Blob([code.source])))}</div>
    ${warningList(code.warnings)}
    <pre class="scroll" role="group" aria-label="Code" tabindex="0">${code.source}</pre>`;
}
