/**
 * Every way to finish one line of a thin board with pieces that reach into the next. Cells are bits. `taken` are the
 * cells of this line that need no piece, and `closed` those of the next that may not have one. The result says, for
 * each way, which cells of the next line are then taken or closed.
 */
export function crossingsFrom(taken: number, closed: number, width: number): number[] {
  const crossings: number[] = [];
  // This line is in the low bits and the next in the high ones.
  const finishFrom = (place: number, state: number): void => {
    const cell = 1 << place;
    const below = cell << width;
    const tryPiece = (others: number): void => {
      if ((state & others) === 0) finishFrom(place + 1, state | others);
    };
    if (place === width) crossings.push(state >> width);
    else if (state & cell) finishFrom(place + 1, state);
    else {
      if (place > 0) tryPiece(below | (below >> 1));
      if (place + 1 === width) return;
      tryPiece(below | (below << 1));
      tryPiece((cell << 1) | below);
      tryPiece((cell | below) << 1);
    }
  };
  finishFrom(0, taken | (closed << width));
  return crossings;
}
