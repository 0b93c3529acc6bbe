import { cellsOf, tile } from '@tromino/core';
import { expect, it } from 'vitest';
import { inBlocks } from '../../../../packages/render/src/picture/blocks';

it.each(['recursive', 'queue', 'stack', 'columns'])('an overview shows an L once its centre is placed: %s', (order) => {
  const { board, layout } = tile({ size: 32, hole: [21, 6], order });
  for (let step = 0n; step <= layout.pieceCount; step++) {
    const blocks = inBlocks(board, layout, 2n, step);
    for (let number = 1n; number <= blocks.layout.pieceCount; number++) {
      const { row, col, elbow } = blocks.layout.placement(number);
      const [cell] = cellsOf({ row: 4n * row + 3n, col: 4n * col + 3n, elbow });
      expect(number <= blocks.step).toBe(layout.placementAt(...cell).number <= step);
    }
  }
});
