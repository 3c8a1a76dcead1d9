import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Field } from '../../document/field.js';
import type { Host } from '../host.js';
import type { View } from '../view.js';
import { inputValue } from './input-value.js';

/**
 * Each host's latest slider move. A slider's range grows tenfold to hold a typed value, but never while it is being
 * dragged.
 */
const slides = new WeakMap<Host, { id: string; value: number; scale: number }>();

export function sliderView(host: Host, field: Field, id: string): View {
  const { slider: range, label, max } = field.row;
  if (!range || field.locked) return nothing;
  const value = field.shown(Number(field.value ?? field.implied));
  const latest = slides.get(host);
  let scale = latest?.id === id && latest.value === value ? latest.scale : 1;
  while (value > range.max * scale && range.max * scale * 10 <= field.shown(max)) scale *= 10;
  const slide = (event: Event): void => {
    const slid = Number(inputValue(event));
    slides.set(host, { id, value: slid, scale });
    field.set(field.fromShown(slid));
  };
  const end = (): void => host.project.endDrag();
  return html`<input type="range" aria-label=${`${label} slider`} min=${range.min * scale} max=${range.max * scale}
    step=${range.step * scale} .value=${live(String(Number.isFinite(value) ? value : range.min))} @input=${slide}
    @pointerdown=${() => host.project.startDrag()} @pointerup=${end} @pointercancel=${end} @change=${end}>`;
}
