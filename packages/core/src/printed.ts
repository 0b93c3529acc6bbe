import { type Board, isDeficientSquare } from './model/board';
import { TrominoError } from './model/errors';
import { QUADRANT_NAMES } from './model/geometry';
import { elbowOf, type Layout, type Placement } from './model/layout';
import { formatMap } from './model/map';
import { ORDER_NAMES } from './model/order';
import { shiftCell } from './model/piece';
import { type Parsed, readOptions } from './options/option';
import { type BOARD_OPTIONS, type PLACED_OPTIONS, TILE_OPTIONS } from './options/vocabulary';
import { tile } from './tile';

/** A whole or partial tiling that was read from a file. */
export interface Printed {
  readonly board: Board;
  readonly pieces: readonly Placement[];
  /** The options that a saved tiling says picked it. */
  readonly choice?: object;
}

/** The board of a printed tiling as options, with all of its pieces placed. */
export function optionsToContinue({ board, pieces }: Printed): Parsed<typeof BOARD_OPTIONS & typeof PLACED_OPTIONS> {
  const { rows, cols, base, mask } = board;
  return {
    size: mask ? undefined : [rows, cols],
    map: mask && formatMap(board),
    hole: board.holes.map((hole) => shiftCell(hole, base)),
    base,
    placed: pieces.map((piece) => ({
      elbow: shiftCell(elbowOf(piece), base),
      orientation: QUADRANT_NAMES[piece.elbow],
      number: piece.number,
    })),
  };
}

/**
 * Options for which `tile` gives a printed tiling, with its numbers. Where an order or its own saved options make the
 * very same one, those are used, so that it keeps its levels, its given pieces and its seed.
 */
export function optionsToRedraw(printed: Printed): Parsed<typeof TILE_OPTIONS> {
  const { placed, ...board } = optionsToContinue(printed);
  const orders = isDeficientSquare(printed.board) ? [...ORDER_NAMES, ...listingsOf(QUADRANT_NAMES)] : [];
  for (const choice of [printed.choice ?? [], orders.map((order) => ({ order }))].flat()) {
    try {
      const options = { ...board, ...readOptions(TILE_OPTIONS, choice) };
      if (hasJust(tile(options).layout, printed.pieces)) return options;
    } catch (error) {
      // A file that was edited may no longer agree with its saved options. Its pieces are what counts.
      if (!(error instanceof TrominoError)) throw error;
    }
  }
  return { ...board, placed };
}

function listingsOf(names: readonly string[]): readonly string[] {
  if (names.length === 1) return names;
  return names.flatMap((first) => listingsOf(names.filter((name) => name !== first)).map((rest) => `${first},${rest}`));
}

function hasJust(layout: Layout, pieces: readonly Placement[]): boolean {
  const isThere = (piece: Placement): boolean => {
    const found = layout.placementAt(...elbowOf(piece));
    return (
      found?.number === piece.number &&
      found.row === piece.row &&
      found.col === piece.col &&
      found.elbow === piece.elbow
    );
  };
  return layout.pieceCount === BigInt(pieces.length) && pieces.every(isThere);
}
