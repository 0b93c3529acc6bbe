import { html, type TemplateResult } from 'lit/html.js';

/** Strokes on a 16×16 grid. */
const STROKES = {
  view: 'M2 2h6v6h6v6H2zM11 2h3v3h-3z',
  steps: 'M2 14v-4h4V6h4V2h4',
  play: 'm3 2 4 12 2-5 5-2z',
  explore: 'M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2m4 9 3 3',
  enlarge: 'M9 2h5v5m0-5L9.5 6.5M7 14H2V9m0 5 4.5-4.5',
  die: 'M2.5 2.5h11v11h-11zM5.5 5.5h0M8 8h0m2.5 2.5h0',
  cross: 'm4 4 8 8m0-8-8 8',
  download: 'M8 2v9M4 7l4 4 4-4M3 14h10',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  undo: 'M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6',
  redo: 'm11 2 3 3-3 3m3-3H6a4 4 0 0 0 0 8h4',
  back: 'M10 3 5 8l5 5',
  next: 'm6 3 5 5-5 5',
  start: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
};

export const icon = (name: keyof typeof STROKES): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
