/** Families of maps, and a search that shares no code with the solver. Tests and the benchmark both use them. */

/** Row by row, whether each cell is to be covered. */
export type Drawing = boolean[][];
export type Random = () => number;

/** A xorshift stream of numbers in [0, 1). */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const next = (): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  for (let warmUp = 0; warmUp < 8; warmUp++) next();
  return next;
}

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);

export const draw = (rows: number, cols: number, isOpen: (row: number, col: number) => boolean): Drawing =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => isOpen(row, col)));

export const textOf = (map: Drawing): string => map.map((row) => row.map((open) => '#.'[+open]).join('')).join('\n');
export const drawingOf = (map: string): Drawing =>
  map
    .trim()
    .split(/\s+/)
    .map((row) => Array.from(row, (cell) => cell === '.'));
export const areaOf = (map: Drawing): number => map.reduce((area, row) => area + row.filter(Boolean).length, 0);

/** Closes `count` random cells among those that `allowed` accepts. */
export function punch(
  map: Drawing,
  count: number,
  random: Random,
  allowed = (_row: number, _col: number) => true,
): Drawing {
  for (let left = count; left > 0; ) {
    const row = below(random, map.length);
    const col = below(random, map[0].length);
    if (!map[row][col] || !allowed(row, col)) continue;
    map[row][col] = false;
    left--;
  }
  return map;
}

/** Closes up to two cells, so that the area alone does not settle the map. */
export const evened = (map: Drawing, random: Random): Drawing => punch(map, areaOf(map) % 3, random);

export const rectangle = (rows: number, cols: number): Drawing => draw(rows, cols, () => true);

export const holes = (side: number, share: number, random: Random): Drawing =>
  evened(punch(rectangle(side, side), Math.round(side * side * share), random), random);

/** No hole touches another, even at a corner, or lies within two cells of the edge. */
export function isolatedHoles(side: number, share: number, random: Random): Drawing {
  const map = rectangle(side, side);
  const count = Math.round(side * side * share);
  const isAlone = (row: number, col: number): boolean =>
    Math.min(row, col) > 1 &&
    Math.max(row, col) < side - 2 &&
    [-1, 0, 1].every((down) => [-1, 0, 1].every((right) => map[row + down][col + right]));
  return punch(map, count + ((side * side - count) % 3), random, isAlone);
}

export const aztec = (order: number): Drawing =>
  draw(2 * order, 2 * order, (row, col) => Math.abs(row + 0.5 - order) + Math.abs(col + 0.5 - order) <= order);

/** A disc when `inner` is 0. */
export const ring = (outer: number, inner: number, random: Random): Drawing =>
  evened(
    draw(2 * outer, 2 * outer, (row, col) => {
      const radius = Math.hypot(row + 0.5 - outer, col + 0.5 - outer);
      return radius <= outer && radius >= inner;
    }),
    random,
  );

/** A square with an arm three cells wide. */
export const arm = (side: number, length: number, random: Random): Drawing =>
  evened(
    draw(side, side + length, (row, col) => col < side || row < 3),
    random,
  );

/** Two square rooms with a few holes, joined by a passage. A door is a passage of width and length 1. */
export function neck(side: number, width: number, length: number, random: Random): Drawing {
  const top = (side - width) >> 1;
  const isPassage = (row: number): boolean => row >= top && row < top + width;
  const map = draw(side, 2 * side + length, (row, col) => col < side || col >= side + length || isPassage(row));
  return evened(punch(map, below(random, 6), random), random);
}

/** `count` by `count` square rooms, with a door in every wall. */
export function rooms(count: number, side: number, door: number, random: Random): Drawing {
  const isWall = (line: number): boolean => line % (side + 1) === side;
  const isDoor = (line: number): boolean => Math.abs((line % (side + 1)) + 0.25 - side / 2) < door / 2;
  const whole = count * (side + 1) - 1;
  return evened(
    draw(whole, whole, (row, col) => (!isWall(row) || isDoor(col)) && (!isWall(col) || isDoor(row))),
    random,
  );
}

/** A square whose last corner is nearly walled in. */
export function pocket(side: number, random: Random): Drawing {
  const map = rectangle(side, side);
  punch(map, 5, random, (row, col) => Math.min(row, col) >= side - 6 && Math.max(row, col) < side - 1);
  return evened(map, random);
}

/** A random tiling of a square, whose side 6 must divide, with a share of its pieces closed: always tileable. */
export function planted(side: number, share: number, random: Random): Drawing {
  const brickHalf = (row: number, col: number): number => ((col % 3) + (row % 2) < 2 ? 0 : 1);
  const owner = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => 2 * ((row >> 1) * side + Math.floor(col / 3)) + brickHalf(row, col)),
  );
  let next = 2 * side * side;
  for (let shuffles = side * side; shuffles > 0; shuffles--) {
    const top = below(random, side - 4);
    const left = below(random, side - 4);
    const inside = owner.slice(top, top + 5).flatMap((row) => row.slice(left, left + 5));
    const isWhole = (piece: number): boolean => inside.filter((other) => other === piece).length === 3;
    const lifted = draw(5, 5, (row, col) => isWhole(inside[5 * row + col]));
    for (const piece of exhaustiveTiling(lifted, random) ?? []) {
      for (const [row, col] of piece) owner[top + row][left + col] = next;
      next++;
    }
  }
  const kept = new Map(owner.flat().map((piece) => [piece, random() >= share]));
  return draw(side, side, (row, col) => kept.get(owner[row][col]) === true);
}

type Piece = [row: number, col: number][];

/** The four pieces whose first cell in reading order is this one. */
// biome-ignore format: a table
const piecesFrom = (row: number, col: number): Piece[] => [
  [[row, col], [row, col + 1], [row + 1, col]],
  [[row, col], [row, col + 1], [row + 1, col + 1]],
  [[row, col], [row + 1, col], [row + 1, col + 1]],
  [[row, col], [row + 1, col - 1], [row + 1, col]],
];

/** Every place for a piece. */
export const placements = (map: Drawing): Piece[] =>
  map.flatMap((line, row) =>
    line.flatMap((_, col) => piecesFrom(row, col).filter((piece) => piece.every(([r, c]) => map[r]?.[c]))),
  );

/** Plain backtracking in reading order, which remembers its dead ends. For small or narrow maps. */
export function exhaustiveTiling(map: Drawing, random?: Random): Piece[] | undefined {
  const cols = map[0].length;
  const free = map.flat();
  const deadEnds = new Set<string>();
  const isFree = ([row, col]: Piece[0]): boolean => col >= 0 && col < cols && free[row * cols + col];
  const from = (start: number): Piece[] | undefined => {
    const first = free.indexOf(true, start);
    if (first < 0) return [];
    const state = `${first} ${free
      .slice(first, first + cols + 2)
      .map(Number)
      .join('')}`;
    if (deadEnds.has(state)) return undefined;
    const pieces = piecesFrom(Math.floor(first / cols), first % cols).filter((piece) => piece.every(isFree));
    while (pieces.length > 0) {
      const [piece] = pieces.splice(random ? below(random, pieces.length) : 0, 1);
      for (const [row, col] of piece) free[row * cols + col] = false;
      const rest = from(first);
      for (const [row, col] of piece) free[row * cols + col] = true;
      if (rest) return [piece, ...rest];
    }
    deadEnds.add(state);
    return undefined;
  };
  return from(0);
}
