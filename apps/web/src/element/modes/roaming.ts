import { type Cell, wholeOf } from '@tromino/core';
import { Camera, flightBetween, middleOf, type Point, type Subject } from '@tromino/render/canvas';
import { button, ICONS } from '../controls';
import { cellWindow } from '../drawing/overlay';
import type { State } from '../state/state';
import { group } from './bar';
import { Mode } from './mode';

/** Pixels a cell: the most that a zoom gives, and where a flight ends, at which the longest numbers are legible. */
const CLOSEST = 200;
const ARRIVAL = 84;

const WHOLE_ICON = 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4';

/** Names the size and window that a camera belongs to. */
export const aimOf = ({ board }: State, window: unknown): string => `${board.rows} ${board.cols} ${window}`;

/** A mode whose board can be panned and zoomed. Its `window` is only where it starts. */
export abstract class RoamingMode extends Mode {
  /** Absent until the user moves. */
  #camera?: Camera;
  #frame = 0;
  protected aimedAt?: string;

  /** Called whenever the user has moved the camera. */
  protected moved?(): void;

  override accept(state: State): void {
    const aim = aimOf(state, state.options.window);
    if (aim !== this.aimedAt) {
      cancelAnimationFrame(this.#frame);
      this.#camera = undefined;
    }
    this.aimedAt = aim;
    super.accept(state);
  }

  override stop(): void {
    cancelAnimationFrame(this.#frame);
  }

  override subject(): Subject {
    const subject = { ...super.subject(), window: wholeOf(this.state.board) };
    // A square's overview has outlines, so it reads better than tiny cells do; a rectangle's is nearly blank.
    return subject.layout?.recursion ? { ...subject, leastPixels: 6 } : subject;
  }

  override camera(): Camera {
    const box = this.host.box(this.state);
    return this.#camera?.with(box) ?? Camera.on(box, this.state.window);
  }

  override drag(from: Point, to: Point): void {
    this.#move(from, to, 1);
  }

  override pinch(from: Point, to: Point, ratio: number): void {
    this.#move(from, to, ratio);
  }

  /** At either end of the zoom, the wheel goes back to scrolling the page. */
  override zoom(ratio: number, about = middleOf(this.camera().box)): boolean {
    const { scale } = this.camera();
    this.pinch(about, about, ratio);
    return this.camera().scale !== scale;
  }

  key({ key }: KeyboardEvent): boolean {
    if (key === '+' || key === '=') this.zoom(2);
    else if (key === '-') this.zoom(0.5);
    else if (key === '0') this.#fly(this.whole());
    else return false;
    return true;
  }

  protected whole(): Camera {
    return Camera.on(this.host.box(this.state), wholeOf(this.state.board));
  }

  protected isZoomedIn(): boolean {
    return this.camera().scale > this.whole().scale;
  }

  protected goTo(cell: Cell, scale = ARRIVAL): void {
    const { box } = this.camera();
    this.#fly(this.#held(Camera.on(box, cellWindow(cell)).with(box, Math.max(scale, this.whole().scale))));
  }

  protected zoomButtons(): unknown {
    const { say } = this;
    const off = !this.isZoomedIn();
    return group(
      button(say('Zoom out', '缩小'), () => this.zoom(0.5), { icon: ICONS.minus, off }),
      button(say('Zoom in', '放大'), () => this.zoom(2), { icon: ICONS.plus }),
      button(say('Whole board', '整个棋盘'), () => this.#fly(this.whole()), { icon: WHOLE_ICON, off }),
    );
  }

  #move(from: Point, to: Point, ratio: number): void {
    const camera = this.camera();
    const closest = Math.max(CLOSEST, camera.scale);
    const scale = Math.max(this.whole().scale, Math.min(camera.scale * ratio, closest));
    this.#show(this.#held(camera.moved(from, to, scale)));
  }

  /** The further out, the nearer the middle, so that zooming out always ends on the whole board. */
  #held(camera: Camera): Camera {
    return camera.within(this.state.board, (this.whole().scale / camera.scale) ** 2);
  }

  #show(camera: Camera): void {
    cancelAnimationFrame(this.#frame);
    this.#camera = camera;
    this.moved?.();
    this.host.update();
  }

  #fly(to: Camera): void {
    const flight = flightBetween(this.camera(), to);
    const start = performance.now();
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const advance = (): void => {
      const time = isCalm ? 1 : Math.min(1, (performance.now() - start) / (300 + 45 * flight.length));
      const eased = time * time * (3 - 2 * time);
      this.#show(time < 1 ? flight.at(eased) : to);
      if (time < 1) this.#frame = requestAnimationFrame(advance);
    };
    advance();
  }
}
