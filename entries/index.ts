export { type CheckOptions, type CheckReport, check } from '@tromino/classroom';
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
export { type CountOptions, count, type HolesOptions, type HolesReport, holes } from '@tromino/core/count';
