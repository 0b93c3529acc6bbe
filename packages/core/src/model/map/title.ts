import { DOT, HASH, kindOf, SYMBOL, symbolsIn } from './characters';

const MOST_TITLE_LINES = 8;
/** A line is judged by this much of it, so that a map on one line costs no more than any other. */
const SAMPLE = 4096;
const DIMENSIONS = /^\s*[1-9]\d* +\d+\s*$/;

/** Where the rows start. A line that could be a mistyped row is no title, so that its typo is reported. */
export function pastTitle(drawing: string, cells = ''): number {
  const known = new Set([DOT, HASH, ...symbolsIn(cells), ...symbolsIn(lastRow(drawing))]);
  const usesOtherSymbols = cells !== '' || known.size > 2;
  const lines = /([^\r\n]+)(\r\n|\r|\n)?/g;
  let start = 0;
  for (let titles = 0, match = lines.exec(drawing); match && titles <= MOST_TITLE_LINES; match = lines.exec(drawing)) {
    const line = tally(match[1], known);
    if (line.symbols === 0) continue;
    if (line.strangers <= line.symbols / 2) return start;
    const below = tally(drawing.slice(lines.lastIndex).split(/[\r\n]/, 1)[0], known);
    const touchesRow = below.symbols > 0 && below.strangers === 0;
    const mayBeCells = usesOtherSymbols || line.strangers < line.symbols;
    const fitsAsRow = !line.isVaried || (mayBeCells && line.symbols === below.symbols);
    if (fitsAsRow && (touchesRow || usesOtherSymbols) && !DIMENSIONS.test(match[1])) return start;
    start = lines.lastIndex;
    titles++;
  }
  return 0;
}

/** The last row is never a title, so it shows what the map is drawn with. */
function lastRow(drawing: string): string {
  let end = drawing.length;
  while (end > 0 && kindOf(drawing.charCodeAt(end - 1)) !== SYMBOL) end--;
  return drawing
    .slice(Math.max(0, end - SAMPLE), end)
    .split(/[\r\n]/)
    .at(-1) as string;
}

/** How many symbols a line has, how many of them the map is not drawn with, and whether those differ. */
function tally(line: string, known: ReadonlySet<number>): { symbols: number; strangers: number; isVaried: boolean } {
  const symbols = symbolsIn(line.slice(0, SAMPLE));
  const strangers = symbols.filter((symbol) => !known.has(symbol));
  return { symbols: symbols.length, strangers: strangers.length, isVaried: new Set(strangers).size > 1 };
}
