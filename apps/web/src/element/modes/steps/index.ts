import { cellsOf, max, min, type Recursion, type SubBoard, turnAt, type Window, windowOf } from '@tromino/core';
import type { SceneNode } from '@tromino/render';
import { Camera, type Subject, shiftFor } from '@tromino/render/canvas';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, valueIn } from '../../controls';
import { drawPiece, drawWindow } from '../../drawing/overlay';
import type { Colors } from '../../drawing/theme';
import type { ElementOptions } from '../../options';
import type { State } from '../../state/state';
import { BAR_STYLES, group, select } from '../bar';
import { formatSquare, Mode } from '../mode';
import { drawCross, drawRings, drawSubBoards, spotlight } from './overlay';
import { type Moment, nextPending, orderMenu, panel } from './panel';
import STYLES from './steps.css?inline';
import { levelAfter, levelBefore, type Position, positionOf } from './timeline';

const SPEEDS = [1, 2, 5, 15, 60];
const DEFAULT_SPEED = 2;
/** A slider holds no bigints, so on a larger board each notch is many steps. */
const NOTCHES = 1_000_000n;
/** Where single cells would not show, the view closes in on the current sub-board, down to this side. */
const CLOSE_SIDE = 32n;

const ICONS = {
  first: 'M4 3v10M12 3 7 8l5 5',
  back: 'M10 3 5 8l5 5',
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
  next: 'm6 3 5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
};

/** The algorithm, one placement or one level at a time. */
export class StepsMode extends Mode {
  override readonly styles = BAR_STYLES + STYLES;
  #recursion!: Recursion;
  #position!: Position;
  #timer?: ReturnType<typeof setTimeout>;

