/** How many items pass a test that the first ones pass and the rest fail. */
export function countWhile<Item>(items: readonly Item[], passes: (item: Item, index: number) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle], middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
