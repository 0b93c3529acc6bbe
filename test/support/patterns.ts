/** Families of regular maps, on which a choice in one place can matter far away. */
import { below, type Drawing, draw, evened, punch, type Random } from './maps';

const between = (random: Random, least: number, most: number): number => least + below(random, most - least + 1);

/** A rectangle with a clear margin, and a pattern of walls inside the margin. */
function framed(side: number, random: Random, isWall: (row: number, col: number) => boolean): Drawing {
  const rows = side + below(random, 6);
  const cols = side + below(random, 6);
  const margin = between(random, 2, 3);
  const isMargin = (row: number, col: number): boolean => Math.min(row, col, rows - 1 - row, cols - 1 - col) < margin;
  return evened(
    draw(rows, cols, (row, col) => isMargin(row, col) || !isWall(row, col)),
    random,
  );
}

/** Single closed cells on a slanted lattice. */
export function pillars(side: number, random: Random): Drawing {
  const down = between(random, 1, 2);
  const across = down === 1 ? between(random, 4, 8) : between(random, 2, 4);
  const slant = down === 1 ? between(random, 2, across - 2) : below(random, across);
  return framed(side, random, (row, col) => row % down === 0 && (col + (slant * row) / down) % across === 0);
}

/** The densest pillars of all: every 2×2 box holds one, so the pattern has almost no freedom. */
export const staggeredPillars = (side: number, random: Random): Drawing =>
  framed(side, random, (row, col) => (col + 2 * row) % 4 === 2);

/** One small random motif, repeated. */
export function wallpaper(side: number, random: Random): Drawing {
  const share = 0.1 + 0.15 * random();
  const motif = draw(between(random, 3, 8), between(random, 3, 8), () => random() < share);
  return framed(side, random, (row, col) => motif[row % motif.length][col % motif[0].length]);
}

/** A grid of small rooms with a few holes, and a door somewhere in every wall. */
export function offices(side: number, random: Random): Drawing {
  const pitch = between(random, 6, 11);
  const count = Math.max(2, Math.round(side / pitch));
  const widest = between(random, 1, 2);
  const whole = count * pitch - 1;
  const map = draw(whole, whole, (row, col) => (row + 1) % pitch > 0 && (col + 1) % pitch > 0);
  punch(map, below(random, count * count), random);
  const openDoor = (open: (along: number) => void, from: number): void => {
    const width = between(random, 1, widest);
    const first = from + below(random, pitch - width);
    for (let along = first; along < first + width; along++) open(along);
  };
  for (let wall = pitch - 1; wall < whole; wall += pitch) {
    for (let from = 0; from < whole; from += pitch) {
      openDoor((col) => map[wall].fill(true, col, col + 1), from);
      openDoor((row) => map[row].fill(true, wall, wall + 1), from);
    }
  }
  return evened(map, random);
}

/** A long, narrow corridor that closes on itself. */
export function frame(side: number, random: Random): Drawing {
  const rows = 2 * side + below(random, 6);
  const cols = between(random, 11, side);
  const width = between(random, 3, 5);
  const map = draw(rows, cols, (row, col) => Math.min(row, col, rows - 1 - row, cols - 1 - col) < width);
  return evened(punch(map, below(random, 4), random), random);
}

/** Square blocks, with narrow streets between them. */
export function streets(side: number, random: Random): Drawing {
  const width = between(random, 2, 3);
  const pitch = width + between(random, 1, 6);
  const whole = Math.round(side / pitch) * pitch + width;
  return evened(
    draw(whole, whole, (row, col) => row % pitch < width || col % pitch < width),
    random,
  );
}

/** Rows of short walls, each row shifted against the last. */
export function shelves(side: number, random: Random): Drawing {
  const pitch = between(random, 3, 5);
  const length = between(random, 2, 9);
  const period = length + between(random, 1, 3);
  const shift = below(random, period);
  return framed(side, random, (row, col) => row % pitch === 0 && (col + (shift * row) / pitch) % period < length);
}

/** Plus signs, or short slanted bars, on a slanted lattice. */
export function ornaments(side: number, random: Random): Drawing {
  const pitch = between(random, 4, 6);
  const shift = below(random, pitch);
  const isPlus = random() < 0.5;
  return framed(side, random, (row, col) => {
    const down = (row % pitch) - 1;
    const right = ((col + shift * Math.floor(row / pitch)) % pitch) - 1;
    return isPlus ? Math.abs(down) + Math.abs(right) <= 1 : down === right && down <= 1;
  });
}

