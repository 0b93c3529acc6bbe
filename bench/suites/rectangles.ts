/**
 * Rectangles through the library. Each round draws new holes, and times `tile()` as well as the answer asked of it.
 * The baseline for `grid()` is the 4096 square, which has 5% more cells.
 */
import { asLong, atMost, type Figure, holeOn, library, race, randomBelow, renderers } from '../harness';

export default async function* (): AsyncIterable<Figure> {
  const { tile } = await library();
  const { renderGrid } = await renderers();
  const grid = (size: number, into?: Int32Array) => () => tile({ size, hole: holeOn(size) }).grid({ into });
  const buffer = new Int32Array(4096 * 4096);
  const [fresh, freshSquare] = race(15, grid(4000), grid(4096));
  yield asLong('4000×4000 with one hole, `grid()`, against the 4096 square', fresh, freshSquare, 2);
  const [reused, reusedSquare] = race(31, grid(4000, buffer), grid(4096, buffer));
  yield asLong('The same into a reused buffer', reused, reusedSquare, 2);

  const twoHoles = () => tile({ size: [4000, 4001], hole: [holeOn(2000), [2000 + randomBelow(2000), 7]] });
  const [two, square] = race(15, () => twoHoles().grid({ into: buffer }), grid(4096, buffer));
  yield asLong('4000×4001 with two holes, into a reused buffer, against the 4096 square', two, square);

  const [side, window] = [1_000_000, '0,0,20,40'];
  const [one, four] = race(
    31,
    () => renderGrid(tile({ size: [side, side + 3], hole: holeOn(side) }), { window }),
    () => renderGrid(tile({ size: '2^64', hole: [1, 2, 3, 4].map(() => holeOn(2 ** 40)) }), { window }),
  );
  yield atMost('A 20×40 window of 1000000×1000003 with one hole', one, 50, 'ms');
  yield atMost('A 20×40 window of side 2^64 with four holes', four, 50, 'ms');

  const zigzag = { size: '3x12000080', hole: '2,4;0,6000041;2,12000077' };
  const [strip] = race(31, () => renderGrid(tile(zigzag), { window: '0,9000000,3,40' }));
  yield atMost('A window of 3x12000080 with three holes far apart', strip, 50, 'ms');
}
