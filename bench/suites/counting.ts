/**
 * Counting through the library, beside baselines/count.cpp: a sweep of the whole board in C++, with 128-bit cells. The two take
 * turns, and their answers must agree. Side 20 passes 128 bits, so it has no baseline and is run once.
 */
import { execFileSync } from 'node:child_process';
import { asLong, atMost, compile, type Figure, library, race, skipped } from '../harness';

export default async function* (): AsyncIterable<Figure> {
  const { count, holes } = await library();
  const anyHole = (size: number): bigint => count({ size, hole: 'any' });

  const work = '`count 19 --hole any`, against a whole sweep in C++';
  const baseline = compile('count.cpp');
  if (baseline) {
    const answers = new Set<bigint>();
    const [ours, theirs] = race(
      7,
      () => answers.add(anyHole(19)),
      () => answers.add(BigInt(execFileSync(baseline, ['19'], { encoding: 'utf8' }))),
    );
    if (answers.size !== 1) throw new Error(`The counts for side 19 differ: ${[...answers].join(', ')}`);
    yield asLong(work, ours, theirs, 1);
  } else yield skipped(work, 'a C++ compiler');

  const [twenty] = race(1, () => anyHole(20));
  yield atMost('`count 20 --hole any`', twenty / 1000, 60, 's');

  const [long, short] = race(
    5,
    () => String(count({ size: '2x999999' })),
    () => String(count({ size: '2x99999' })),
  );
  yield asLong('`count 2x999999`, against `2x99999`', long, short, 15);

  const [all, one] = race(
    3,
    () => holes({ size: 17, counts: true }),
    () => count({ size: 17, hole: [8, 8] }),
  );
  yield asLong('`holes 17 --counts`, all 289 holes, against the count for one', all, one);
}
