import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Model } from '../../src/element/state/model';
import { plainState } from '../../src/element/state/plain';

const oneOf = (...texts) => fc.constantFrom(...texts);
const attributes = fc.record(
  {
    size: oneOf('1', '2', '8', '8', '64', '6', '0', '08', '2^0', '2^3', '2^119', '2^129', '8x8', '562949953421312'),
    hole: oneOf('0,0', '1,1', '2,5', '8,8', '07,1', '1,1;1,1', '-1,0', `${2n ** 100n},1`),
    base: oneOf('0', '1', '2'),
    order: oneOf('recursive', 'queue', 'stack'),
    color: oneOf('level', 'mono', 'red'),
    labels: oneOf('', 'true', 'false'),
    readonly: oneOf('', 'true', 'false'),
  },
  { requiredKeys: ['size'] },
);

const gist = ({ board, window, layout, options: { color, labels, readonly = false } }) => {
  const { rows, cols, holes, base } = board;
  return { rows, cols, holes, base, window, order: layout.recursion.order, color, labels, readonly };
};

it('reads a plain square exactly as the parsers do, and leaves them all that they refuse', () => {
  const samples = fc.sample(attributes, { seed: 1, numRuns: 3000 }).filter(plainState);
  expect(samples.length).toBeGreaterThan(200);
  for (const texts of samples) expect(gist(plainState(texts))).toEqual(gist(new Model(() => {}).read(texts)));
});
