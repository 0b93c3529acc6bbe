import {
  cellsOf,
  log2,
  max,
  min,
  ORDER_NAMES,
  piecesIn,
  type SquareLayout,
  type Turn,
  turnAt,
  windowOf,
} from '@tromino/core';
import type { SceneNode } from '@tromino/render';
import { Camera, type Subject, shiftFor } from '@tromino/render/canvas';
import { html } from 'lit';
import { button, ICONS, select, valueIn } from '../controls';
import { drawCross, drawPiece, drawRings, drawWindow, spotlight } from '../marks';
import type { State } from '../model';
import type { Colors } from '../theme';
import { nextPending, pendingList, pseudocode } from './lesson';
import { Mode, square } from './mode';

const SPEEDS = [1, 2, 5, 15, 60];
const DEFAULT_SPEED = 2;
/** A slider holds no bigints, so on a larger board each notch is many steps. */
const NOTCHES = 1_000_000n;
/** Where single cells would not show, the view closes in on the current sub-board, down to this side. */
const CLOSE_SIDE = 32n;

/** The algorithm, one placement at a time. All that it shows is a function of `step` or `level`. */
export class StepsMode extends Mode {
  #layout!: SquareLayout;
  #step = 0n;
  /** Set when whole levels are shown in place of steps. */
  #level?: number;
  #turn?: Turn;
  #timer?: ReturnType<typeof setTimeout>;

  override accept(state: State): void {
    const { step, level } = state.given;
    this.#layout = state.layout as SquareLayout;
    const isByLevel = step === undefined && level !== undefined && this.#levels() > 0;
    this.#level = isByLevel ? Math.min(level, this.#levels() - 1) : undefined;
    this.#step =
      this.#level === undefined ? min(step ?? 0n, this.#layout.pieceCount) : piecesIn(2n << BigInt(this.#level));
    this.#turn = this.#step && !isByLevel ? turnAt(this.#layout, this.#step) : undefined;
    super.accept(state);
  }

