import { type Board, compareCells, type PlacedPiece } from '../model/board';
import { cellOnBoard } from '../model/cell-on-board';
import { badInput } from '../model/errors';
import { QUADRANT_NAMES, type Quadrant } from '../model/geometry';
import { text } from '../model/language';
import { positionWith } from '../model/layout';
import { LIMITS, type Limits } from '../model/limits';
import { parseMap } from '../model/map';
import { shiftCell } from '../model/piece';
import { refuseMisplaced } from '../model/placed';
import type { Parsed } from './option';
import type { NamedPiece } from './placed';
import type { BOARD_OPTIONS, PLACED_OPTIONS } from './vocabulary';

type Given = Parsed<typeof BOARD_OPTIONS & typeof PLACED_OPTIONS>;

/** The board as given, with no default hole. */
export function boardFrom(options: Given, limits: Limits = LIMITS): Board {
  const { hole = [], placed = [], base = 0, lang = 'en' } = options;
  const { rows, cols, mask } = shapeFrom(options, limits);
  const bare: Board = { rows, cols, mask, holes: [], base, lang };
  const holes = hole
    .map((given) => cellOnBoard(bare, given, text('Hole', '缺口')))
    .sort(compareCells)
    .filter((cell, index, all) => index === 0 || compareCells(cell, all[index - 1]) !== 0);
  if (placed.length === 0) return { ...bare, holes };
  const board: Board = { ...bare, holes, placed: placed.map((piece) => placedFrom(piece, base)) };
  refuseMisplaced(board);
  return board;
}

function shapeFrom({ size, map, cells }: Given, limits: Limits): Pick<Board, 'rows' | 'cols' | 'mask'> {
  if (size && map !== undefined) throw badInput(text('Give a size or a map, not both.', '尺寸和地图只能指定一个。'));
  if (map !== undefined) return parseMap(map, limits, cells);
  if (!size) throw badInput(text('Give a size, such as 8 or 5x8, or a map.', '请指定尺寸（例如 8 或 5x8）或地图。'));
  if (cells) throw badInput(text('`cells` applies only to a map.', '`cells` 只适用于地图。'));
  return { rows: size[0], cols: size[1] };
}

function placedFrom({ elbow, orientation, number }: NamedPiece, base: number): PlacedPiece {
  const corner = QUADRANT_NAMES.indexOf(orientation) as Quadrant;
  return { ...positionWith(shiftCell(elbow, -base), corner, corner), number };
}
