import type { nothing, TemplateResult } from 'lit';

export type View = TemplateResult | typeof nothing;
