import { tile } from '@tromino/core';
import { expect, it } from 'vitest';
import { renderJson, textOf, writeText } from '../src';
import { listOf } from '../src/formats';

// Three tilings of one board that differ in their pieces or their numbers.
const tilings = ['recursive', 'queue', 'stack'].map((order) => tile({ size: 8, hole: [2, 5], order }));

it.each([
  ['ascii', { axes: true }],
  ['unicode', { color: 'contrast' }],
  ['grid', { step: 4 }],
  ['csv', { axes: true, window: '1,1,3,3' }],
])('puts a blank line between tilings in %s', (format, options) => {
  const alone = tilings.map((tiling) => textOf(writeText(format, tiling, options)));
  expect(textOf(listOf(format, tilings, options))).toBe(alone.join('\n'));
});

it('gives JSON one tiling a line', () => {
  const lines = textOf(listOf('json', tilings)).trimEnd().split('\n');
  expect(lines[0]).toBe(JSON.stringify(JSON.parse(renderJson(tilings[0]))));
  expect(lines.map((line) => JSON.parse(line).grid.flat())).toEqual(tilings.map((tiling) => [...tiling.grid()]));
});

it('gives nothing for no tilings, and refuses an option before any', () => {
  expect(textOf(listOf('ascii', []))).toBe('');
  expect(() => listOf('csv', [], { guides: true })).toThrow(/does not apply to csv/);
});

it('hands on what it has before a failure', () => {
  function* failing() {
    yield* tilings;
    throw new Error('Out of time');
  }
  let lines = 0;
  expect(() => {
    for (const chunk of listOf('json', failing())) lines += chunk.filter((byte) => byte === 10).length;
  }).toThrow('Out of time');
  expect(lines).toBe(3);
});
