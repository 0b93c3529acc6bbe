import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueIn } from '../controls';

export { default as BAR_STYLES } from './bar.css?inline';

/* The bar of controls under the board, which every mode but view has. */

/** Controls that stay together when the bar wraps. */
export const group = (...controls: unknown[]): TemplateResult => html`<div class="group">${controls}</div>`;

export const select = (
  label: string,
  choices: readonly (readonly [value: string, label: string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult =>
  html`<select part="select" title=${label} aria-label=${label} @change=${(event: Event) => choose(valueIn(event))}>
    ${choices.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
  </select>`;
