import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { guarded } from '../../core/refusal.js';
import { invalidInput, type Result } from '../../core/result.js';
import { checkSheetSize, LARGEST_SHEET_BYTES, MOST_SHEET_LINES } from '../../sheets/decode.js';
import { inputValue } from '../form/input-value.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';

/** A text area that holds more makes the whole page slow. */
const LONGEST_SHOWN_PASTE = 50_000;

export interface DropZone {
  /** Of its file input. */
  id: string;
  label: string;
  placeholder: string;
  text: string;
  actions: unknown;
  /** A file, or a paste that is too long to show. */
  take(source: string | File): void;
  type(text: string, isPaste: boolean): void;
}

/** Takes text by drop, file, paste or typing. */
export function dropZone({ element }: Host, zone: DropZone): TemplateResult {
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    zone.take(file);
  };
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) zone.take(input.files[0]);
    // Otherwise picking the same file again, after editing it, would do nothing.
    input.value = '';
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // Part of a line is an edit. Anything more replaces what was there.
    if (!/[\r\n]./s.test(text.trimEnd()) && text.length <= LONGEST_SHOWN_PASTE) return;
    event.preventDefault();
    if (text.length > LONGEST_SHOWN_PASTE) zone.take(text);
    else zone.type(text.replace(/\r\n?/g, '\n'), true);
  };
  const type = (event: InputEvent): void =>
    zone.type(inputValue(event), event.inputType === 'insertFromPaste');
  const choose = (): void => element.renderRoot.querySelector<HTMLElement>(`#${zone.id}`)?.click();
  return html`<div class="section drop" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
    <textarea rows="3" aria-label=${zone.label} spellcheck="false" .value=${live(zone.text)} @paste=${paste} @input=${type}
      placeholder=${zone.placeholder}></textarea>
    <div class="row">
      <input id=${zone.id} type="file" hidden @change=${pick}>${button('Choose a file', choose)}${zone.actions}
      <span class="hint">Up to ${LARGEST_SHEET_BYTES / 1e6} MB and ${MOST_SHEET_LINES} lines. It never leaves your browser.</span>
    </div>
  </div>`;
}

/** A file's bytes, which stay readable whatever becomes of the file. */
export async function bytesOf(file: File, noun: string): Promise<Result<{ content: ArrayBuffer }>> {
  const tooLarge = guarded(() => checkSheetSize(file.size, noun));
  if (tooLarge) return tooLarge;
  const content = await file.arrayBuffer().catch(() => undefined);
  return content
    ? { ok: true, content }
    : invalidInput(noun, 'The file could not be read. If it has changed, choose it again.');
}
