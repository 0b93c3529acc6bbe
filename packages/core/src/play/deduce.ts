import type { PieceId, Playfield } from './playfield';

/**
 * Ways to tell which piece covers a cell, simplest first. Each rules out pieces until one is left:
 * `only-fit` those that do not fit, `strands` also those that leave a neighbouring cell with no piece, and
 * `look-ahead` also those that force moves which end in such a cell.
 */
export const RULES = ['only-fit', 'strands', 'look-ahead'] as const;
export type Rule = (typeof RULES)[number];

export interface Deduction {
  readonly cell: number;
  readonly piece: PieceId;
  /** For each other piece that fits on the cell, a cell that it would strand. */
  readonly stranded: readonly number[];
}

/** A person follows about this many forced moves in their head. */
const MOST_FOLLOWED = 12;

export function deduce(field: Playfield, cell: number, rule: Rule): Deduction | undefined {
  const stranded: number[] = [];
  let kept: PieceId | undefined;
  for (const piece of field.piecesOver(cell)) {
    const victim = rule === 'only-fit' ? undefined : strandedBy(field, piece, rule === 'strands' ? 0 : MOST_FOLLOWED);
    if (victim !== undefined) stranded.push(victim);
    else if (kept === undefined) kept = piece;
    else return undefined;
  }
  return kept === undefined ? undefined : { cell, piece: kept, stranded };
}

/** A cell that has no piece left after this piece and up to `mostForced` of the moves that it forces. */
function strandedBy(field: Playfield, piece: PieceId, mostForced: number): number | undefined {
  const tried = [piece];
  field.put(piece);
  const touched = field.cellsAround(piece);
  let victim = touched.find((cell) => field.isStranded(cell));
  for (let next = 0; next < touched.length && victim === undefined && tried.length <= mostForced; next++) {
    const pieces = field.free[touched[next]] ? field.piecesOver(touched[next]) : [];
    if (pieces.length !== 1) continue;
    tried.push(pieces[0]);
    field.put(pieces[0]);
    const around = field.cellsAround(pieces[0]);
    victim = around.find((cell) => field.isStranded(cell));
    touched.push(...around);
  }
  for (const each of tried) field.lift(each);
  return victim;
}

/** Whether a rule, used over and over, covers all of these cells. The field is left as it was. */
export function settles(field: Playfield, cells: readonly number[], rule: Rule): boolean {
  const added: PieceId[] = [];
  const isSettled = (): boolean => cells.every((cell) => !field.free[cell]);
  for (let before = -1; added.length > before && !isSettled(); ) {
    before = added.length;
    // Each round starts with the cells in question, and follows up each new piece at once.
    const waiting = [...field.freeCells(), ...cells];
    while (waiting.length > 0) {
      const cell = waiting.pop() as number;
      const found = field.free[cell] ? deduce(field, cell, rule) : undefined;
      if (!found) continue;
      field.put(found.piece);
      added.push(found.piece);
      if (isSettled()) break;
      waiting.push(...field.cellsAround(found.piece));
    }
  }
  const result = isSettled();
  for (const piece of added) field.lift(piece);
  return result;
}
