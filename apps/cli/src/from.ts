import { readTiling } from '@tromino/classroom';
import { type BOARD_OPTIONS, LIMITS, type Parsed, type Printed } from '@tromino/core';
import { readText } from './input';

/** The tiling in a file, or on stdin for `-`. `known` is what the user said of its board. */
export const readPrinted = async (path: string, known: Parsed<typeof BOARD_OPTIONS>): Promise<Printed> =>
  readTiling(await readText(path, LIMITS.inputBytes), known);
