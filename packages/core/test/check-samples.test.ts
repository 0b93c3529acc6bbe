import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { describe, expect, test } from 'vitest';
import { check } from '../src/check';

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
