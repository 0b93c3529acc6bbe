import { THEME, type Theme } from '@tromino/render';
import { html, type TemplateResult } from 'lit';

const NAMES = ['paper', 'ink', 'muted', 'grid', 'hole', 'wall', 'accent', 'error'] as const;

export interface Colors extends Theme {
  readonly error: string;
}

export const TONE_STYLES = THEME.palette
  .map((color, tone) => `--tone${tone}:var(--tromino-color-${tone + 1},${color})`)
  .join(';');

/**
 * A canvas cannot use CSS, so each of its colours is given to an empty element and read back.
 * Their colours have a transition, whose event tells of any change of theme.
 */
export const swatches = (): TemplateResult[] =>
  [...NAMES.map((name) => `var(--${name})`), ...THEME.palette.map((_, tone) => `var(--tone${tone})`)].map(
    (color) => html`<i .style=${`color:${color}`}></i>`,
  );

export function readTheme(holder: Element): Colors {
  // Painting is the one way to turn any CSS colour into red, green and blue.
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const colors = [...holder.children].map((swatch) => {
    if (!context) return '';
    context.fillStyle = getComputedStyle(swatch).color;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
  });
  const [paper, ink, muted, grid, hole, wall, accent, error, ...palette] = colors;
  return { paper, ink, muted, grid, hole, wall, accent, error, palette };
}