  override accept(state: State): void {
    // The model refuses this mode on a board that has no recursion.
    this.#recursion = state.layout?.recursion ?? this.#recursion;
    this.#position = positionOf(this.#recursion, state.options);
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
    const { step, level } = this.#position;
    const subject = { ...super.subject(), step: level === undefined ? step : undefined, level };
    return { ...subject, window: this.#closeUp(subject) ?? subject.window };
  }

  status(): string {
    const { say } = this;
    const { step, total, level, turn } = this.#position;
    if (step === 0n && total > 0n) {
      return say('Only the hole so far. Press play, or step forward.', '目前只有缺口。请点击播放，或单步前进。');
    }
    const { window } = this.subject();
    const size = formatSquare(window.rows);
    const closeUp = window === this.state.window ? '' : say(` (Close-up of ${size}.)`, `（局部放大：${size}）`);
    const end = step === total ? say(' The board is covered. ', '棋盘已铺满。') + this.overviewNote() : closeUp;
    if (level !== undefined) return this.#describeLevel(level) + end;
    if (!turn) return end;
    const name = this.nameOf(turn.board);
    if (turn.board.side === 2n) return say(`Piece ${step} fills the ${name}.`, `第 ${step} 块填满 ${name}。`) + end;
    const split = say(
      `Piece ${step} covers the centre of the ${name}. Now each quadrant has one hole.`,
      `第 ${step} 块放在 ${name}的中心，于是四个象限各有一个缺口。`,
    );
    return split + end;
  }

  help(): string {
    return this.say(
      'Space plays or pauses. Left and right step; up and down change level; Home and End jump.',
      '空格播放或暂停，左右键单步，上下键逐层，Home 和 End 跳到两端。',
    );
  }

  key({ key }: KeyboardEvent): boolean {
    const { step, total } = this.#position;
    const action = {
      ArrowLeft: () => this.#stepBy(-1n),
      ArrowRight: () => this.#stepBy(1n),
      ArrowUp: () => this.#showLevel(levelBefore(step)),
      ArrowDown: () => step < total && this.#showLevel(levelAfter(step)),
      Home: () => this.#seek(0n),
      End: () => this.#seek(total),
      ' ': () => this.#toggle(),
    }[key];
    action?.();
    return Boolean(action);
  }

  override overlay(camera: Camera, colors: Colors): SceneNode[] {
    const { step, total, level, turn } = this.#position;
    if (step === total) return super.overlay(camera, colors);
    if (!turn) {
      const divisions = level ? drawSubBoards(camera, this.subject().window, this.#sideAt(level), colors) : [];
      return [...divisions, ...super.overlay(camera, colors)];
    }
    const { board, placement, pending } = turn;
    const waiting = nextPending(this.#recursion.order, pending).map((next) =>
      drawWindow(camera, windowOf(next), { stroke: colors.accent }),
    );
    const splits = board.side > 2n;
    const standIns = [...(splits ? cellsOf(placement) : []), ...(board.depth > 0 ? [board.hole] : [])];
    return [
      ...spotlight(camera, board, colors),
      ...waiting,
      ...(splits ? [drawCross(camera, board, colors)] : []),
      drawPiece(camera, placement, { stroke: colors.ink, strokeWidth: 3 }),
      ...drawRings(camera, standIns, colors.ink),
    ];
  }

  override panel(): unknown {
    const moment = { ...this.#work(), order: this.#recursion.order, stepsASecond: this.#speed() };
    return panel(moment, ({ row, col }) => this.place([row, col]), this.say);
  }

  override controls(): unknown[] {
    const { say, isRunning } = this;
    const { step, total } = this.#position;
    const atStart = step === 0n;
    const atEnd = step === total;
    const notches = min(total, NOTCHES);
    const speeds = [...new Set([...SPEEDS, this.#speed()])].sort((a, b) => a - b);
    const widestCount = `${total} / ${total}`;
    return [
      group(
        button(say('First step', '回到开头'), () => this.#seek(0n), { icon: ICONS.first, off: atStart }),
        button(say('Step back', '上一步'), () => this.#stepBy(-1n), { icon: ICONS.back, off: atStart }),
        button(isRunning ? say('Pause', '暂停') : say('Play', '播放'), () => this.#toggle(), {
          icon: isRunning ? ICONS.pause : ICONS.play,
          main: true,
        }),
        button(say('Step forward', '下一步'), () => this.#stepBy(1n), { icon: ICONS.next, off: atEnd }),
        button(say('Last step', '跳到结尾'), () => this.#seek(total), { icon: ICONS.last, off: atEnd }),
      ),
      group(
        html`<input
          type="range"
          aria-label=${say('Step', '步数')}
          max=${notches}
          .value=${live(String(total && (step * notches) / total))}
          @input=${(event: Event) => this.#seek((BigInt(valueIn(event)) * total) / (notches || 1n))}
        />`,
        html`<span class="count" ?hidden=${total > NOTCHES} .style=${`width:${widestCount.length - 1}ch`}>${step} / ${total}</span>`,
      ),
      group(
        button(say('Next level', '下一层'), () => this.#showLevel(levelAfter(step)), { off: atEnd }),
        orderMenu(this.#recursion.order, this.host),
        select(
          say('Speed', '速度'),
          speeds.map((rate) => [String(rate), rate + say(' / s', ' 步/秒')]),
          String(this.#speed()),
          (speed) => this.host.change({ speed }),
        ),
      ),
    ];
  }

  #speed(): number {
    return this.state.options.speed ?? DEFAULT_SPEED;
  }

  #sideAt(level: number): bigint {
    return this.#recursion.root.side >> BigInt(level);
  }

  #describeLevel(level: number): string {
    const count = level < 10 ? 4 ** level : `4^${level}`;
    const size = formatSquare(this.#sideAt(level));
    if (level === 0)
      return this.say('Level 0: a piece goes on the centre of the board.', '第 0 层：在棋盘中心放一块骨牌。');
    return this.say(
      `Level ${level}: a piece goes on the centre of each of the ${count} sub-boards of ${size}.`,
      `第 ${level} 层：${count} 个 ${size} 的子棋盘，各在中心放一块骨牌。`,
    );
  }

  /** The sub-board that has just had its piece, and those that wait. */
  #work(): Pick<Moment, 'board' | 'pending' | 'pendingCount'> {
    const { step, turn } = this.#position;
    const { root, order } = this.#recursion;
    if (turn) return turn;
    if (step === 0n) return { pending: [root], pendingCount: 1n };
    if (order.driver === 'queue') return turnAt(this.#recursion, step);
    // No other order ever stands between two levels, so nothing waits.
    const board: SubBoard = { ...root, side: this.#sideAt(this.#position.level ?? 0) };
    return { board, pending: [], pendingCount: 0n };
  }

  /** Where cells are too small to see: the part round the current sub-board, or round the hole between levels. */
  #closeUp(subject: Subject): Window | undefined {
    const { step, total, level, turn } = this.#position;
    const isOverview = shiftFor(subject, Camera.on(this.host.box(this.state), subject.window).scale) > 0n;
    if (!isOverview || this.state.options.window || step === 0n || step === total) return undefined;
    const { root } = this.#recursion;
    const [row, col] = turn ? [turn.board.row, turn.board.col] : root.hole;
    const side = max(CLOSE_SIDE, turn ? 2n * turn.board.side : 4n * this.#sideAt(level ?? 0));
    return side < root.side ? { row: row & -side, col: col & -side, rows: side, cols: side } : undefined;
  }

  #seek(step: bigint): void {
    this.stop();
    this.#show({ step: String(step), level: null });
  }

  #stepBy(steps: bigint): void {
    this.stop();
    this.#goOnTo(this.#position.step + steps);
  }

  #showLevel(level: number): void {
    this.stop();
    this.#show(level < 0 ? { step: '0', level: null } : { step: null, level: String(level) });
  }

  /** Level by level is the queue's order, and no other could go on from these pieces without taking some away. */
  #goOnTo(wanted: bigint): void {
    const { step, total, level } = this.#position;
    const needsQueue = Boolean(level) && step < total && this.#recursion.order.driver !== 'queue';
    this.#show({ step: String(max(0n, min(wanted, total))), level: null, ...(needsQueue && { order: 'queue' }) });
  }

  #show(changes: ElementOptions<string | null>): void {
    const before = this.#position.step;
    this.host.change(changes);
    const { step, total } = this.#position;
    if (step !== before) this.host.emit('tromino-step', { step: String(step), total: String(total) });
  }

  #toggle(): void {
    const { step, total } = this.#position;
    if (this.isRunning) this.stop();
    else this.#runFrom(step === total ? 0n : step + 1n);
    this.host.update();
  }

  #runFrom(step: bigint): void {
    const next = (): void => this.#runFrom(this.#position.step + 1n);
    this.#timer = step < this.#position.total ? setTimeout(next, 1000 / this.#speed()) : undefined;
    this.#goOnTo(step);
  }
}
