import { type Board, formatCell, formatMap, plural } from '@tromino/core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ICONS, icon, valueIn } from '../../element/controls';
import { drawing, fitsTheEditor, MOST_SIDE } from '../sketch';
import type { Store } from '../store';
import { complaintAbout, type View } from './fields';

type Place = readonly [row: number, col: number];

const ARROWS: Readonly<Record<string, Place | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const clamp = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));

/** Cells to paint with a pointer or the keyboard, and the same map as text. */
export function createMapEditor(store: Store): View {
  const { say } = store;
  let cursor: Place = [0, 0];
  /** While a stroke lasts: whether it adds cells or removes them. */
  let brush: boolean | undefined;

  const board = (): Board => store.board as Board;
  const size = (): Place => [Number(board().rows), Number(board().cols)];
  const isOpen = (row: number, col: number): boolean => board().mask?.[row * size()[1] + col] === 1;

  function paint(places: readonly Place[], open: boolean): void {
    const painted = new Set(places.map(String));
    const map = drawing(...size(), (row, col) => (painted.has(`${row},${col}`) ? open : isOpen(row, col)));
    if (map !== store.settings.map) store.change({ map });
  }

  function placeOf({ currentTarget, clientX, clientY }: PointerEvent): Place {
    const [{ x, y, width, height }, [rows, cols]] = [(currentTarget as Element).getBoundingClientRect(), size()];
    return [
      clamp(Math.floor(((clientY - y) / height) * rows), rows),
      clamp(Math.floor(((clientX - x) / width) * cols), cols),
    ];
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    cursor = placeOf(event);
    brush = !isOpen(...cursor);
    paint([cursor], brush);
  }

  /** A quick stroke skips cells between two events, so the whole line is painted. */
  function stroke(event: PointerEvent): void {
    if (brush === undefined) return;
    const [from, to] = [cursor, placeOf(event)];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    const along = (axis: 0 | 1, step: number): number =>
      Math.round(to[axis] + ((from[axis] - to[axis]) * step) / steps);
    cursor = to;
    paint(
      Array.from({ length: steps }, (_, step) => [along(0, step), along(1, step)]),
      brush,
    );
  }

  function lift(): void {
    brush = undefined;
  }

  function key(event: KeyboardEvent): void {
    const [arrow, [rows, cols]] = [ARROWS[event.key], size()];
    if (arrow) cursor = [clamp(cursor[0] + arrow[0], rows), clamp(cursor[1] + arrow[1], cols)];
    else if (event.key === ' ' || event.key === 'Enter') paint([cursor], !isOpen(...cursor));
    else return;
    event.preventDefault();
    store.redraw();
  }

  function resize(rows: number, cols: number): void {
    const [oldRows, oldCols] = size();
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MOST_SIDE) return;
    store.change({ map: drawing(rows, cols, (row, col) => row >= oldRows || col >= oldCols || isOpen(row, col)) });
  }

  const stepper = (label: string, length: number, set: (length: number) => void): TemplateResult =>
    html`<div class="field" role="group" aria-label=${label}>
      <span>${label}</span>
      <div class="row stepper">
        <button aria-label=${say('Fewer', '减少')} @click=${() => set(length - 1)}>${icon(ICONS.minus)}</button>
        <output>${length}</output>
        <button aria-label=${say('More', '增加')} @click=${() => set(length + 1)}>${icon(ICONS.plus)}</button>
      </div>
    </div>`;

  function sheet(): TemplateResult {
    const [rows, cols] = size();
    cursor = [clamp(cursor[0], rows), clamp(cursor[1], cols)];
    const cells = Array.from({ length: rows * cols }, (_, cell): Place => [Math.floor(cell / cols), cell % cols]);
    const open = cells.filter((place) => isOpen(...place));
    const path = (places: readonly Place[]): string =>
      places.map(([row, col]) => `M${col + 0.05} ${row + 0.05}h.9v.9h-.9z`).join('');
    const where = formatCell([BigInt(cursor[0]), BigInt(cursor[1])], board().base);
    return html`<div class="pair">
        ${stepper(say('Rows', '行数'), rows, (length) => resize(length, cols))}
        ${stepper(say('Columns', '列数'), cols, (length) => resize(rows, length))}
      </div>
      <div
        class="sheet"
        role="application"
        tabindex="0"
        aria-label=${say('Map editor. Arrow keys move, and Space adds or removes a cell.', '地图编辑器。方向键移动，空格键添加或去掉格子。')}
        style=${`--shape:${cols / rows}`}
        @pointerdown=${press}
        @pointermove=${stroke}
        @lostpointercapture=${lift}
        @keydown=${key}
      >
        <svg viewBox="0 0 ${cols} ${rows}" aria-hidden="true">
          <path class="wall" d=${path(cells)} />
          <path class="open" d=${path(open)} />
          <path class="cursor" d=${path([cursor])} />
        </svg>
        <span class="unseen" aria-live="polite">${where}: ${isOpen(...cursor) ? say('a cell', '有格子') : say('removed', '已去掉')}</span>
      </div>
      <p class="hint">${say(`${plural(open.length, 'cell')}. Click or drag to remove and add.`, `共 ${open.length} 格。点击或拖动可去掉、添加格子。`)}</p>`;
  }

  return () => {
    const { complaint, settings } = store;
    const canPaint = store.board && fitsTheEditor(store.board);
    return html`${canPaint ? sheet() : nothing}
      <details class="minor" ?open=${!canPaint}>
        <summary>${say('As text', '文本形式')}</summary>
        <textarea
          rows="8"
          wrap="off"
          spellcheck="false"
          aria-label=${say('Map as text', '地图文本')}
          .value=${complaint?.name === 'map' ? complaint.value : store.board ? formatMap(store.board) : settings.map}
          @change=${(event: Event) => store.change({ map: valueIn(event) })}
        ></textarea>
        <p class="hint">${say('A dot is a cell to cover, and # is not.', '“.”是要覆盖的格子，“#”不覆盖。')}</p>
      </details>
      ${complaintAbout(store, 'map')}`;
  };
}
