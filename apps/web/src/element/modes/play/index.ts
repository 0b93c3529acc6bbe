import type { Position } from '@tromino/core';
import {
  type Cell,
  cellsOf,
  contains,
  isSameCell,
  type Layout,
  layoutOf,
  QUADRANTS,
  type Quadrant,
} from '@tromino/core';
import * as rules from '@tromino/core/play';
import { pathData, pieceOutline, pieceStyle, type SceneNode } from '@tromino/render';
import type { Camera, Point, Subject } from '@tromino/render/canvas';
import { html } from 'lit';
import { button } from '../../controls';
import { inBackground } from '../../state/background';
import type { Failure, Running, State } from '../../state/state';
import type { Colors } from '../../theme';
import { BAR_STYLES, group } from '../bar';
import { ARROWS } from '../mode';
import { drawPiece, tintCells } from '../overlay';
import { RoamingMode } from '../roaming';
import STYLES from './play.css?inline';

const ICONS = { undo: 'M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6', redo: 'm11 2 3 3-3 3m3-3H6a4 4 0 0 0 0 8h4' };

/** A board whose cells have fewer pixels than this can be zoomed. */
const LEAST_PIXELS = 20;

/** The user covers the board. The rules are in core; this turns input into moves. */
export class PlayMode extends RoamingMode {
  override readonly styles = BAR_STYLES + STYLES;
  #search?: Running;
  #game!: rules.Game;
  #layout!: Layout;
  /** A tiling that the position follows; or else, once the search ends, why none was found. */
  #plan?: Uint8Array;
  #deadEnd?: Failure;
  #held: Quadrant = 0;
  #hint?: Position;
  #isAssisted = false;
  /** The free cells that a drag has passed over: three in an L are a piece. */
  #trail: Cell[] = [];
  /** The cell where the press began, until the pointer leaves it. */
  #pressed?: string;

