import { pathData } from './formats/svg/path-data';
import { cellOutlines } from './picture/cells';
import { pieceOutline } from './picture/piece-style';

export { box } from './scene/path-strings';

/** @deprecated Use `pieceOutline`. */
export const piecePath = (...given: Parameters<typeof pieceOutline>): string =>
  `M${pathData([pieceOutline(...given)]).slice(1)}`;

/** @deprecated Use `cellOutlines`. */
export const cellRuns = (...given: Parameters<typeof cellOutlines>): string => pathData(cellOutlines(...given));
