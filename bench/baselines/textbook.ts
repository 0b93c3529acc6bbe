/** The textbook recursion, into a row-major buffer. */
export function textbookGrid(
  width: number,
  holeRow: number,
  holeCol: number,
  board = new Int32Array(width * width),
): Int32Array {
  let pieces = 0;
  function cover(top: number, left: number, row: number, col: number, side: number): void {
    if (side === 1) return;
    const piece = ++pieces;
    const half = side >> 1;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const r = top + (quadrant >> 1) * half;
      const c = left + (quadrant & 1) * half;
      if (row >= r && row < r + half && col >= c && col < c + half) cover(r, c, row, col, half);
      else {
        const centreRow = top + half - 1 + (quadrant >> 1);
        const centreCol = left + half - 1 + (quadrant & 1);
        board[centreRow * width + centreCol] = piece;
        cover(r, c, centreRow, centreCol, half);
      }
    }
  }
  cover(0, 0, holeRow, holeCol, width);
  return board;
}

/** The usual picture: a rect for each cell, coloured by its piece. */
export function textbookSvg(width: number, holeRow: number, holeCol: number): string {
  const rects = Array.from(
    textbookGrid(width, holeRow, holeCol),
    (piece, i) =>
      `<rect x="${i % width}" y="${Math.floor(i / width)}" width="1" height="1" fill="hsl(${(piece * 47) % 360} 60% 60%)"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${width}">${rects.join('')}</svg>`;
}