  override accept(state: State): void {
    super.accept(state);
    if (state.board !== this.#game?.board) {
      this.#plan = undefined;
      this.#isAssisted = false;
      this.#enter(rules.newGame(state.board));
    }
    if (!this.#search && !this.#deadEnd) this.#assess();
  }

  override stop(): void {
    super.stop();
    this.#search?.stop();
    this.#search = undefined;
  }

  override subject(): Subject {
    const { labels = false } = this.state.options;
    return { ...super.subject(), layout: this.#layout, labels, step: undefined, level: undefined };
  }

  status(): string {
    const [{ say }, { placed, total }] = [this, this.#game];
    if (rules.isSolved(this.#game)) return say('Solved! Every cell is covered.', '完成！所有格子都已盖住。');
    if (this.#hint) {
      const cells = cellsOf(this.#hint).map((cell) => this.place(cell));
      return say(`Hint: cover ${cells.join('; ')}.`, `提示：盖住 ${cells.join('；')}。`);
    }
    if (placed === 0) {
      if (this.#isTiny()) return say('Click to zoom in, then place pieces.', '请先点击放大，再放置骨牌。');
      if (this.#isLarge()) return say('Click to place a piece; drag to pan.', '点击放置骨牌，拖动平移。');
      return say(
        'Click to place a piece, or drag over three cells. R turns it.',
        '点击放置骨牌，或拖过三个格子。按 R 旋转。',
      );
    }
    const outlook = this.#plan
      ? say('It can still be completed.', '仍然可以铺满。')
      : this.#deadEnd?.code === 'untileable'
        ? say('Dead end: undo, or click a piece to lift it.', '已无法铺满：请撤销，或点击骨牌将它拿起。')
        : this.#deadEnd
          ? say(this.#deadEnd.text.en, this.#deadEnd.text.zh)
          : say('Checking what is left…', '正在检查剩余部分……');
    return say(`${placed} of ${total} placed. `, `已放 ${placed} / ${total} 块。`) + outlook;
  }

  help(): string {
    return this.say(
      'Arrow keys move, R turns, Enter places or lifts, Z undoes, Y redoes, H hints.',
      '方向键移动，R 旋转，Enter 放下或拿起，Z 撤销，Y 重做，H 提示。',
    );
  }

  override tip(): undefined {}

  override announcement(): string {
    if (!this.cursor) return '';
    const ghost = this.#ghost();
    const cells = ghost && rules.fits(this.#game, ghost) && cellsOf(ghost).map((cell) => this.place(cell));
    const what = cells
      ? this.say('fits on ', '可盖住 ') + cells.join('; ')
      : rules.pieceOn(this.#game, this.cursor)
        ? this.say('covered', '已盖住')
        : this.say('does not fit', '放不下');
    return `${this.place(this.cursor)}: ${what}`;
  }

  override key(event: KeyboardEvent): boolean {
    const [key, arrow, { row, col }] = [event.key.toLowerCase(), ARROWS[event.key], this.state.window];
    if (arrow) this.#point(this.cursor ? this.beside(this.cursor, arrow) : [row, col]);
    else if (key === 'enter' || key === ' ') this.#act();
    else if (key === 'r') this.turn();
    else if (key === 'h') this.#offerHint();
    else if (key === 'y' || (key === 'z' && event.shiftKey)) this.#play(rules.redo(this.#game));
    else if (key === 'z') this.#play(rules.undo(this.#game));
    else return super.key(event);
    return true;
  }

  override turn(): boolean {
    this.#hold(rules.turned(this.#held));
    return true;
  }

  override holdsTouch(point: Point): boolean {
    return Boolean(this.cellAt(point));
  }

  override zoom(ratio: number, about?: Point): boolean {
    return this.#isLarge() && super.zoom(ratio, about);
  }

  override press(point: Point): void {
    this.#pressed = `${this.cellAt(point)}`;
    this.#trace(point);
  }

  override drag(from: Point, to: Point): void {
    if (this.#isLarge()) super.drag(from, to);
    else this.#trace(to);
  }

  override tap(point: Point, byTouch: boolean): void {
    this.#trail = [];
    this.cursor = this.cellAt(point);
    if (this.cursor && this.#isTiny()) this.#point(this.cursor);
    else this.#act();
    this.host.update();
    if (byTouch) this.hover();
  }

  override release(point: Point, byTouch: boolean): void {
    // An unsteady press that stayed on its cell was meant as a tap.
    if (this.#pressed && !this.#isLarge()) this.tap(point, byTouch);
    this.#trail = [];
    this.host.update();
  }

  override overlay(camera: Camera, colors: Colors): SceneNode[] {
    const { accent, error, palette } = colors;
    const [ghost, under] = [this.#ghost(), this.cursor && rules.pieceOn(this.#game, this.cursor)];
    const fits = ghost && rules.fits(this.#game, ghost);
    const nodes = [
      ...tintCells(camera, (this.state.failure ?? this.#deadEnd)?.reason?.cells, error),
      this.#hint && drawPiece(camera, this.#hint, { stroke: accent, strokeWidth: 3, dash: 6 }),
      under && drawPiece(camera, under, { stroke: accent, strokeWidth: 3 }),
    ].filter((node) => node !== undefined);
    if (this.#trail.length > 1) return [...nodes, ...tintCells(camera, this.#trail, accent)];
    if (!ghost) return nodes;
    return [
      ...nodes,
      drawPiece(camera, ghost, { fill: fits ? palette[ghost.elbow] : error, opacity: fits ? 0.6 : 0.15 }),
      drawPiece(camera, ghost, { stroke: fits ? accent : error, strokeWidth: 2 }),
    ];
  }

  override controls(): unknown[] {
    const [{ say }, game] = [this, this.#game];
    const off = rules.isSolved(game) || Boolean(this.#deadEnd ?? this.state.failure);
    const corners = say('top left,top right,bottom left,bottom right', '左上,右上,左下,右下').split(',');
    const shape = (elbow: Quadrant): unknown =>
      html`<button
        part="button"
        aria-label=${say('Elbow at ', '拐角在') + corners[elbow]}
        aria-pressed=${elbow === this.#held}
        @click=${() => this.#hold(elbow)}
      ><svg class="piece" viewBox="-.1 -.1 2.2 2.2" .style=${`fill:var(--tone${elbow})`}><path d=${pathData([pieceOutline(pieceStyle(LEAST_PIXELS), elbow, 0, 0)])} /></svg></button>`;
    return [
      group(QUADRANTS.map(shape)),
      group(
        button(say('Undo', '撤销'), () => this.#play(rules.undo(game)), { icon: ICONS.undo, off: !game.done.length }),
        button(say('Redo', '重做'), () => this.#play(rules.redo(game)), { icon: ICONS.redo, off: !game.undone.length }),
      ),
      group(
        button(say('Hint', '提示'), () => this.#offerHint(), { off }),
        button(say('Finish', '自动完成'), () => this.#assist((plan) => this.#play(rules.finish(game, plan))), { off }),
        button(say('Clear', '清空'), () => this.#play(rules.clear(game)), { off: !game.placed }),
      ),
      this.#isLarge() ? this.zoomButtons() : '',
    ];
  }

  #isLarge(): boolean {
    const { scale } = this.whole();
    return scale < LEAST_PIXELS || scale < this.camera().scale;
  }

  /** Whether cells are too small to aim at. */
  #isTiny(): boolean {
    return this.camera().scale < LEAST_PIXELS / 4;
  }

  /** The piece that a click would put down. */
  #ghost(): Position | undefined {
    const { cursor } = this;
    if (!cursor || rules.pieceOn(this.#game, cursor) || rules.isSolved(this.#game)) return undefined;
    return this.#hint && rules.covers(this.#hint, cursor) ? this.#hint : rules.aim(this.#game, cursor, this.#held);
  }

  #hold(elbow: Quadrant): void {
    this.#held = elbow;
    this.#hint = undefined;
    this.host.update();
  }

  /** Moves the cursor, and the view too if the cell is out of sight or too small. */
  #point(cell: Cell): void {
    const { window, scale } = this.camera();
    this.cursor = cell;
    if (scale < LEAST_PIXELS / 2 || !contains(window, ...cell)) this.goTo(cell, Math.max(scale, LEAST_PIXELS));
  }

  #act(): void {
    if (!this.cursor) return;
    const ghost = this.#ghost();
    this.#held = rules.pieceOn(this.#game, this.cursor)?.elbow ?? this.#held;
    this.#play(ghost ? rules.place(this.#game, ghost) : rules.lift(this.#game, this.cursor));
  }

  #trace(point: Point): void {
    const cell = this.cellAt(point);
    if (`${cell}` !== this.#pressed) this.#pressed = undefined;
    if (!cell || !rules.isFree(this.#game, cell) || this.#trail.some((passed) => isSameCell(passed, cell))) return;
    const trail = [...this.#trail.slice(-2), cell];
    const drawn = rules.positionsOver(this.#game, cell).find((spot) => trail.every((part) => rules.covers(spot, part)));
    this.#trail = trail;
    if (trail.length === 3 && drawn) {
      this.#trail = [];
      this.cursor = undefined;
      this.#play(rules.place(this.#game, drawn));
    }
    this.host.update();
  }

  #offerHint(): void {
    this.#assist((plan) => {
      this.#hint = rules.hintFrom(this.#game, plan);
      if (this.#hint) this.#point(cellsOf(this.#hint)[0]);
      this.host.update();
    });
  }

  async #assist(use: (plan: Uint8Array) => void): Promise<void> {
    const game = this.#game;
    await this.#search?.done;
    if (game !== this.#game || !this.#plan) return;
    this.#isAssisted = true;
    use(this.#plan);
  }

  #enter(game: rules.Game): void {
    this.#search?.stop();
    this.#search = undefined;
    this.#game = game;
    this.#layout = layoutOf({ marks: game.marks, cols: Number(game.board.cols) });
    this.#hint = this.#deadEnd = undefined;
  }

  #play(game: rules.Game): void {
    if (game === this.#game) return;
    this.#enter(game);
    this.#assess();
    this.host.update();
    this.host.emit('tromino-step', { step: String(game.placed), total: String(Math.floor(game.total)) });
    if (rules.isSolved(game)) this.host.emit('tromino-solved', { pieces: game.placed, assisted: this.#isAssisted });
  }

  /** Finds out whether the position can be completed, searching only when it has left the plan. */
  #assess(): void {
    const [game, { layout, options }] = [this.#game, this.state];
    if (rules.isSolved(game)) this.#plan = game.marks;
    if (!layout || (this.#plan && rules.follows(game, this.#plan))) return;
    this.#plan = game.placed === 0 ? rules.planFrom(game, layout) : undefined;
    if (this.#plan) return;
    this.#search = inBackground('tile', [rules.remainderOf(game), options], ({ result, failure }) => {
      this.#search = undefined;
      this.#plan = result && rules.planFrom(game, layoutOf(result));
      this.#deadEnd = failure;
      this.host.update();
    });
  }
}
