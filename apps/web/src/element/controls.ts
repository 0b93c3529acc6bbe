import { html, type TemplateResult } from 'lit';

export const ICONS = { plus: 'M3 8h10M8 3v10', minus: 'M3 8h10' };

/** `d` is strokes on a 16×16 grid. */
export const icon = (d: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${d} /></svg>`;

interface Look {
  /** Shown in place of the label. */
  readonly icon?: string;
  /** It stays focusable, so that the keyboard does not lose its place at the end of a run. */
  readonly off?: boolean;
  readonly main?: boolean;
}

export const button = (label: string, action: () => unknown, look: Look = {}): TemplateResult =>
  html`<button part=${look.main ? 'button main-button' : 'button'} title=${label} aria-label=${label} aria-disabled=${Boolean(look.off)} @click=${() => look.off || action()}>${look.icon ? icon(look.icon) : label}</button>`;

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;
