/** Gives a number from 0 up to but not including 1, with 53 random bits. */
export type Random = () => number;

const WARM_UP = 16;

/** The generator sfc32. It is written out because a seed may have any length, and must give the same on every machine. */
export function randomFrom(seed: bigint): Random {
  let a = 0;
  let b = 0;
  let c = 0;
  let counter = 1;
  function next(): number {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }
  let rest = seed;
  do {
    b ^= Number(rest & 0xffffffffn);
    for (let round = 0; round < WARM_UP; round++) next();
    rest >>= 32n;
  } while (rest > 0n);
  return () => ((next() >>> 11) * 2 ** 32 + next()) / 2 ** 53;
}

/** A whole number from 0 up to but not including `end`, each as likely. */
export function randomBelow(end: bigint, random: Random): bigint {
  const bits = end.toString(2).length;
  for (;;) {
    const digits = Array.from({ length: bits }, () => (random() < 0.5 ? 0 : 1));
    const drawn = BigInt(`0b${digits.join('')}`);
    if (drawn < end) return drawn;
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const drawn = items.map((item) => ({ item, key: random() }));
  return drawn.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
