import type { Point } from '@tromino/render/canvas';
import type { Mode } from '../modes/mode';

/** A press that strays no further than this, in pixels, is a tap. */
const TAP_PIXELS = 6;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const isTouch = (event: PointerEvent): boolean => event.pointerType === 'touch';

/** Turns mouse, pen and touch input on the canvas into a mode's hover, press, drag, pinch and tap. */
export function watchGestures(canvas: HTMLElement, current: () => Mode | undefined): void {
  const pressed = new Map<number, Point>();
  /** It only moves on, and a pinch stays one until every finger has lifted. */
  let gesture: 'tap' | 'drag' | 'pinch' = 'tap';

  const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    // An ancestor may be scaled, as slides are.
    const { x, y, width } = canvas.getBoundingClientRect();
    const zoom = canvas.offsetWidth / width;
    return { x: (clientX - x) * zoom, y: (clientY - y) * zoom };
  };

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    gesture = pressed.size > 1 ? 'pinch' : 'tap';
    if (gesture === 'pinch') current()?.cancel?.();
    else current()?.press?.(pointOf(event), isTouch(event));
  };
  canvas.onpointermove = (event) => {
    const from = pressed.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return current()?.hover(to);
    if (gesture === 'tap' && distance(from, to) < TAP_PIXELS) return;
    const other = [...pressed.values()].find((point) => point !== from) ?? from;
    pressed.set(event.pointerId, to);
    if (gesture !== 'pinch') {
      gesture = 'drag';
      current()?.drag?.(from, to);
    } else if (other !== from) {
      current()?.pinch?.(between(from, other), between(to, other), distance(to, other) / distance(from, other) || 1);
    }
  };
  canvas.onpointerup = (event) => {
    // A tap counts where it began, even if the page has moved since.
    const point = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (point && gesture === 'tap') current()?.tap(point, isTouch(event));
    if (point && gesture === 'drag') current()?.release?.(point, isTouch(event));
  };
  canvas.onpointercancel = (event) => {
    pressed.delete(event.pointerId);
    current()?.cancel?.();
  };
  canvas.onpointerleave = (event) => isTouch(event) || current()?.hover();
  canvas.ondblclick = (event) => current()?.doubleTap?.(pointOf(event));

  // The page scrolls as usual unless the mode has a use for the gesture.
  const intercept = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    isUsed: (event: HTMLElementEventMap[Name]) => boolean | undefined,
  ): void => canvas.addEventListener(name, (event) => isUsed(event) && event.preventDefault(), { passive: false });
  intercept('touchstart', (event) => current()?.holdsTouch?.(pointOf(event.touches[0])));
  intercept('contextmenu', () => current()?.turn?.());
  intercept('wheel', (event) => current()?.zoom?.(2 ** (-wheelPixels(event) / 200), pointOf(event)));
}

function wheelPixels({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const isInLines = deltaMode !== 0;
  // A trackpad's pinch arrives as small turns of the wheel with the control key.
  const isPinch = ctrlKey && Math.abs(deltaY) < 50;
  return deltaY * (isInLines ? 30 : isPinch ? 4 : 1);
}
