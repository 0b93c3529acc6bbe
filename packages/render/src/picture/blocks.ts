import {
  type Board,
  type Call,
  callsTo,
  childCall,
  min,
  piecesIn,
  quadrantOf,
  type Recursion,
  rootOf,
  SquareLayout,
  type Window,
} from '@tromino/core';

/** A 2^k square seen from afar, with each block of 2^shift cells a side as one cell. Blocks tile as cells do. */
export function inBlocks(
  fine: Board,
  { root, order }: Recursion,
  shift: bigint,
  step: bigint | undefined,
): { board: Board; layout: SquareLayout; step?: bigint } {
  const side = root.side >> shift;
  const board: Board = { ...fine, rows: side, cols: side, holes: [[root.hole[0] >> shift, root.hole[1] >> shift]] };
  const layout = new SquareLayout(rootOf(board), order);
  // A queue numbers the large sub-boards first, so their numbers are the same from afar.
  if (!step || order.driver === 'queue') return { board, layout, step };
  // Follow the calls to piece `step` for as long as they are larger than a block.
  let call: Call = { board: layout.root, number: 1n };
  for (const { board: inner } of callsTo(root, order, min(step, piecesIn(root.side))).slice(1)) {
    if (call.board.side <= 2n) break;
    call = childCall(call, quadrantOf(call.board, inner.row >> shift, inner.col >> shift), order);
  }
  return { board, layout, step: call.number };
}

/** The blocks that a window touches. */
export function blocksOf(window: Window, shift: bigint): Window {
  const row = window.row >> shift;
  const col = window.col >> shift;
  const rows = ((window.row + window.rows - 1n) >> shift) - row + 1n;
  const cols = ((window.col + window.cols - 1n) >> shift) - col + 1n;
  return { row, col, rows, cols };
}
