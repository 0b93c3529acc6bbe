import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { describe, expect, test } from 'vitest';
import { check } from '../src';

const read = (file) => legacyHookDecode(readFileSync(new URL(`fixtures/outputs/${file}`, import.meta.url)), 'utf-8');
const samples = read('expected.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

describe('sample outputs', () => {
  test.each(samples)('%s', (file, size, hole, verdicts) => {
    expect(verdicts.split('|')).toContain(check(read(file), { size, hole }).verdict);
  });

  test.each(samples.filter((sample) => sample[3] === 'valid'))(
    '%s gives away its size and hole',
    (file, size, hole) => {
      const { verdict, reading } = check(read(file));
      expect([verdict, reading?.size.join(), reading?.holes.join()]).toEqual(['valid', `${size},${size}`, hole]);
    },
  );
});

test('a list of another size is one fault', () => {
  for (const size of [4, 16])
    expect(check(read('piece-list-cells.txt'), { size }).faults.map(({ kind }) => kind)).toEqual(['wrong-size']);
});

test('orientation codes for another hole get the hint', () => {
  expect(check(read('orientation-codes.txt'), { size: 8, hole: '5,2' }).hints[0].kind).toBe('transposed');
});
