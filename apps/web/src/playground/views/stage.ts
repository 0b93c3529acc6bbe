import { isDeficientSquare, type Text, text } from '@tromino/core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { icon } from '../../element/controls';
import type { ModeName } from '../../element/options';
import { applyTo } from '../query';
import { type Store, WELCOME } from '../store';
import { toggle, type View } from './fields';

const MODES: readonly (readonly [mode: ModeName, name: Text, about: Text, icon: string])[] = [
  ['view', text('View', '查看'), text('Move the hole', '移动缺口'), 'M2 2h6v6h6v6H2zM11 2h3v3h-3z'],
  ['steps', text('Steps', '分步'), text('Follow the algorithm', '跟着算法走'), 'M2 14v-4h4V6h4V2h4'],
  ['play', text('Play', '动手'), text('Tile it yourself', '自己铺一铺'), 'm3 2 4 12 2-5 5-2z'],
  ['explore', text('Explore', '漫游'), text('Pan and zoom', '平移与缩放'), 'M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2m4 9 3 3'],
];

/** The modes, and the element itself. */
export function createStage(store: Store): View {
  const { say } = store;
  const element = document.createElement('tromino-board');
  element.addEventListener('tromino-change', ({ detail }) => store.replace(detail.options));
  element.addEventListener('tromino-error', store.redraw);

  const tab = ([mode, name, about, drawing]: (typeof MODES)[number]): TemplateResult => {
    const isCurrent = mode === (store.given.mode ?? 'view');
    const label = html`${icon(drawing)}<span><b>${name[store.lang]}</b> <small>${about[store.lang]}</small></span>`;
    return toggle(label, isCurrent, () => isCurrent || store.change({ mode: mode === 'view' ? undefined : mode }));
  };

  /** Takes the place of a board that cannot be shown. */
  const wayOut = (): TemplateResult => {
    const { board, given } = store;
    const message =
      board && given.mode === 'steps' && !isDeficientSquare(board)
        ? say(
            'The algorithm works on squares of side 2, 4, 8, 16 and so on, with one hole.',
            '分治算法适用于边长为 2、4、8、16……且恰有一个缺口的正方形。',
          )
        : element.error?.message;
    return html`<div class="card way-out">
      <p role="alert">${message}</p>
      <button class="primary" @click=${() => store.visit({ ...WELCOME, mode: given.mode })}>
        ${say('Use an 8×8 board', '改用 8×8 棋盘')}
      </button>
    </div>`;
  };

  return () => {
    applyTo(element, store.settings);
    const { error } = element;
    const isBlank = error?.code === 'bad-input' || error?.code === 'past-limit';
    element.hidden = isBlank;
    // The element has an event for a new error, but none for the end of one.
    if (isBlank) queueMicrotask(() => element.error?.message === error.message || store.redraw());
    return html`<section id="stage" aria-label=${say('Tiling', '覆盖方案')}>
      ${store.problems.map((problem) => html`<p class="notice" role="alert">${problem[store.lang]}</p>`)}
      <div class="modes" role="group" aria-label=${say('Mode', '模式')}>${MODES.map(tab)}</div>
      ${element}${isBlank ? wayOut() : nothing}
    </section>`;
  };
}
