import { areaOf, type BOARD_OPTIONS, type Board, type Parsed, type PICTURE_OPTIONS, windowOn } from '@tromino/core';

/* Which requests take about a millisecond, and so are answered on the main thread however busy the pool is. */

type Picture = Parsed<typeof PICTURE_OPTIONS>;

const LIGHT_SHAPES = 1n << 16n;
const LIGHT_NUMBERS = 1n << 12n;
/** Past this many cells, each piece number is a bigint that has to be looked up. */
const INT32_BOARD = 1n << 32n;
const LIGHT_BIG_NUMBERS = 1n << 8n;

export const isLightLookUp = ({ map, hole = [] }: Parsed<typeof BOARD_OPTIONS>): boolean =>
  map === undefined && hole.length <= 1;

const isWithin = (board: Board, options: Picture, cells: bigint): boolean =>
  !board.mask && board.holes.length <= 1 && areaOf(windowOn(board, options.window)) <= cells;

export const isLightText = (board: Board, options: Picture): boolean =>
  isWithin(board, options, areaOf(board) > INT32_BOARD ? LIGHT_BIG_NUMBERS : LIGHT_NUMBERS);

export function isLightPicture(board: Board, options: Picture): boolean {
  const { labels, step, width, animate, guides } = options;
  const needsNumbers = labels || animate || guides || width !== undefined || step !== undefined;
  return needsNumbers ? isLightText(board, options) : isWithin(board, options, LIGHT_SHAPES);
}
