import { middleOf } from './box';
import type { Camera } from './camera';

export interface Flight {
  /** In doublings of scale; the pan counts as a few. */
  readonly length: number;
  /** The camera a fraction of the way along. */
  at(fraction: number): Camera;
}

/** Out until both places are in view, across, and in. Each zoom is about its own end, so it lands exactly. */
export function flightBetween(from: Camera, to: Camera): Flight {
  const { box } = from;
  const middle = middleOf(box);
  const far = from.with(box, 1).locate(to);
  const cells = Math.hypot(far.x - middle.x, far.y - middle.y);
  const apex = Math.min(from.scale, to.scale, box.width / cells);
  const out = Math.log2(from.scale / apex);
  const back = Math.log2(to.scale / apex);
  const across = (8 * cells * apex) / box.width;
  const length = out + across + back;
  return {
    length,
    at(fraction) {
      const gone = fraction * length;
      if (gone <= out) return from.with(box, from.scale / 2 ** gone);
      if (gone >= out + across) return to.with(box, to.scale / 2 ** (length - gone));
      const high = from.with(box, apex);
      const share = (gone - out) / across;
      const goal = high.locate(to);
      return high.moved(
        { x: middle.x + (goal.x - middle.x) * share, y: middle.y + (goal.y - middle.y) * share },
        middle,
      );
    },
  };
}
