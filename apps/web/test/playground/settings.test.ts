import { describe, expect, it } from 'vitest';
import { readQuery } from '../../src/embed/query';
import { attempt } from '../../src/playground/state/attempt';
import { entriesOf, queryOf } from '../../src/playground/state/links';
import { changed } from '../../src/playground/state/settings';

const read = (address) => readQuery(new URL(address, 'http://localhost'));

describe('the query', () => {
  it('is written plainly, in one order, and reads back', () => {
    const settings = { mode: 'play', axes: 'true', hole: '2^40+1,5;3,1', map: '..#/...' };
    const query = queryOf(entriesOf(settings));
    expect(query).toBe('hole=2%5E40%2B1,5;3,1&map=..%23/...&axes=true&mode=play');
    expect(read(`?${query}`)).toEqual({ settings, problems: [] });
  });

  it.each([
    ['?size=6&hole=0,0&hole=1,1', { size: '6', hole: '0,0;1,1' }],
    ['?size=8&axes&hole=&utm_source=mail', { size: '8', axes: '' }],
    ['?map=..#/...&mode=play', { map: '..#/...', mode: 'play' }],
    ['?map=../..#top', { map: '../..' }],
    ['?#?size=4', { size: '4' }],
  ])('reads %s', (address, settings) => expect(read(address)).toEqual({ settings, problems: [] }));

  it('keeps what it can, and says what it cannot', () => {
    const { settings, problems } = read('?size=4&color=pink&constructor=1&base=0&base=1');
    expect(settings).toEqual({ size: '4' });
    expect(problems.map(({ en }) => /pink|constructor|twice/.exec(en)?.[0])).toEqual(['pink', 'constructor', 'twice']);
  });
});

describe('a change', () => {
  const lesson = { size: '8', hole: '2,5', order: 'queue', step: '3', mode: 'steps' };

  it.each([
    [lesson, { size: '16' }, { size: '16', hole: '2,5', order: 'queue', mode: 'steps' }],
    [lesson, { size: '4' }, { size: '4', order: 'queue', mode: 'steps' }],
    [lesson, { size: '6' }, { size: '6' }],
    [lesson, { mode: undefined }, { size: '8', hole: '2,5', order: 'queue' }],
    [lesson, { map: '../.#' }, { map: '../.#' }],
    [{ size: '6', placed: '0,0,tl' }, { base: '1' }, { size: '6', base: '1', placed: '1,1,tl' }],
    [{ size: '6', placed: '0,0,tl' }, { size: '9' }, { size: '9' }],
    [{ size: '6', index: '2' }, { seed: '7' }, { size: '6', seed: '7' }],
    [
      { size: '8', hole: '2,5', window: '0,4,4,4' },
      { base: '1' },
      { size: '8', hole: '3,6', window: '1,5,4,4', base: '1' },
    ],
    [{ size: '8', hole: '3,6', base: '1' }, { base: undefined }, { size: '8', hole: '2,5' }],
    [{ size: '8', hole: '9,9' }, { size: '4' }, { size: '4' }],
    [{ size: '8', window: '9,9,1,1' }, { hole: '1,1' }, { size: '8', hole: '1,1' }],
    [{ map: '../..', hole: '1,1' }, { map: '.../...' }, { map: '.../...', hole: '1,1' }],
    [{ map: '../..', hole: '1,1' }, { map: '../.#' }, { map: '../.#' }],
  ])('of %j by %j keeps what still applies', (before, changes, after) =>
    expect(changed(before, changes)).toEqual(after),
  );

  it.each([[{ hole: '8,0' }], [{ size: 'big' }], [{ size: undefined }], [{ window: '9,9,1,1' }]])(
    'to %j is refused',
    (changes) => expect(attempt(() => changed(lesson, changes))).toMatchObject({ code: 'bad-input' }),
  );
});
