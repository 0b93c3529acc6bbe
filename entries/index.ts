export type {
  Board,
  Cell,
  ErrorCode,
  GridOptions,
  Piece,
  Reason,
  Step,
  SubBoard,
  TileOptions,
  Tiling,
} from '@tromino/core';
export { steps, TrominoError, tile } from '@tromino/core';