/** Slanted walls with regular gaps. */
export function diagonals(side: number, random: Random): Drawing {
  const pitch = between(random, 4, 8);
  const period = between(random, 3, 12);
  const gap = between(random, 1, 2);
  return framed(side, random, (row, col) => (row + col) % pitch === 0 && row % period >= gap);
}

/** Walls two cells long, lying and standing in turn. */
export function herringbone(side: number, random: Random): Drawing {
  const pitch = between(random, 3, 4);
  return framed(side, random, (row, col) => {
    const isLying = (Math.floor(row / pitch) + Math.floor(col / pitch)) % 2 === 0;
    return row % pitch < (isLying ? 1 : 2) && col % pitch < (isLying ? 2 : 1);
  });
}

/** Square walls one inside another, each with a few doors. */
export function onion(side: number, random: Random): Drawing {
  const whole = side + below(random, 6);
  const pitch = between(random, 4, 7);
  const doorEvery = between(random, 7, 30);
  const isWall = (row: number, col: number): boolean =>
    (Math.min(row, col, whole - 1 - row, whole - 1 - col) + 1) % pitch === 0 && (row + col) % doorEvery > 1;
  return evened(
    draw(whole, whole, (row, col) => !isWall(row, col)),
    random,
  );
}

/** A maze with wide passages and some loops. */
export function maze(side: number, random: Random): Drawing {
  const pitch = between(random, 4, 6);
  const count = Math.round(side / pitch);
  const loops = 0.5 * random();
  const exits = Array.from({ length: count * count }, (_, room) => {
    const goesDown = room % count === count - 1 || (room < count * (count - 1) && random() < 0.5);
    return { down: goesDown || random() < loops, right: !goesDown || random() < loops };
  });
  const isOpen = (row: number, col: number): boolean => {
    const { down, right } = exits[Math.floor(row / pitch) * count + Math.floor(col / pitch)];
    const isFloor = (row + 1) % pitch === 0;
    const isSide = (col + 1) % pitch === 0;
    return isFloor ? down && !isSide : right || !isSide;
  };
  return evened(draw(count * pitch - 1, count * pitch - 1, isOpen), random);
}

/** Square rooms like the black squares of a chessboard, which overlap at their corners. */
export function chequers(side: number, random: Random): Drawing {
  const pitch = between(random, 3, 8);
  const overlap = between(random, 1, 2);
  const whole = Math.round(side / pitch) * pitch + overlap;
  const isBlack = (row: number, col: number): boolean => (Math.floor(row / pitch) + Math.floor(col / pitch)) % 2 === 0;
  const isOpen = (row: number, col: number): boolean =>
    [row, row - overlap].some((top) => [col, col - overlap].some((left) => isBlack(top, left)));
  return evened(draw(whole, whole, isOpen), random);
}

/** Single closed cells wherever a quadratic in the row and column is a multiple of some number. */
export function residues(side: number, random: Random): Drawing {
  const modulus = between(random, 5, 9);
  const [a, b, c] = [0, 1, 2].map(() => below(random, modulus));
  return framed(side, random, (row, col) => (a * row * row + b * row * col + c * row + col) % modulus === 0);
}

/** Rooms of all sizes, made by dividing a floor again and again with a wall that has two doors. */
export function floorPlan(side: number, random: Random): Drawing {
  const map = draw(side, side, () => true);
  const divide = (top: number, left: number, rows: number, cols: number): void => {
    const isTall = rows > cols;
    const length = Math.max(rows, cols);
    const breadth = Math.min(rows, cols);
    if (length < 12) return;
    const wall = between(random, 5, length - 6);
    const doors = [between(random, 1, breadth - 2), between(random, 1, breadth - 2)];
    for (let along = 0; along < breadth; along++) {
      map[top + (isTall ? wall : along)][left + (isTall ? along : wall)] = doors.includes(along);
    }
    for (const [from, size] of [
      [0, wall],
      [wall + 1, length - wall - 1],
    ]) {
      if (isTall) divide(top + from, left, size, cols);
      else divide(top, left + from, rows, size);
    }
  };
  divide(0, 0, side, side);
  return evened(map, random);
}

export const FAMILIES = {
  pillars,
  wallpaper,
  offices,
  frame,
  streets,
  shelves,
  ornaments,
  diagonals,
  herringbone,
  onion,
  maze,
  chequers,
  residues,
  floorPlan,
};
