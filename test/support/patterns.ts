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

export const FAMILIES = { pillars, wallpaper, offices, frame, streets, shelves };
