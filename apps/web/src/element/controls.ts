import { html, type TemplateResult } from 'lit';

/** Strokes on a 16×16 grid. */
export const ICONS = {
  first: 'M4 3v10M12 3 7 8l5 5',
  back: 'M10 3 5 8l5 5',
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
  next: 'm6 3 5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  whole: 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4',
  undo: 'M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6',
  redo: 'm11 2 3 3-3 3m3-3H6a4 4 0 0 0 0 8h4',
};

export const icon = (d: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${d} /></svg>`;

interface Look {
  readonly icon?: string;
  /** It stays focusable, so that the keyboard does not lose its place at the end of a run. */
  readonly off?: boolean;
  readonly main?: boolean;
}

export const button = (label: string, action: () => unknown, look: Look = {}): TemplateResult =>
  html`<button
    part=${look.main ? 'button main-button' : 'button'}
    title=${label}
    aria-label=${label}
    aria-disabled=${Boolean(look.off)}
    @click=${() => look.off || action()}
  >${look.icon ? icon(look.icon) : label}</button>`;

export const select = (
  label: string,
  choices: readonly (readonly [value: string, label: string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult =>
  html`<select part="select" title=${label} aria-label=${label} @change=${(event: Event) => choose(valueIn(event))}>
    ${choices.map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
  </select>`;

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;
