import { formatCell, formatMap, formatSize, type Parsed, pick, type Tiling, text, VIEW_OPTIONS } from '@tromino/core';
import { newGame } from '@tromino/core/play';
import { titleOf } from '../../picture/captions';
import { divideAndConquerOf, viewOf } from '../../picture/view';
import { escapeMarkup } from '../escape';
import type { FORMAT_OPTIONS } from '../misfits';
import { PAGE_END, pageStart } from './page';

const NEEDS_SCRIPT = text('This page needs JavaScript.', '此页面需要启用 JavaScript。');

const styles = (width: string): string => `
:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
body { margin: 0; padding: 20px 16px; background: light-dark(#f4f5f7, #0d1117); }
main { max-width: ${width}; margin: auto; }
h1 { margin: 0 0 14px; font-size: 1.15rem; font-weight: 600; text-align: center; overflow-wrap: anywhere; }
`;

/** One page that works offline: the element, and its `script`. */
export function demoOf(tiling: Tiling, options: Parsed<typeof FORMAT_OPTIONS>, script: string): string {
  const { board, layout } = tiling;
  const { lang } = viewOf(tiling, options);
  // What the element would refuse is refused before a page is written.
  if (options.mode === 'steps') divideAndConquerOf(tiling, 'steps');
  if (options.mode === 'play') newGame(board);
  const attributes = {
    ...(board.mask ? { map: formatMap(board) } : { size: formatSize(board) }),
    hole: board.holes.map((hole) => formatCell(hole, board.base)).join(';') || undefined,
    base: board.base || undefined,
    order: layout.recursion?.order.name,
    ...pick(options, VIEW_OPTIONS),
    mode: options.mode,
  };
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : ` ${name}="${escapeMarkup(String(value))}"`,
  );
  const title = titleOf(board)[lang];
  const width = options.width ? `${options.width}px` : (options.mode ?? 'view') === 'view' ? '44rem' : '60rem';
  // These are all that could end a script element early; JavaScript reads the escape as the same character.
  const inlined = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return `${pageStart(title, lang, styles(width))}<main>
<h1>${escapeMarkup(title)}</h1>
<tromino-board${written.join('')}></tromino-board>
<noscript>${NEEDS_SCRIPT[lang]}</noscript>
</main>
<script type="module">${inlined}</script>
${PAGE_END}`;
}
