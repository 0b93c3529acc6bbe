import type { Budget } from '../../model/budget';
import { lazy } from '../../model/lazy';
import type { Candidates } from './candidates';
import { ExactSearch } from './exact';
import { LinkGraph } from './exact/links';
import { LocalSearch, type Trouble } from './local-search';

/** The cells searched round a gap grow with the moves spent on it. */
const MOVES_PER_NEAR_CELL = 64;
/** The length of the local search's turn. Few maps that it can cover need more than one. */
const MOVES_PER_CELL = 10;
const LEAST_MOVES = 8000;
/** So after the first turn, most of the time goes to the exact search. */
const WORK_PER_MOVE = 20;
/** An exact search takes about 700 bytes a cell, so a larger component is only ever searched in parts. */
const LARGEST_WHOLE = 2 ** 20;

/**
 * The marks of a tiling, by cell of `candidates`. The local search leads, and the exact search helps where it is slow:
 * first on the cells round the trouble, and then, turn and turn about, on the whole component.
 * Throws the `refusal` of some cells that cannot all be covered.
 */
export function coverRegion(candidates: Candidates, budget: Budget, refusal: (cells: number[]) => Error): Uint8Array {
  const { positions, size } = candidates;
  const local = new LocalSearch(candidates, budget);
  const scratch = lazy(() => new Int32Array(size));
  // For the component in hand.
  let whole: ExactSearch | undefined;
  let movesAtLastTurn = 0;

  const searchRound = (centre: number, cellCount: number): ExactSearch =>
    new ExactSearch(new LinkGraph(candidates, centre, cellCount, scratch(), budget), local.marks, budget);

  function giveTurn(search: ExactSearch, work: number): void {
    const verdict = search.run(work);
    if (verdict === 'impossible') throw refusal(search.graph.cells.slice(0, search.graph.innerCount));
    if (verdict === 'covered') search.forEachPiece((cell, position) => local.lay(cell, position));
  }

  function help({ cell, moves, area }: Trouble): void {
    const movesSince = local.moves - movesAtLastTurn;
    const isWholeDue = area <= LARGEST_WHOLE && movesSince > MOVES_PER_CELL * area + LEAST_MOVES;
    if (isWholeDue) {
      whole ??= searchRound(cell, area);
      movesAtLastTurn = local.moves;
      giveTurn(whole, WORK_PER_MOVE * movesSince);
    } else giveTurn(searchRound(cell, moves / MOVES_PER_NEAR_CELL), moves);
  }

  for (let cell = size - 1; cell > 0; cell--) {
    if (positions[cell] === 0 || local.marks[cell] !== 0) continue;
    whole = undefined;
    movesAtLastTurn = local.moves;
    local.coverComponent(cell, help);
  }
  return local.marks;
}
