import type { Board, OnProgress } from '@tromino/core';
import { buildFailure, type GradeVerdict, hasSucceeded, type Outcome, outcomeOf, type Run } from './outcome';
import type { Plan } from './plan';

/** A submission, as its host can run it. A method rejects when the fault is not the program's. */
export interface Program {
  readonly file: string;
  /** Undefined if there is nothing to build. */
  build(): Promise<Run | undefined>;
  run(board: Board): Promise<Run>;
  readonly runsInSeries: boolean;
  /** A quicker way to make many short runs. It may stop early, and keeps the runs less well apart. */
  runSeries(boards: readonly Board[]): Promise<Run[]>;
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
/** A series is kept short, so that lanes end together and little is run past a failure. */
const SERIES = { ms: 150, boards: 32, side: 64n };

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
  private msPerBoard = Number.POSITIVE_INFINITY;
  private runsInSeries: boolean;

  constructor(
    private readonly plan: Plan,
    readonly program: Program,
  ) {
    this.end = plan.boards.length;
    this.runsInSeries = program.runsInSeries;
    this.sampleIndex = Math.max(0, plan.boards.filter(({ rows, cols }) => rows * cols <= SAMPLE_SIDE ** 2n).length - 1);
  }

  get isOpen(): boolean {
    return this.next < this.end;
  }

  async build(): Promise<void> {
    const run = await this.program.build();
    if (run && !hasSucceeded(run)) this.record(0, buildFailure(this.plan, run));
  }

  async runNext(): Promise<void> {
    const { plan, program, next: first } = this;
    const boards = this.take();
    const start = Date.now();
    this.running++;
    const series = boards.length > 1 ? await program.runSeries(boards) : [];
    for (let i = 0; i < boards.length && first + i < this.end; i++) {
      let outcome = series[i] && outcomeOf(plan, boards[i], series[i]);
      // A series can only pass a board. Any other verdict comes from a run on its own.
      if (outcome?.verdict !== 'passed') {
        if (boards.length > 1) this.runsInSeries = false;
        outcome = outcomeOf(plan, boards[i], await program.run(boards[i]));
      }
      if (first + i < this.end) this.record(first + i, outcome);
    }
    this.running--;
    this.msPerBoard = (Date.now() - start) / boards.length;
  }

  /** The next board, or a series of them for a program that has shown itself quick. */
  private take(): Board[] {
    const most = this.runsInSeries ? Math.min(SERIES.boards, SERIES.ms / this.msPerBoard) : 1;
    const ahead = this.plan.boards.slice(this.next, Math.min(this.end, this.next + Math.max(1, most)));
    const large = ahead.findIndex(({ rows, cols }) => rows * cols > SERIES.side ** 2n);
    const boards = large < 0 ? ahead : ahead.slice(0, Math.max(1, large));
    this.next += boards.length;
    return boards;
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
