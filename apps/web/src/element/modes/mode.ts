import {
  type Cell,
  cellsAtFault,
  contains,
  formatCell,
  formatLength,
  max,
  min,
  type Placement,
  type SubBoard,
  windowOf,
} from '@tromino/core';
import { type SceneNode, THEME } from '@tromino/render';
import { type Box, Camera, type Point, type Subject, shiftFor } from '@tromino/render/canvas';
import type { TrominoEventMap } from '../events';
import { drawCells, drawPiece, drawWindow, outlined } from '../marks';
import type { State } from '../model';
import type { ElementOptions } from '../options';
import type { Colors } from '../theme';

/** What a mode may ask of the element. */
export interface Host {
  /** Picks the reader's language. */
  say(en: string, zh: string): string;
  /** Where the board is drawn. */
  box(state: State): Box;
  update(): void;
  /** Sets options on the user's behalf, and tells the page. */
  change(changed: ElementOptions<string | null>): void;
  emit<Name extends keyof TrominoEventMap>(name: Name, detail: TrominoEventMap[Name]['detail']): void;
}

export const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: [-1n, 0n],
  ArrowDown: [1n, 0n],
  ArrowLeft: [0n, -1n],
  ArrowRight: [0n, 1n],
};

const GREEN = THEME.palette[3];

/** What the modes share: a fitted board, the reason when it has no tiling, and the piece that is pointed at. */
export abstract class Mode {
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

  /** Groups of controls. */
  controls?(): unknown[];
  panel?(): unknown;
  press?(point: Point, byTouch: boolean): void;
  /** Two fingers also spread by `ratio`. */
  drag?(from: Point, to: Point, ratio: number): void;
  /** The end of a drag. */
  release?(point: Point, byTouch: boolean): void;
  doubleTap?(point: Point): void;
  /** These three return whether the gesture was used. */
  holdsTouch?(point: Point): boolean;
  zoom?(ratio: number, about: Point): boolean;
  turn?(): boolean;
  /** Ends every timer and worker. */
  stop?(): void;

  /** Called before each render. It may refuse a state with a `TrominoError`. */
  accept(state: State): void {
    this.state = state;
  }

  /** While it runs by itself, its status is not announced. */
  get isRunning(): boolean {
    return false;
  }

  /** What screen readers hear of the cursor. */
  whisper(): string {
    return this.tip()?.[0] ?? '';
  }

  subject(): Subject {
    const { given, board, layout, window } = this.state;
    return { ...given, board, layout, window, leastPixels: 2 };
  }

  camera(): Camera {
    return Camera.on(this.host.box(this.state), this.subject().window);
  }

  overlay(camera: Camera, theme: Colors): SceneNode[] {
    const reason = this.state.failure?.reason;
    const [piece, board] = this.pointed();
    const frame = board && windowOf(board);
    return [
      ...drawCells(camera, reason && cellsAtFault(reason), theme.error),
      ...drawCells(camera, reason?.remedy, GREEN),
      ...(frame ? outlined((paint) => drawWindow(camera, frame, paint), theme.accent, theme) : []),
      ...(piece ? [drawPiece(camera, piece, { stroke: theme.ink, strokeWidth: 3 })] : []),
    ];
  }

  /** A note on the piece that is pointed at, and where that piece is. */
  tip(): [text: string, at: Box] | undefined {
    const [piece, board] = this.pointed();
    if (!piece) return undefined;
    const name = this.say(`Piece ${piece.number}`, `第 ${piece.number} 块`);
    const origin = board && this.say(`\nplaced by the ${this.nameOf(board)}`, `\n由 ${this.nameOf(board)}放置`);
    return [name + (origin ?? ''), this.camera().boxOf({ ...piece, rows: 2n, cols: 2n })];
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
    const [{ window }, shift] = [this.subject(), this.shift()];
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
    const shift = this.shift();
    if (!shift || !this.state.layout) return '';
    if (this.state.layout.zones)
      return this.say('Overview: the board is mostly 2×3 bricks. ', '概览：棋盘主要由 2×3 的砖块铺成。');
    const block = square(1n << shift);
    return this.say(
      `Overview: each L is three blocks of ${block} cells. `,
      `概览：每个 L 由三个 ${block} 的方块组成。`,
    );
  }

  protected place(cell: Cell): string {
    return formatCell(cell, this.state.board.base);
  }

  protected nameOf({ row, col, side, depth }: SubBoard): string {
    const [size, place] = [square(side), this.place([row, col])];
    if (depth === 0) return this.say(`whole ${size} board`, `${size} 的整个棋盘`);
    return this.say(`${size} sub-board at ${place}`, `${place} 处的 ${size} 子棋盘`);
  }

  private pointed(): [piece?: Placement, board?: SubBoard] {
    const { layout, step, level, window } = this.subject();
    const isSeen = this.cursor && contains(window, ...this.cursor) && !this.shift();
    const piece = isSeen && this.cursor && layout?.placementAt(...this.cursor);
    if (!piece || piece.number > (step ?? piece.number) || piece.level > (level ?? piece.level)) return [];
    return [piece, layout?.recursion?.subBoardOf(piece.number)];
  }
}

export const square = (side: bigint): string => `${formatLength(side)}×${formatLength(side)}`;
