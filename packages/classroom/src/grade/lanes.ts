/** Shares a number of runs at a time among the programs of a class. */
export class Lanes {
  private spare = 0;
  private readonly running = new Set<Promise<unknown>>();
  /** While one run has the machine to itself. */
  private turn?: Promise<unknown>;

  constructor(readonly count: number) {}

  /** Gives each item a lane of its own. A lane that finds none left becomes spare. */
  async each<Item>(items: readonly Item[], work: (item: Item, index: number) => Promise<void>): Promise<void> {
    const queue = items.entries();
    const lane = async (): Promise<void> => {
      for (const [index, item] of queue) await work(item, index);
      this.spare++;
    };
    await Promise.all(Array.from({ length: this.count }, lane));
  }

  /** Repeats a step while there is more to do: in the caller's lane, and in any that is or becomes spare. */
  async repeat(hasMore: () => boolean, step: () => Promise<void>): Promise<void> {
    const helpers: Promise<void>[] = [];
    const help = async (): Promise<void> => {
      this.spare--;
      while (hasMore()) await step();
      this.spare++;
    };
    while (hasMore()) {
      const own = step();
      while (this.spare > 0 && hasMore()) {
        const helper = help();
        // Its failure is raised below, unless the caller's own comes first.
        helper.catch(() => {});
        helpers.push(helper);
      }
      await own;
    }
    await Promise.all(helpers);
  }

  async beside<Result>(run: () => Promise<Result>): Promise<Result> {
    while (this.turn) await this.turn;
    const result = run();
    this.running.add(result);
    return result.finally(() => this.running.delete(result));
  }

  /** Waits for the runs under way, and holds back all others. */
  async alone<Result>(run: () => Promise<Result>): Promise<Result> {
    while (this.turn) await this.turn;
    const result = Promise.allSettled(this.running).then(run);
    const release = (): void => {
      this.turn = undefined;
    };
    this.turn = result.then(release, release);
    return result;
  }
}
