import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as maps from '../../../test/support/maps';
import * as patterns from '../../../test/support/patterns';
import { faultIn } from '../../../test/support/validator';
import { Budget, boardFrom, ListedLayout, TrominoError, wholeOf } from '../src';
import { solveRegion } from '../src/solve/region';
import { Candidates } from '../src/solve/region/candidates';
import { ExactSearch } from '../src/solve/region/exact';
import { LinkGraph } from '../src/solve/region/exact/links';

const { drawingOf, exhaustiveTiling, seeded, textOf } = maps;
const fixture = (name) => drawingOf(readFileSync(new URL(`fixtures/regions/${name}.txt`, import.meta.url), 'utf8'));
const marksOf = (map, options = {}, budget = new Budget(50)) =>
  solveRegion(boardFrom({ map: textOf(map), ...options }), budget);

const LONG_STRIP = maps.draw(4, 1001, (row) => row < 3);

/** The exact search alone, with nothing pruned. Says whether it covered every open cell exactly once. */
function isCoveredExactly(map) {
  const region = new Candidates(Uint8Array.from(map.flat(), Number), map.length, map[0].length);
  if (region.unreachable) return false;
  const budget = new Budget(50);
  const covers = new Uint8Array(region.size);
  for (let cell = 0; cell < region.size; cell++) {
    if (!region.positions[cell] || covers[cell]) continue;
    const graph = new LinkGraph(region, cell, region.size, new Int32Array(region.size), budget);
    const search = new ExactSearch(graph, new Uint8Array(region.size), budget);
    if (search.run(Number.POSITIVE_INFINITY) === 'impossible') return false;
    search.forEachPiece((at, position) => {
      for (const step of [0, region.toPartner[2 * position], region.toPartner[2 * position + 1]]) covers[at + step]++;
    });
  }
  expect(String(covers)).toBe(String(region.positions.map(Math.sign)));
  return true;
}

/** The refusal, or undefined for a tiling that the validator accepts. */
function refusalOf(map, options = {}) {
  let marks: Uint8Array;
  try {
    marks = marksOf(map, options);
  } catch (error) {
    if (error instanceof TrominoError && error.code === 'untileable') return error;
    throw error;
  }
  const [rows, cols] = [map.length, map[0].length];
  const grid = new Int32Array(rows * cols);
  new ListedLayout(marks, cols).fillNumbers(wholeOf(boardFrom({ map: textOf(map) })), grid);
  expect(faultIn(grid, rows, cols, (row, col) => map[row][col])).toBeUndefined();
  return undefined;
}

/** Whether pieces can cover all these cells, however far they stick out. */
function canCover(map, cells) {
  const pieces = maps.placements(map).map((piece) => piece.map(String));
  const cover = (left, usable) =>
    left.length === 0 ||
    usable
      .filter((piece) => piece.includes(left[0]))
      .some((piece) =>
        cover(
          left.filter((cell) => !piece.includes(cell)),
          usable.filter((other) => !other.some((cell) => piece.includes(cell))),
        ),
      );
  return cover(cells.map(String), pieces);
}

function* smallMaps(count, seed) {
  const random = seeded(seed);
  for (let made = 0; made < count; made++) {
    const [rows, cols, share] = [2 + Math.floor(random() * 9), 2 + Math.floor(random() * 9), random() * 0.2];
    const map = maps.draw(rows, cols, () => random() > share);
    if (maps.areaOf(map) > 2) yield maps.evened(map, random);
  }
}

