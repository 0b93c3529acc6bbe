import { type Cell, QUADRANT_NAMES, type QuadrantName } from '../model/geometry';
import { text } from '../model/language';
import { cornersOf } from '../model/layout';
import type { Piece } from '../model/piece';
import { cell, natural, type Whole } from './numbers';
import { badValue, type Option, typed } from './option';

/** A piece as its user names it: by the cell of its elbow, counted from the board's `base`. */
export interface NamedPiece {
  readonly elbow: Cell;
  readonly orientation: QuadrantName;
  readonly number?: bigint;
}

export type PlacedInput = string | Iterable<string | readonly Whole[] | Piece | NamedPiece>;

const ALLOWED = /* @__PURE__ */ text(
  'row,col,orientation for each piece, with ";" between, such as "0,1,tr;2,2,bl". The cell is the elbow, and the orientation is tl, tr, bl or br',
  '每块骨牌的“行,列,朝向”，用“;”隔开，例如 "0,1,tr;2,2,bl"。行和列指拐角所在的格子，朝向为 tl、tr、bl 或 br',
);

const TYPED_PIECE = /^[([]? ?([\d^+-]+)(?: ?[,、] ?| )([\d^+-]+)(?: ?[,、] ?| )(tl|tr|bl|br) ?[)\]]?$/;

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

export const placedOption: Option<readonly NamedPiece[]> = {
  kind: 'list',
  read(value, name) {
    const entries = isIterable(value) ? [...value] : [value];
    const isOnePiece = entries.length === 3 && QUADRANT_NAMES.includes(entries[2] as QuadrantName);
    return (isOnePiece ? [entries] : entries)
      .flatMap((entry) =>
        typeof entry === 'string' ? entry.split(/[;；\r\n]/).filter((part) => part.trim()) : [entry],
      )
      .map((entry) => {
        const piece = typeof entry === 'string' ? typedPiece(entry, name) : passedPiece(entry, name);
        if (!piece) throw badValue(name, entry, ALLOWED);
        return piece;
      });
  },
};

function typedPiece(entry: string, name: string): NamedPiece | undefined {
  const match = TYPED_PIECE.exec(typed(entry).replace(/\s+/g, ' '));
  return match ? passedPiece(match.slice(1), name) : undefined;
}

/** `[row, col, orientation]`, a piece of a tiling, or what this option gave before. */
function passedPiece(entry: unknown, name: string): NamedPiece | undefined {
  const isTriple = Array.isArray(entry) && entry.length === 3;
  const parts: Partial<Record<keyof (Piece & NamedPiece), unknown>> = isTriple
    ? { elbow: entry.slice(0, 2), orientation: entry[2] }
    : Object(entry);
  const orientation = QUADRANT_NAMES.find((known) => known === typed(parts.orientation));
  if (!orientation) return undefined;
  const corner = QUADRANT_NAMES.indexOf(orientation) as 0;
  const elbow = Array.isArray(parts.cells) ? parts.cells[cornersOf(corner).indexOf(corner)] : parts.elbow;
  const number = parts.number === undefined ? undefined : natural.read(parts.number, name);
  return { elbow: cell.read(elbow, name), orientation, number };
}
