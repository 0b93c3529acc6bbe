import { type Board, cellOnBoard, compareCells } from '../model/board';
import { badInput } from '../model/errors';
import { text } from '../model/language';
import { LIMITS, type Limits } from '../model/limits';
import { parseMap } from '../model/map';
import type { Parsed } from './option';
import type { BOARD_OPTIONS } from './vocabulary';

/** The board as given, with no default hole. */
export function boardFrom(options: Parsed<typeof BOARD_OPTIONS>, limits: Limits = LIMITS): Board {
  const { size, map, hole = [], base = 0, lang = 'en' } = options;
  if (size && map !== undefined) throw badInput(text('Give a size or a map, not both.', 'size 和 map 只能指定一个。'));
  const shape = size ? { rows: size[0], cols: size[1] } : map !== undefined && parseMap(map, limits);
  if (!shape) throw badInput(text('Give a size, such as 8 or 5x8, or a map.', '请指定 size（例如 8 或 5x8）或 map。'));
  const { rows, cols, mask }: Pick<Board, 'rows' | 'cols' | 'mask'> = shape;
  const bare: Board = { rows, cols, mask, holes: [], base, lang };
  const holes = hole
    .map((given) => cellOnBoard(bare, given, text('Hole', '缺口')))
    .sort(compareCells)
    .filter((cell, index, all) => index === 0 || compareCells(cell, all[index - 1]) !== 0);
  return { rows, cols, mask, holes, base, lang };
}
