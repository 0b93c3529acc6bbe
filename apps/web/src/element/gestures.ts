import type { Point } from '@tromino/render/canvas';
import type { Mode } from './modes/mode';

/** A press that strays no further than this, in pixels, is a tap. */
const SLOP = 6;

/** Turns mouse, pen and touch input on the canvas into a mode's hover, press, drag, pinch and tap. */
export function watchGestures(canvas: HTMLElement, current: () => Mode | undefined): void {
  const pressed = new Map<number, Point>();
  let strayed = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    // An ancestor may be scaled, as slides are.
    const { x, y, width } = canvas.getBoundingClientRect();
    const zoom = canvas.offsetWidth / width;
    return { x: (clientX - x) * zoom, y: (clientY - y) * zoom };
  };
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    strayed = pressed.size > 1 ? SLOP : 0;
    current()?.press?.(pointOf(event), event.pointerType === 'touch');
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) return current()?.hover(to);
    const other = [...pressed.values()].find((point) => point !== from);
    pressed.set(event.pointerId, to);
    strayed += distance(from, to);
    if (!other) return current()?.drag?.(from, to, 1);
    current()?.drag?.(between(from, other), between(to, other), distance(to, other) / distance(from, other) || 1);
  };
  canvas.onpointerup = (event) => {
    if (!pressed.delete(event.pointerId)) return;
    const byTouch = event.pointerType === 'touch';
    if (strayed < SLOP) current()?.tap(pointOf(event), byTouch);
    else current()?.release?.(pointOf(event), byTouch);
  };
  canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onpointerleave = (event) => event.pointerType === 'touch' || current()?.hover();
  canvas.ondblclick = (event) => current()?.doubleTap?.(pointOf(event));

  // The page scrolls as usual unless the mode has a use for the gesture.
  const claim = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    isUsed: (event: HTMLElementEventMap[Name]) => boolean | undefined,
  ): void => canvas.addEventListener(name, (event) => isUsed(event) && event.preventDefault(), { passive: false });
  claim('touchstart', (event) => current()?.holdsTouch?.(pointOf(event.touches[0])));
  claim('contextmenu', () => current()?.turn?.());
  claim('wheel', (event) => {
    // A trackpad's pinch arrives as small turns of the wheel with the control key.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 4 : 1);
    return current()?.zoom?.(2 ** (-pixels / 200), pointOf(event));
  });
}
