import type { Board } from '../board';
import type { OnProgress } from '../budget';
import { buildFailure, type GradeVerdict, hasSucceeded, type Outcome, outcomeOf, type Run } from './outcome';
import type { Plan } from './plan';

/** A submission, as its host can run it. Either method rejects when the fault is not the program's. */
export interface Program {
  readonly file: string;
  build?(): Promise<Run>;
  run(board: Board): Promise<Run>;
}

export interface Grade {
  readonly file: string;
  readonly verdict: GradeVerdict;
  /** How many boards it got right before it was stopped. */
  readonly passed: number;
  /** On the smallest board. */
  readonly firstFailure?: Outcome;
  /** For a program that passed, a board to show. */
  readonly sample?: Outcome;
}

/** The sample is the last board of up to this side, which is large enough to tell the orders apart. */
const SAMPLE_SIDE = 8n;

/** One program's way through the boards. Runs end in any order, and nothing here depends on that order. */
class Progress {
  /** The next board to start. */
  next = 0;
  running = 0;
  /** Boards from here on need no run: this is the first that is known to fail. */
  end: number;
  private failure?: Outcome;
  private sample?: Outcome;
  /** An ambiguous board proves nothing, so the search for a wrong one goes on. */
  private readonly doubts = new Set<number>();
  private firstDoubt?: { readonly index: number; readonly outcome: Outcome };
  private readonly sampleIndex: number;

  constructor(
    private readonly plan: Plan,
    readonly program: Program,
  ) {
    this.end = plan.boards.length;
    this.sampleIndex = Math.max(0, plan.boards.filter(({ rows, cols }) => rows * cols <= SAMPLE_SIDE ** 2n).length - 1);
  }

  get isOpen(): boolean {
    return this.next < this.end;
  }

  async build(): Promise<void> {
    const run = await this.program.build?.();
    if (run && !hasSucceeded(run)) this.record(0, buildFailure(this.plan, run));
  }

  async runNext(): Promise<void> {
    const index = this.next++;
    const board = this.plan.boards[index];
    this.running++;
    const run = await this.program.run(board);
    this.running--;
    if (index < this.end) this.record(index, outcomeOf(this.plan, board, run));
  }

  /** Takes back a timeout, so that its board runs again. */
  pardon(): void {
    if (this.failure?.cause !== 'time') return;
    this.next = this.end;
    this.end = this.plan.boards.length;
    this.failure = undefined;
  }

  private record(index: number, outcome: Outcome): void {
    if (outcome.verdict === 'passed') {
      if (index === this.sampleIndex) this.sample = outcome;
    } else if (outcome.verdict === 'ambiguous') {
      this.doubts.add(index);
      if (index < (this.firstDoubt?.index ?? this.end)) this.firstDoubt = { index, outcome };
    } else {
      this.end = index;
      this.failure = outcome;
    }
  }

  get grade(): Grade {
    const firstFailure = this.failure ?? this.firstDoubt?.outcome;
    return {
      file: this.program.file,
      verdict: firstFailure?.verdict ?? 'passed',
      passed: this.end - [...this.doubts].filter((index) => index < this.end).length,
      ...(firstFailure ? { firstFailure } : { sample: this.sample }),
    };
  }
}

/** Runs each program on the plan's boards, `jobs` runs at a time, until it first fails. */
export async function grade(
  plan: Plan,
  programs: readonly Program[],
  jobs: number,
  onProgress?: OnProgress,
): Promise<Grade[]> {
  const all = programs.map((program) => new Progress(plan, program));
  const total = plan.boards.length;
  const report = (): void =>
    onProgress?.(all.reduce((done, each) => done + (each.isOpen ? each.next : total), 0) / (total * all.length));
  const inLanes = (lane: () => Promise<void>): Promise<unknown> => Promise.all(Array.from({ length: jobs }, lane));
  const runBoards = async (among: readonly Progress[]): Promise<void> => {
    for (let chosen = leastBusy(among); chosen; chosen = leastBusy(among)) {
      await chosen.runNext();
      report();
    }
  };

  const unbuilt = all.values();
  await inLanes(async () => {
    for (const each of unbuilt) {
      await each.build();
      report();
    }
  });
  await inLanes(() => runBoards(all));
  // Its neighbours may be why a run was slow, so a timeout counts only when the program has the machine to itself.
  for (const each of jobs > 1 ? all : []) {
    each.pardon();
    await runBoards([each]);
  }
  return all.map((each) => each.grade);
}

/** Lanes spread over the programs, so one that hangs holds up only one lane. */
const leastBusy = (all: readonly Progress[]): Progress | undefined =>
  all.reduce<Progress | undefined>(
    (best, each) => (each.isOpen && (!best || each.running < best.running) ? each : best),
    undefined,
  );
