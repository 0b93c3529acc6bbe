import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { cellsOf, puzzle, tile } from '../src';
import { count } from '../src/count';
import * as play from '../src/play';
import { allTilings, plain, without } from './brute-force';

const ROOM = ['##......##', '#........#', '..........', '....##....', '..........', '#........#', '##.......#'];
const BOARDS = [
  ['9x9', plain(9, 9)],
  ['6x11', plain(6, 11)],
  ['a map', ROOM],
];

/** Plays by hints to the end, and gives their texts. */
function hintsToSolve(board) {
  const texts = [];
  let game = play.newGame(board);
  for (let hint = play.hintFor(game); hint; hint = play.hintFor(game)) {
    expect(hint.action).toBe('place');
    expect(cellsOf(hint.piece)).toContainEqual(hint.cells[0]);
    expect(hint.text.zh).toContain(`格子 ${hint.cells[0]}`);
    expect(play.fits(game, hint.piece)).toBe(true);
    game = play.place(game, hint.piece);
    texts.push(hint.text.en);
  }
  expect(game.free).not.toContain(1);
  return texts;
}

describe.each(BOARDS)('a puzzle on %s', (_, map) => {
  const made = (difficulty) => [1, 2, 3].map((seed) => puzzle({ map, seed, difficulty }));
  const solutions = (placed) => allTilings(without(map, placed), 2).length;

  it.each(['easy', 'medium', 'hard'])('that is %s has exactly one solution', (wanted) => {
    for (const { placed, difficulty, solution, start } of made(wanted)) {
      expect(difficulty).toBe(wanted);
      expect(solutions(placed)).toBe(1);
      expect(faultIn(solution.grid(), map.length, map[0].length, (row, col) => map[row][col] === '.')).toBeUndefined();
      expect(start.grid()).toEqual(solution.grid({ step: start.pieceCount }));
    }
  });

  it('that is hard has no piece to spare', () => {
    for (const pieces of made('hard').map(({ placed }) => placed.split(';'))) {
      for (const spare of pieces) expect(solutions(pieces.filter((piece) => piece !== spare).join(';'))).toBe(2);
    }
  });

  it('needs the deduction that its difficulty says, and no more', () => {
    const depthOf = (text) => (/^Only this piece/.test(text) ? 0 : /(other|others) leaves no piece/.test(text) ? 1 : 2);
    for (const [depth, difficulty] of ['easy', 'medium', 'hard'].entries()) {
      for (const { board } of made(difficulty)) expect(Math.max(...hintsToSolve(board).map(depthOf))).toBe(depth);
    }
  });
});

describe('puzzle', () => {
  it('is the same for the same seed, and tells the seed that it drew', () => {
    const first = puzzle({ size: 9 });
    expect(puzzle({ size: 9, seed: first.seed }).placed).toBe(first.placed);
  });

  it('is unique on a board too wide for a table of counts', () => {
    const { placed, solution } = puzzle({ size: 24, seed: 1, difficulty: 'hard', base: 1 });
    expect(count({ size: 24, placed, base: 1 })).toBe(1n);
    expect(faultIn(solution.grid(), 24, 24, allBut())).toBeUndefined();
  });

  it('tells the truth where a board is too small to be hard', () => {
    expect(puzzle({ size: '2x3', difficulty: 'hard' }).difficulty).toBe('easy');
  });

  it('refuses a board that is too large, or has no tiling', () => {
    expect(() => puzzle({ size: 33 })).toThrow('too large for a puzzle');
    expect(() => puzzle({ size: '3x5' })).toThrow('cannot be tiled');
  });
});

describe('hints', () => {
  it('admit to a free choice', () => {
    expect(hintsToSolve(tile({ size: 9 }).board)[0]).toMatch(/^You have a choice/);
  });

  it('lead from any position to the end, and lift only what must go', () => {
    const { board } = puzzle({ size: 8, seed: 4 });
    const moves = fc.array(fc.tuple(fc.bigInt(0n, 6n), fc.bigInt(0n, 6n), fc.nat(3)), { minLength: 5, maxLength: 30 });
    const answer = tile({ size: 8, placed: puzzle({ size: 8, seed: 4 }).placed });
    const isRight = (piece) => String(answer.pieceAt(...cellsOf(piece)[0]).cells) === String(cellsOf(piece));
    const recovers = (tries) => {
      let game = tries.reduce((now, [row, col, elbow]) => play.place(now, { row, col, elbow }), play.newGame(board));
      for (let hint = play.hintFor(game); hint; hint = play.hintFor(game)) {
        expect(isRight(hint.piece)).toBe(hint.action === 'place');
        const next = hint.action === 'place' ? play.place(game, hint.piece) : play.lift(game, cellsOf(hint.piece)[0]);
        expect(next).not.toBe(game);
        game = next;
      }
      expect(play.isSolved(game)).toBe(true);
    };
    fc.assert(fc.property(moves, recovers), { seed: 4, numRuns: 25 });
  });

  it('say why a position is a dead end', () => {
    const game = play.place(play.newGame(tile({ size: 6 }).board), { row: 0n, col: 1n, elbow: 0 });
    const { text, cells } = play.hintFor(game);
    expect(text.en).toMatch(/^Lift the piece on cell 0,1\. No piece can reach cell 0,0/);
    expect(text.zh).toMatch(/^请拿起格子 0,1 上的骨牌。没有骨牌能盖住格子 0,0/);
    expect(cells).toEqual([[0n, 0n]]);
  });

  it('never lift a given piece', () => {
    const board = { ...tile({ size: 6 }).board, placed: [{ row: 0n, col: 1n, elbow: 0 }] };
    const game = play.newGame(board);
    expect(play.lift(game, [0n, 1n])).toBe(game);
    expect(() => play.hintFor(game)).toThrow('cannot be tiled');
    expect(play.hintFor(play.resumeGame(board, 0)).action).toBe('lift');
  });
});
