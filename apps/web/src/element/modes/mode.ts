import {
  type Cell,
  contains,
  formatCell,
  formatLength,
  type Lang,
  max,
  min,
  type Placement,
  type SubBoard,
  windowOf,
} from '@tromino/core';
import type { SceneNode } from '@tromino/render';
import { type Box, Camera, type Point, piecesShown, type Subject, shiftFor } from '@tromino/render/canvas';
import { drawFrame, drawPiece } from '../drawing/overlay';
import type { Colors } from '../drawing/theme';
import type { TrominoEventMap } from '../events';
import type { ElementOptions } from '../options';
import type { State } from '../state/state';

/** What a mode may ask of the element. */
export interface Host {
  lang(): Lang;
  /** Picks the reader's language. */
  say(en: string, zh: string): string;
  /** Where the board is drawn. */
  box(state: State): Box;
  update(): void;
  /** Sets options on the user's behalf, and tells the page. */
  change(changed: ElementOptions<string | null>): void;
  emit<Name extends keyof TrominoEventMap>(name: Name, detail: TrominoEventMap[Name]['detail']): void;
}

export interface Tip {
  readonly text: string;
  readonly at: Box;
}

export const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: [-1n, 0n],
  ArrowDown: [1n, 0n],
  ArrowLeft: [0n, -1n],
  ArrowRight: [0n, 1n],
};

/** Short enough to read out. */
export const randomSeed = (): bigint => BigInt(Math.floor(Math.random() * 1e6));

export const formatSquare = (side: bigint): string => `${formatLength(side)}×${formatLength(side)}`;

/** What the modes share: a fitted board, the reason when it has no tiling, and the piece that is pointed at. */
export abstract class Mode {
  /** CSS that it needs beside the element's own. */
  readonly styles?: string;
  protected state!: State;
  protected readonly say: Host['say'];
  /** The cell under the pointer or the keyboard's cursor. */
  protected cursor?: Cell;

  constructor(protected readonly host: Host) {
    this.say = host.say;
  }

  /** The line under the board, which screen readers announce. */
  abstract status(): string;
  /** The keys, for screen readers. */
  abstract help(): string;
  /** Returns whether the key was used. */
  abstract key(event: KeyboardEvent): boolean;

  controls?(): unknown;
  panel?(): unknown;
  press?(point: Point, byTouch: boolean): void;
  drag?(from: Point, to: Point): void;
  /** The end of a drag. */
  release?(point: Point, byTouch: boolean): void;
  /** The press has become a pinch, or the browser has taken it. */
  cancel?(): void;
  /** The point between two fingers has moved, and they have spread by `ratio`. */
  pinch?(from: Point, to: Point, ratio: number): void;
  doubleTap?(point: Point): void;
  /** These three return whether the gesture was used. */
  holdsTouch?(point: Point): boolean;
  zoom?(ratio: number, about: Point): boolean;
  turn?(): boolean;
  /** Ends every timer and worker. */
  stop?(): void;
  /** Settles when the mode has something to show. It is absent when the mode is waiting for nothing. */
  pending?(): Promise<void> | undefined;

  /** Before attributes that have changed are read, it may put right those that it wrote itself. */
  amend?(texts: ElementOptions): ElementOptions<string | null>;

  /** Called whenever attributes change. It may refuse a state with a `TrominoError`. */
  accept(state: State): void {
    this.state = state;
  }

  /** While it runs by itself, its status is not announced. */
  get isRunning(): boolean {
    return false;
  }

  /** What screen readers hear of the cursor. */
  announcement(): string {
    return this.tip()?.text ?? '';
  }

  subject(): Subject {
    const { options, layout, placedOnly } = this.state;
    return { ...options, ...this.state, layout: layout ?? placedOnly, leastPixels: 2 };
  }

  camera(): Camera {
    return Camera.on(this.host.box(this.state), this.subject().window);
  }

  overlay(camera: Camera, colors: Colors): SceneNode[] {
    const piece = this.#pointedPiece();
    const origin = piece && this.#originOf(piece);
    return [
      ...(this.state.drawReason?.(camera, colors) ?? []),
      ...(origin ? drawFrame(camera, windowOf(origin), colors) : []),
      ...(piece ? [drawPiece(camera, piece, { stroke: colors.ink, strokeWidth: 3 })] : []),
    ];
  }

  /** A note on the piece that is pointed at. */
  tip(): Tip | undefined {
    const piece = this.#pointedPiece();
    if (!piece) return undefined;
    const origin = this.#originOf(piece);
    const name = this.say(`Piece ${piece.number}`, `第 ${piece.number} 块`);
    const placer = origin ? this.say(`\nplaced by the ${this.nameOf(origin)}`, `\n由 ${this.nameOf(origin)}放置`) : '';
    return { text: name + placer, at: this.camera().boxOf({ ...piece, rows: 2n, cols: 2n }) };
  }

  hover(point?: Point): void {
    const cell = point && this.cellAt(point);
    if (String(cell) === String(this.cursor)) return;
    this.cursor = cell;
    this.host.update();
  }

  tap(point: Point, _byTouch?: boolean): void {
    this.hover(point);
  }

  protected cellAt(point: Point): Cell | undefined {
    const cell = this.camera().cellAt(point);
    return contains(this.subject().window, ...cell) ? cell : undefined;
  }

  /** One cell further, or one block in an overview, without leaving the window. */
  protected beside([row, col]: Cell, [down, across]: Cell): Cell {
    const { window } = this.subject();
    const shift = this.shift();
    const hold = (place: bigint, first: bigint, length: bigint): bigint => max(first, min(place, first + length - 1n));
    return [
      hold(row + (down << shift), window.row, window.rows),
      hold(col + (across << shift), window.col, window.cols),
    ];
  }

  protected shift(): bigint {
    return shiftFor(this.subject(), this.camera().scale);
  }

  /** Says so when the picture is an overview. */
  protected overviewNote(): string {
    const { say } = this;
    const { layout } = this.state;
    const shift = this.shift();
    if (!shift || !layout) return '';
    if (!layout.recursion)
      return say('Overview: the board is mostly 2×3 bricks. ', '概览：棋盘主要由 2×3 的砖块铺成。');
    if (piecesShown(layout, this.subject()) < layout.pieceCount) {
      return say('Overview: only some pieces are drawn, much enlarged. ', '概览：只画出部分骨牌，且已放大。');
    }
    const block = formatSquare(1n << shift);
    return say(`Overview: each L is three blocks of ${block} cells. `, `概览：每个 L 由三个 ${block} 的方块组成。`);
  }

  /** A cell as the user counts it. */
  protected place(cell: Cell): string {
    return formatCell(cell, this.state.board.base);
  }

  protected nameOf({ row, col, side, depth }: SubBoard): string {
    const size = formatSquare(side);
    const place = this.place([row, col]);
    if (depth === 0) return this.say(`whole ${size} board`, `${size} 的整个棋盘`);
    return this.say(`${size} sub-board at ${place}`, `${place} 处的 ${size} 子棋盘`);
  }

  #pointedPiece(): Placement | undefined {
    const { layout, step, level, window } = this.subject();
    if (!this.cursor || !contains(window, ...this.cursor) || this.shift()) return undefined;
    const piece = layout?.placementAt(...this.cursor);
    const isShown = piece && piece.number <= (step ?? piece.number) && piece.level <= (level ?? piece.level);
    return isShown ? piece : undefined;
  }

  #originOf({ number }: Placement): SubBoard | undefined {
    return this.state.layout?.recursion?.subBoardOf(number);
  }
}
