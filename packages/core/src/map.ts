import type { Board } from './board';
import { badInput, pastLimit } from './errors';
import { formatLength } from './geometry';
import { quote, text } from './language';
import type { Limits } from './limits';

/** Reads a drawn region: `.` is a cell to cover, `#` is not, and short rows end in `#`. */
export function parseMap(drawing: string, limits: Limits): Required<Pick<Board, 'rows' | 'cols' | 'mask'>> {
  const rows: string[] = [];
  let cols = 0;
  for (const [index, line] of drawing.split(/\r\n?|\n/).entries()) {
    const stray = /[^.#\s,]/u.exec(line);
    if (stray) {
      const where = `${index + 1}:${stray.index + 1}`;
      throw badInput(
        text(`Unknown character ${quote(stray[0])} at ${where}.`, `${where} 处有未知字符 ${quote(stray[0])}。`),
      );
    }
    const row = line.replace(/[\s,]/g, '');
    if (row) rows.push(row);
    cols = Math.max(cols, row.length);
  }
  if (rows.length === 0) throw badInput(text('The map is empty.', '地图是空的。'));
  if (rows.length * cols > limits.mapCells) {
    const limit = formatLength(limits.mapCells);
    throw pastLimit(text(`A map can have at most ${limit} cells.`, `地图最多 ${limit} 格。`));
  }
  const mask = new Uint8Array(rows.length * cols);
  for (const [index, row] of rows.entries()) {
    for (let col = 0; col < row.length; col++) mask[index * cols + col] = row[col] === '.' ? 1 : 0;
  }
  return { rows: BigInt(rows.length), cols: BigInt(cols), mask };
}
