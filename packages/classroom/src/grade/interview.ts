import { checkAnswer, type Sighting, sightBoard } from '../check';
import { shape } from './boards';
import { type InputForm, inputOf } from './convention';
import type { Pair } from './hole-order';
import { answerIn, firstAnswer, hasRunOn } from './output';
import type { Executable, Run } from './program';

/** A board that a probe showed. */
export interface Shown extends Sighting {
  /** The same for two boards whose pieces lie alike, whatever their labels. */
  readonly pieces: string;
}

/** One question, and what came of it. */
export interface Probe {
  readonly form: InputForm;
  readonly size: number;
  readonly run: Run;
  readonly sighting?: Shown;
}

const PROBE_BYTES = 2 ** 20;
/** The sides that the numbers of the probes can mean. */
const PROBED_SIDES = [4, 8, 16];
/** Each costs the whole time limit. */
const MOST_TIMEOUTS = 4;

/** Two holes that lie on side 4, however they are counted. */
export const FIRST_PAIR: Pair = [1, 2];
export const SECOND_PAIR: Pair = [3, 3];

/** Joining copies the slice, which would otherwise keep the whole output in memory. */
const copied = (slice: string): string => [...slice].join('');

function shownIn(answer = ''): Shown | undefined {
  const sighting = sightBoard(answer);
  if (!sighting) return undefined;
  const board = { ...shape(sighting.rows, sighting.cols), holes: sighting.unmarked.slice(0, 1) };
  const { grid } = checkAnswer(answer, { ...board, base: 0, lang: 'en' });
  return { ...sighting, pieces: String(grid?.marks) };
}

/** Puts questions to one program, and remembers its answers. */
export class Interview {
  private readonly known = new Map<string, Probe>();
  private timeouts = 0;

  constructor(private readonly executable: Executable) {}

  get probes(): Probe[] {
    return [...this.known.values()];
  }

  /** A question is run once for each `turn`. Undefined when the program has used up its time. */
  async ask(form: InputForm, size: number, pair: Pair, turn = 0): Promise<Probe | undefined> {
    const input = inputOf(form, { n: String(size), a: String(pair[0]), b: String(pair[1]) }, PROBE_BYTES);
    // A form with no hole gives one input for every pair, and each is a run of its own.
    const key = JSON.stringify([input.stdin, input.args, input.file, pair, turn]);
    const known = this.known.get(key);
    if (known) return { ...known, form };
    if (this.timeouts === MOST_TIMEOUTS) return undefined;

    const run = await this.executable.run(input);
    if (run.stoppedBy === 'time') this.timeouts++;
    const sighting = shownIn(hasRunOn(run) ? firstAnswer(run.stdout, PROBED_SIDES) : answerIn(run));
    const kept = {
      ...run,
      stdout: copied(run.stdout.slice(0, 2 ** 13)),
      stderr: copied(run.stderr.slice(-2000)),
      written: [],
    };
    const probe = { form, size, run: kept, sighting };
    this.known.set(key, probe);
    return probe;
  }

  /** Tries a second hole if the program crashes, as a wrong one may on the first. */
  async askSize(form: InputForm, size: number): Promise<Probe | undefined> {
    const first = await this.ask(form, size, FIRST_PAIR);
    const hasCrashed = first && !first.sighting && !first.run.stoppedBy && first.run.status !== 0;
    const second = hasCrashed ? await this.ask(form, size, SECOND_PAIR) : undefined;
    return second?.sighting ? second : first;
  }
}