  override stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  override get isRunning(): boolean {
    return Boolean(this.#timer);
  }

  override subject(): Subject {
    const subject = { ...super.subject(), step: this.#level === undefined ? this.#step : undefined };
    const board = this.#turn?.board;
    if (!board || this.state.given.window || this.#step === this.#layout.pieceCount) return subject;
    if (!shiftFor(subject, Camera.on(this.host.box(this.state), subject.window).scale)) return subject;
    const side = min(subject.board.rows, max(CLOSE_SIDE, 2n * board.side));
    return { ...subject, window: { row: board.row & -side, col: board.col & -side, rows: side, cols: side } };
  }

  status(): string {
    const [{ say }, step, level, { root, pieceCount }] = [this, this.#step, this.#level, this.#layout];
    if (level !== undefined) {
      const [count, size] = [4n ** BigInt(level), square(root.side >> BigInt(level))];
      return say(
        `Level ${level}: a piece goes on the centre of ${level ? `each of the ${count} sub-boards of ${size}` : 'the board'}.`,
        `第 ${level} 层：${count} 个 ${size} 的棋盘，各在中心放一块骨牌。`,
      );
    }
    if (!this.#turn && pieceCount)
      return say('Only the hole so far. Press play, or step forward.', '目前只有缺口。请点击播放，或单步前进。');
    const end = step === pieceCount ? say(' The board is covered. ', '棋盘已铺满。') + this.overviewNote() : '';
    if (!this.#turn) return end;
    const name = this.nameOf(this.#turn.board);
    const note = this.subject().window === this.state.window ? end : say(' (Close-up.)', '（局部放大）');
    if (this.#turn.board.side === 2n)
      return say(`Piece ${step} fills the ${name}.`, `第 ${step} 块填满 ${name}。`) + note;
    const split = say(
      `Piece ${step} covers the centre of the ${name}. Now each quadrant has one hole.`,
      `第 ${step} 块放在 ${name}的中心，于是四个象限各有一个缺口。`,
    );
    return split + note;
  }

  help(): string {
    return this.say(
      'Space plays or pauses. Left and right step; up and down change level; Home and End jump.',
      '空格播放或暂停，左右键单步，上下键逐层，Home 和 End 跳到两端。',
    );
  }

  key({ key }: KeyboardEvent): boolean {
    const step = {
      ArrowLeft: this.#from() - 1n,
      ArrowRight: this.#from() + 1n,
      Home: 0n,
      End: this.#layout.pieceCount,
    }[key];
    if (step !== undefined) this.#seek(step);
    else if (key === 'ArrowUp' || key === 'ArrowDown') this.#descend(key === 'ArrowUp' ? -1 : 1);
    else if (key === ' ') this.#toggle();
    else return false;
    return true;
  }

  override overlay(camera: Camera, colors: Colors): SceneNode[] {
    const { order, pieceCount } = this.#layout;
    if (!this.#turn || this.#step === pieceCount) return super.overlay(camera, colors);
    const { board, placement, pending } = this.#turn;
    const waiting = nextPending(order, pending).map((next) =>
      drawWindow(camera, windowOf(next), { stroke: colors.accent }),
    );
    return [
      ...spotlight(camera, board, colors),
      ...waiting,
      ...(board.side > 2n ? [drawCross(camera, board, colors)] : []),
      drawPiece(camera, placement, { stroke: colors.ink, strokeWidth: 3 }),
      ...(board.side > 2n ? drawRings(camera, cellsOf(placement), colors.ink) : []),
      ...(board.depth > 0 ? drawRings(camera, [board.hole], colors.ink) : []),
    ];
  }

  override panel(): unknown {
    const [{ say }, { order, root }, level] = [this, this.#layout, this.#level];
    const names = say('Recursion,Queue,Stack,Recursion by columns', '递归,队列,栈,按列递归').split(',');
    const orders = new Map<string, string>(ORDER_NAMES.map((name, index) => [name, names[index]]));
    if (!orders.has(order.name)) orders.set(order.name, order.name);
    const before = this.#step ? { pending: [], pendingCount: 0n } : { pending: [root], pendingCount: 1n };
    const turn = this.#turn ?? (order.driver === 'queue' && this.#step ? turnAt(this.#layout, this.#step) : before);
    const side = level === undefined ? this.#turn?.board.side : root.side >> BigInt(level);
    return [
      html`<div>
        ${select(say('Order', '顺序'), [...orders], order.name, (name) => this.host.change({ order: name }))}
        ${pseudocode(order, side, say)}
      </div>`,
      pendingList(
        order,
        turn,
        (board) => html`${square(board.side)}<span>${this.place([board.row, board.col])}</span>`,
        say,
      ),
    ];
  }

  override controls(): unknown[] {
    const [{ say, isRunning }, step, total] = [this, this.#step, this.#layout.pieceCount];
    const [atStart, atEnd, notches] = [step === 0n, step === total, min(total, NOTCHES)];
    const speed = this.state.given.speed ?? DEFAULT_SPEED;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    return [
      [
        button(say('First step', '回到开头'), () => this.#seek(0n), { icon: ICONS.first, off: atStart }),
        button(say('Step back', '上一步'), () => this.#seek(this.#from() - 1n), { icon: ICONS.back, off: atStart }),
        button(isRunning ? say('Pause', '暂停') : say('Play', '播放'), () => this.#toggle(), {
          icon: isRunning ? ICONS.pause : ICONS.play,
          main: true,
        }),
        button(say('Step forward', '下一步'), () => this.#seek(this.#from() + 1n), { icon: ICONS.next, off: atEnd }),
        button(say('Last step', '跳到结尾'), () => this.#seek(total), { icon: ICONS.last, off: atEnd }),
      ],
      html`<input
        type="range"
        aria-label=${say('Step', '步数')}
        max=${notches}
        .value=${total && (step * notches) / total}
        @input=${(event: Event) => this.#seek((BigInt(valueIn(event)) * total) / notches)}
      /><span class="count" ?hidden=${total > NOTCHES}>${step} / ${total}</span>`,
      [
        button(say('Next level', '下一层'), () => this.#descend(1), { off: this.#level === this.#levels() - 1 }),
        select(
          say('Speed', '速度'),
          speeds.map((rate) => [String(rate), rate + say(' / s', ' 步/秒')]),
          String(speed),
          (rate) => this.host.change({ speed: rate }),
        ),
      ],
    ];
  }

  #levels(): number {
    return log2(this.#layout.root.side);
  }

  /** Where stepping goes on from. Only a queue passes through whole levels; the others resume on their way down. */
  #from(): bigint {
    return this.#level === undefined || this.#layout.order.driver === 'queue' ? this.#step : BigInt(this.#level + 1);
  }

  #seek(step: bigint): void {
    this.stop();
    this.#show(max(0n, min(step, this.#layout.pieceCount)));
  }

  #descend(by: number): void {
    const level = Math.min((this.#level ?? this.#turn?.board.depth ?? -1) + by, this.#levels() - 1);
    this.stop();
    if (level < 0) this.#show(0n);
    else this.#show(undefined, level);
  }

  #show(step: bigint | undefined, level?: number): void {
    const before = this.#step;
    this.host.change({ step: step?.toString() ?? null, level: level?.toString() ?? null });
    const total = String(this.#layout.pieceCount);
    if (this.#step !== before) this.host.emit('tromino-step', { step: String(this.#step), total });
  }

  #toggle(): void {
    if (this.isRunning) {
      this.stop();
      this.host.update();
    } else this.#advance(this.#step === this.#layout.pieceCount ? 0n : this.#from() + 1n);
  }

  #advance(step: bigint): void {
    const delay = 1000 / (this.state.given.speed ?? DEFAULT_SPEED);
    this.#timer =
      step < this.#layout.pieceCount ? setTimeout(() => this.#advance(this.#from() + 1n), delay) : undefined;
    this.#show(min(step, this.#layout.pieceCount));
  }
}