describe('against plain backtracking', () => {
  test('small maps get the same verdict, and the cells of a reason are a proof', () => {
    const kinds = new Set();
    for (const map of smallMaps(5000, 1)) {
      const refusal = refusalOf(map);
      expect(!refusal, textOf(map)).toBe(Boolean(exhaustiveTiling(map)));
      kinds.add(refusal?.reason.kind);
      if (refusal?.reason.kind === 'cut-off') expect(refusal.reason.cells.length % 3).not.toBe(0);
      else if (
        refusal?.reason.kind === 'unreachable' &&
        refusal.reason.cells.length < 20 &&
        !/joins/.test(refusal.message)
      ) {
        expect(canCover(map, refusal.reason.cells), textOf(map)).toBe(false);
      }
    }
    expect(kinds).toEqual(new Set([undefined, 'unreachable', 'cut-off', 'three-by-odd']));
  });

  test('the exact search decides small maps alone', () => {
    for (const map of smallMaps(1500, 2))
      expect(isCoveredExactly(map), textOf(map)).toBe(Boolean(exhaustiveTiling(map)));
  });

  test('the exact search decides long maps alone, where it keeps guesses that a dead end does not rest on', () => {
    const random = seeded(4);
    const verdicts = new Set();
    for (let made = 0; made < 40; made++) {
      const map = maps.evened(maps.punch(maps.rectangle(80, 7), made, random), random);
      const verdict = isCoveredExactly(map);
      expect(verdict, textOf(map)).toBe(Boolean(exhaustiveTiling(map)));
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });
});

describe('regular maps', () => {
  test('the exact search never refuses a map that was drawn round a tiling', () => {
    for (let seed = 0; seed < 8; seed++)
      expect(isCoveredExactly(maps.planted(48, 0.1 + seed / 30, seeded(seed)))).toBe(true);
  });

  test.each(['pillars-49x51', 'rooms-55x55', 'wallpaper-61x58'])('%s is tiled', (name) => {
    expect(refusalOf(fixture(name))).toBeUndefined();
  });

  // CaDiCaL gives the same verdicts.
  test.each(['pillars-no-23x25', 'rooms-no-47x47', 'frame-no-121x11'])('%s is refused', (name) => {
    expect(refusalOf(fixture(name)).reason.kind).toBe('exhausted');
  });

  test.each(Object.entries(patterns.FAMILIES))('%s get the same verdict when turned', (_name, family) => {
    for (let seed = 0; seed < 6; seed++) {
      const map = family(30, seeded(seed));
      const turned = maps.draw(map[0].length, map.length, (row, col) => map[col][row]);
      expect(!refusalOf(turned), textOf(map)).toBe(!refusalOf(map));
    }
  });
});

describe('tilings', () => {
  test.each(['planted-30-p30', 'planted-60-p30', 'ring-40-35', 'rooms-44', 'door-ok-30'])('%s', (name) => {
    expect(refusalOf(fixture(name))).toBeUndefined();
  });

  test('planted maps of every density', () => {
    for (let seed = 0; seed < 24; seed++) expect(refusalOf(maps.planted(42, seed / 50, seeded(seed)))).toBeUndefined();
  });

  test('a large map, and a long one, need no deep recursion', () => {
    expect(refusalOf(maps.isolatedHoles(400, 0.05, seeded(1)))).toBeUndefined();
    expect(refusalOf(maps.rectangle(2, 60_000))).toBeUndefined();
  });

  test('the same map always gets the same tiling', () => {
    expect(marksOf(fixture('planted-60-p30'))).toEqual(marksOf(fixture('planted-60-p30')));
  });

  test('holes are cut from a map', () => {
    expect([...marksOf(drawingOf('.. ..'), { hole: [[0n, 1n]] })].map(Math.sign)).toEqual([1, 0, 1, 1]);
  });
});

describe('reasons', () => {
  test.each([
    ['holes-30-p10', 'unreachable', 'No piece can reach cell 29,29'],
    ['holes-12-p10', 'unreachable', 'Every way of covering cell 11,2 leaves cell 11,4'],
    ['bad-pocket-30', 'unreachable', 'leaves cell 29,28'],
    ['bad-5x5-hole', 'unreachable', 'The 5x5 map cannot be tiled.'],
    ['bad-neck1-12', 'cut-off', 'It has 143 cells, which is not a multiple of 3.'],
    ['bad-door-9', 'cut-off', 'That part has 79 cells, or 80 with cell 4,9'],
  ])('%s', (name, kind, message) => {
    const refusal = refusalOf(fixture(name));
    expect(refusal.reason.kind).toBe(kind);
    expect(refusal.message).toContain(message);
  });

  test('messages count from the base, and the cells from 0', () => {
    const refusal = refusalOf(drawingOf('....# ..###'), { base: 1 });
    expect(refusal.text.en).toContain('cell 1,4');
    expect(refusal.text.zh).toContain('格子 1,4');
    expect(refusal.reason.cells).toEqual([[0n, 3n]]);
  });

  test('the area leaves a remainder', () => expect(refusalOf(maps.rectangle(4, 4)).reason.kind).toBe('area'));

  test('only a search settles some maps', () => {
    const map = drawingOf('..... ..... ..... .#... ...#. ..... .#.#. ..... ..... #.... ..... ...#.');
    expect(exhaustiveTiling(map)).toBeUndefined();
    const { reason } = refusalOf(map);
    expect(reason.kind).toBe('exhausted');
    expect(
      canCover(
        map,
        reason.cells.toSorted((a, b) => Number(a[0] - b[0] || a[1] - b[1])),
      ),
    ).toBe(false);
  });

  test('a ring of rooms, whose doors cannot be shared out', () => {
    // The top rooms have 49 cells each, so both need two doors, and they have three between them.
    const isWall = (row, col) => (row === 7 && col % 8 !== 3) || (col === 7 && row % 8 !== 3);
    const map = maps.draw(15, 15, (row, col) => !isWall(row, col) && !(row === 14 && col % 14 === 0));
    expect(refusalOf(map).reason.kind).toBe('exhausted');
  });

  test('a passage that lets the wrong remainder through', () => {
    expect(refusalOf(fixture('bad-passage')).reason.kind).toBe('exhausted');
  });

  test('a strip of 3 by odd, by theorem when it is the whole map', () => {
    expect(refusalOf(maps.rectangle(3, 100_001)).reason.kind).toBe('three-by-odd');
    expect(refusalOf(LONG_STRIP).reason.kind).toBe('unreachable');
  });

  test('running out of time is never a refusal', () => {
    for (const map of [fixture('planted-60-p30'), LONG_STRIP]) {
      expect(() => marksOf(map, {}, new Budget(-1))).toThrow(expect.objectContaining({ code: 'undecided' }));
    }
  });
});
