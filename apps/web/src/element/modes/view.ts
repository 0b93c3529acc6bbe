import { type Cell, isSameCell, plural } from '@tromino/core';
import type { Point } from '@tromino/render/canvas';
import { ARROWS, Mode } from './mode';

/** A finger need not be exactly on a small hole to take hold of it. */
const REACH = 22;

/** The finished tiling, with holes that can be moved. */
export class ViewMode extends Mode {
  /** The hole that a click or an arrow key moves. */
  #chosen?: Cell;
  #isDragging = false;

  status(): string {
    const { layout, given } = this.state;
    if (!layout) return '';
    const [{ say }, hole, count] = [this, this.#hole(), layout.pieceCount];
    const isCut = (given.step ?? count) < count;
    const [part, partZh] = isCut ? [`${given.step} of `, `，显示前 ${given.step} 块`] : ['', ''];
    const summary = this.overviewNote() || say(`${part}${plural(count, 'piece')}. `, `共 ${count} 块骨牌${partZh}。`);
    const place = count > 0n && hole && this.place(hole);
    return place
      ? summary + say(`Hole at ${place}: click or drag to move it.`, `缺口在 ${place}，点击或拖动可移动。`)
      : summary;
  }

  help(): string {
    if (!this.#hole()) return this.say('Arrow keys read the pieces.', '方向键查看骨牌。');
    return this.say(
      'Arrow keys move the hole, and with Shift read the pieces. Enter picks the next hole.',
      '方向键移动缺口，按住 Shift 则查看骨牌。Enter 选择下一个缺口。',
    );
  }

  key({ key, shiftKey }: KeyboardEvent): boolean {
    const [arrow, hole, { board, window }] = [ARROWS[key], this.#hole(), this.state];
    if (key === 'Enter' && hole) this.#chosen = board.holes[board.holes.indexOf(hole) + 1];
    else if (!arrow) return false;
    else if (hole && !shiftKey) this.#moveHole(this.beside(hole, arrow));
    else this.cursor = this.beside(this.cursor ?? hole ?? [window.row, window.col], arrow);
    return true;
  }

  override holdsTouch(point: Point): boolean {
    return Boolean(this.#holeNear(point, REACH));
  }

  /** A finger that lands elsewhere may be scrolling the page, so it moves the hole only by a tap. */
  override press(point: Point, byTouch: boolean): void {
    const near = this.#holeNear(point, byTouch ? REACH : 4);
    this.#chosen = near ?? this.#chosen;
    this.#isDragging = !byTouch || Boolean(near);
    if (!byTouch && !near) this.#moveHole(this.cellAt(point));
  }

  override drag(_from: Point, to: Point): void {
    if (this.#isDragging) this.#moveHole(this.cellAt(to));
  }

  override tap(point: Point): void {
    this.#moveHole(this.cellAt(point));
    super.tap(point);
  }

  #hole(): Cell | undefined {
    const { board, given } = this.state;
    return given.readonly ? undefined : (board.holes.find((hole) => isSameCell(hole, this.#chosen)) ?? board.holes[0]);
  }

  #holeNear(point: Point, pixels: number): Cell | undefined {
    const camera = this.camera();
    const reach = Math.max(pixels, camera.scale / 2);
    const isNear = ([row, col]: Cell): boolean => {
      const { x, y } = camera.pointOf(row, col);
      return Math.max(Math.abs(x + camera.scale / 2 - point.x), Math.abs(y + camera.scale / 2 - point.y)) <= reach;
    };
    return this.#hole() && this.state.board.holes.find(isNear);
  }

  #moveHole(to: Cell | undefined): void {
    const [from, { holes, mask, cols }] = [this.#hole(), this.state.board];
    if (!from || !to || holes.some((hole) => isSameCell(hole, to)) || mask?.[Number(to[0] * cols + to[1])] === 0)
      return;
    this.#chosen = to;
    this.cursor = undefined;
    this.host.change({ hole: holes.map((hole) => this.place(hole === from ? to : hole)).join(';') });
  }
}
