import { type Board, formatSize, isDeficientSquare, needsHole, QUADRANT_NAMES } from '@tromino/core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { icon } from '../../element/controls';
import { EXAMPLES } from '../examples';
import { linkTo } from '../query';
import { formatHoles, randomCell } from '../settings';
import { drawingFor, fitsTheEditor } from '../sketch';
import type { Store } from '../store';
import { type Choices, complaintAbout, flagField, menuField, textField, toggle, type View } from './fields';
import { createMapEditor } from './map-editor';

const SIDES = ['4', '8', '16', '32', '256'];
const DIE = 'M2.5 2.5h11v11h-11zM5.5 5.5h0M8 8h0m2.5 2.5h0';

const orderings = (parts: readonly string[]): string[] =>
  parts.length === 1
    ? [...parts]
    : parts.flatMap((first) => orderings(parts.filter((part) => part !== first)).map((rest) => `${first},${rest}`));

export function createSidebar(store: Store): View {
  const { say } = store;
  const mapEditor = createMapEditor(store);
  return () => {
    const { board, settings } = store;
    const isMap = Boolean(settings.map);
    const toRectangle = (): void => store.change({ size: board && fitsTheEditor(board) ? formatSize(board) : '8' });
    return html`<section id="sidebar" class="card" aria-label=${say('Options', '选项')}>
      <div class="stack">
        <h2>${say('Board', '棋盘')}</h2>
        <div class="segments" role="group" aria-label=${say('Shape', '形状')}>
          ${toggle(say('Rectangle', '矩形'), !isMap, () => isMap && toRectangle())}
          ${toggle(say('Draw a map', '自己画'), isMap, () => isMap || store.change({ map: drawingFor(board) }))}
        </div>
        ${isMap ? mapEditor() : sizeField(store)}${holeField(store, board)}${complaintAbout(store, 'mode')}
      </div>
      <details open><summary>${say('Examples', '示例')}</summary>${examples(store)}</details>
      <details><summary>${say('Appearance', '外观')}</summary>${appearance(store)}</details>
      <details><summary>${say('More options', '更多选项')}</summary>${more(store)}</details>
    </section>`;
  };
}

function sizeField(store: Store): TemplateResult {
  const { say, given } = store;
  const preset = (side: string): TemplateResult =>
    toggle(side, String(given.size) === `${side},${side}`, () => store.change({ size: side }));
  return html`${textField(store, 'size', say('Size', '尺寸'), say('8, 5x8 or 2^40', '8、5x8 或 2^40'))}
    <div class="presets" role="group" aria-label=${say('Common sides', '常用边长')}>${SIDES.map(preset)}</div>`;
}

function holeField(store: Store, board: Board | undefined): TemplateResult {
  const { say } = store;
  const base = store.given.base ?? 0;
  const shuffle = (): void => {
    if (board) store.change({ hole: formatHoles([randomCell(board)], base) });
  };
  return textField(
    store,
    'hole',
    say(`Hole (row, column, from ${base})`, `缺口（行,列，从 ${base} 数起）`),
    board && needsHole({ ...board, holes: [] }) ? `${base},${base}` : say('none', '无'),
    html`<button @click=${shuffle}>${icon(DIE)}${say('Random', '随机')}</button>`,
  );
}

const examples = (store: Store): TemplateResult =>
  html`<ul class="examples">
    ${EXAMPLES.map(([name, settings]) => {
      const open = (event: MouseEvent): void => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        store.visit(settings);
        scrollTo(0, 0);
      };
      const href = linkTo('', { ...settings, lang: store.settings.lang });
      return html`<li><a href=${href} @click=${open}>${name[store.lang]}</a></li>`;
    })}
  </ul>`;

function appearance(store: Store): TemplateResult {
  const { say } = store;
  return html`<div class="stack">
    ${menuField(store, 'color', say('Colour', '配色'), [
      ['orientation', say('By orientation', '按朝向')],
      ['level', say('By level of recursion', '按递归层次')],
      ['contrast', say('Neighbours differ', '相邻骨牌不同色')],
      ['mono', say('Black and white', '黑白')],
    ])}
    ${menuField(store, 'labels', say('Piece numbers', '骨牌编号'), [
      ['auto', say('While legible', '看得清时显示')],
      ['true', say('Always', '始终显示')],
      ['false', say('Never', '不显示')],
    ])}
    ${flagField(store, 'axes', say('Row and column numbers', '显示行号和列号'))}
  </div>`;
}

function more(store: Store): TemplateResult {
  const { say, board } = store;
  const orders: Choices = [
    ['recursive', say('Recursion', '递归')],
    ['queue', say('Queue', '队列')],
    ['stack', say('Stack', '栈')],
    ['columns', say('Recursion by columns', '按列递归')],
    ...orderings(QUADRANT_NAMES).map((order) => [order, say(`Quadrants ${order}`, `象限 ${order}`)] as const),
  ];
  const isSquare = board && isDeficientSquare(board);
  return html`<div class="stack">
    ${isSquare ? menuField(store, 'order', say('Order of numbering', '编号顺序'), orders) : nothing}
    ${menuField(store, 'base', say('Count rows and columns from', '行号和列号的起点'), [
      ['0', '0'],
      ['1', '1'],
    ])}
    ${textField(store, 'step', say('Only pieces up to number', '只显示到第几块'), say('all', '全部'))}
    ${isSquare ? textField(store, 'level', say('Only pieces down to level', '只显示到第几层'), say('all', '全部')) : nothing}
    ${textField(store, 'window', say('Only this window', '只显示这个窗口'), say('row,col,rows,cols', '行,列,行数,列数'))}
    ${textField(store, 'timeout', say('Seconds for a search or count', '搜索或计数的时限（秒）'), '60')}
    ${flagField(store, 'readonly', say('Keep the holes still', '锁定缺口'))}
  </div>`;
}
