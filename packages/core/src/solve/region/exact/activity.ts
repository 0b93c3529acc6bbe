const REWARD_GROWTH = 1.04;
const RESCALE_ABOVE = 1e100;

/** A heap of the variables that have taken part in dead ends, with the most recent and frequent on top. */
export class Activity {
  private readonly score: Float64Array;
  private readonly heap: Int32Array;
  /** By variable, its index in the heap, which counts from 1; or 0. */
  private readonly indexOf: Int32Array;
  private size = 0;
  private reward = 1;

  constructor(variableCount: number) {
    this.score = new Float64Array(variableCount);
    this.heap = new Int32Array(variableCount + 1);
    this.indexOf = new Int32Array(variableCount);
  }

  clear(): void {
    this.score.fill(0);
    this.indexOf.fill(0);
    this.size = 0;
    this.reward = 1;
  }

  get top(): number | undefined {
    return this.size > 0 ? this.heap[1] : undefined;
  }

  add(variable: number): void {
    if (this.score[variable] > 0 && this.indexOf[variable] === 0) this.raise(variable, ++this.size);
  }

  removeTop(): void {
    const { heap, score, indexOf } = this;
    indexOf[heap[1]] = 0;
    const last = heap[this.size--];
    if (this.size === 0) return;
    let index = 1;
    for (let child = 2; child <= this.size; child = 2 * index) {
      if (child < this.size && score[heap[child + 1]] > score[heap[child]]) child++;
      if (score[heap[child]] <= score[last]) break;
      this.put(heap[child], index);
      index = child;
    }
    this.put(last, index);
  }

  /** Rewards the variables of one dead end. Rewards grow, so older ones count for less. */
  bump(variables: readonly number[]): void {
    for (const variable of variables) {
      this.score[variable] += this.reward;
      if (this.indexOf[variable] !== 0) this.raise(variable, this.indexOf[variable]);
    }
    this.reward *= REWARD_GROWTH;
    if (this.reward < RESCALE_ABOVE) return;
    this.reward /= RESCALE_ABOVE;
    for (let variable = 0; variable < this.score.length; variable++) this.score[variable] /= RESCALE_ABOVE;
  }

  private raise(variable: number, from: number): void {
    const { heap, score } = this;
    let index = from;
    for (; index > 1 && score[heap[index >> 1]] < score[variable]; index >>= 1) this.put(heap[index >> 1], index);
    this.put(variable, index);
  }

  private put(variable: number, index: number): void {
    this.heap[index] = variable;
    this.indexOf[variable] = index;
  }
}
