import { BOX, CLOCKWISE, type LinkGraph, NO_LINK } from './links';
import type { Variables } from './variables';

/**
 * Notices when known links shut in a group of cells whose area cannot come out as a multiple of 3. Clause learning
 * cannot count, and would try every way to fill such a room.
 *
 * Links never cross, so they divide the plane into faces. Each face can be given a height modulo 3, so that the step
 * across a link depends only on whether it is on: that is what it means for every cell to have one link on and every
 * box a multiple of three. A known link ties the heights of its two faces together, in a union-find. A loop of known
 * links whose steps do not add up to 0 goes round a wrong area.
 *
 * Side `2 * link` is on the left of a link as seen from its cell, and side `2 * link + 1` on the right.
 */
export class Remainders {
  /** By side: its face, and the next side of that face. */
  private readonly faceOf: Int32Array;
  private readonly nextSide: Int32Array;
  /** By link, the step from left to right while it is off. It is 1 more when the link is on. */
  private readonly stepWhenOff: Uint8Array;
  /** By face: its parent in the union-find, or minus the size of its tree; and its height above that parent. */
  private readonly parent: Int32Array;
  private readonly height: Uint8Array;
  /** By link that is tied, the face that it hung under another, and that face's entry in `parent` before. */
  private readonly hung: Int32Array;
  private readonly sizeBefore: Int32Array;
  private readonly isTied: Uint8Array;
  /** For finding loops: by face, 1 more than the side by which it was entered. */
  private readonly enteredBy: Int32Array;

  constructor(
    graph: LinkGraph,
    private readonly variables: Variables,
  ) {
    this.nextSide = sidesInTurn(graph);
    this.faceOf = new Int32Array(2 * graph.linkCount);
    let faces = 1;
    for (let first = 0; first < this.faceOf.length; first++) {
      if (this.faceOf[first] !== 0 || graph.boxOf[first >> 1] === 0) continue;
      for (let side = first; this.faceOf[side] === 0; side = this.nextSide[side]) this.faceOf[side] = faces;
      faces++;
    }
    this.stepWhenOff = stepsOf(graph);
    this.parent = new Int32Array(faces).fill(-1);
    this.height = new Uint8Array(faces);
    this.enteredBy = new Int32Array(faces);
    this.hung = new Int32Array(graph.linkCount);
    this.sizeBefore = new Int32Array(graph.linkCount);
    this.isTied = new Uint8Array(graph.linkCount);
  }

  /** Takes in a literal that has become true. If it closes a loop round a wrong area, returns the loop's variables instead. */
  add(literal: number): number[] | undefined {
    const { slots, at } = this.variables;
    const variable = literal >> 1;
    for (let index = 3 * variable; index < 3 * variable + 3 && this.isLink(slots[index]); index++) {
      if (this.tie(slots[index], ~literal & 1)) continue;
      const loop = this.loopThrough(slots[index]);
      this.remove(variable);
      return loop.map((link) => at[link]);
    }
    return undefined;
  }

  /** Variables are removed in the opposite order. */
  remove(variable: number): void {
    const { slots } = this.variables;
    for (let index = 3 * variable + 2; index >= 3 * variable; index--) {
      if (this.isLink(slots[index])) this.untie(slots[index]);
    }
  }

  private isLink(slot: number): boolean {
    return slot < this.isTied.length;
  }

  private tie(link: number, on: number): boolean {
    const { parent, height } = this;
    let left = this.faceOf[2 * link];
    let right = this.faceOf[2 * link + 1];
    // How far the right one is above the left. Modulo 3, adding twice is subtracting.
    let step = this.stepWhenOff[link] + on;
    for (; parent[left] >= 0; left = parent[left]) step += height[left];
    for (; parent[right] >= 0; right = parent[right]) step += 2 * height[right];
    if (left === right) {
      if (step % 3 !== 0) return false;
    } else if (parent[left] <= parent[right]) this.hang(link, right, left, step % 3);
    else this.hang(link, left, right, (2 * step) % 3);
    this.isTied[link] = 1;
    return true;
  }

  private untie(link: number): void {
    const { parent } = this;
    const face = this.hung[link];
    this.isTied[link] = 0;
    if (face === 0) return;
    this.hung[link] = 0;
    parent[parent[face]] -= this.sizeBefore[link];
    parent[face] = this.sizeBefore[link];
  }

  /** The shortest loop through a link that `tie` refused. A wall is one face, so the loop crosses rooms at their doors. */
  private loopThrough(link: number): number[] {
    const { faceOf, nextSide, enteredBy, isTied } = this;
    const goal = faceOf[2 * link + 1];
    const entries = [2 * link];
    enteredBy[faceOf[2 * link]] = 2 * link + 1;
    for (let index = 0; enteredBy[goal] === 0; index++) {
      const entry = entries[index];
      for (let side = nextSide[entry]; side !== entry; side = nextSide[side]) {
        const beyond = side ^ 1;
        if (!isTied[side >> 1] || enteredBy[faceOf[beyond]] !== 0) continue;
        enteredBy[faceOf[beyond]] = beyond + 1;
        entries.push(beyond);
      }
    }
    const loop = [link];
    for (let side = enteredBy[goal] - 1; side >> 1 !== link; side = enteredBy[faceOf[side ^ 1]] - 1)
      loop.push(side >> 1);
    for (const entry of entries) enteredBy[faceOf[entry]] = 0;
    return loop;
  }

  private hang(link: number, face: number, under: number, height: number): void {
    this.hung[link] = face;
    this.sizeBefore[link] = this.parent[face];
    this.parent[under] += this.parent[face];
    this.parent[face] = under;
    this.height[face] = height;
  }
}

/** Two links that follow each other round a node have a face between them. */
function sidesInTurn(graph: LinkGraph): Int32Array {
  const nextSide = new Int32Array(2 * graph.linkCount);
  for (let node = 0; node < graph.nodeCount; node++) {
    // Seen from a box, left and right change places.
    const left = graph.kindOf(node) === BOX ? 1 : 0;
    let previous = NO_LINK;
    for (let turn = 0; turn < 8; turn++) {
      const link = graph.linksAt[4 * node + CLOCKWISE[turn & 3]];
      if (link === NO_LINK) continue;
      if (previous !== NO_LINK) nextSide[2 * previous + 1 - left] = 2 * link + left;
      previous = link;
    }
  }
  return nextSide;
}

/** Steps that add up to −1 round each cell and 0 round each box. Only the links of a spanning tree need one. */
function stepsOf(graph: LinkGraph): Uint8Array {
  const { linksAt, boxOf, nodeCount } = graph;
  const otherEnd = (link: number, node: number): number => (boxOf[link] === node ? link >> 2 : boxOf[link]);
  const order = new Int32Array(nodeCount);
  const linkToParent = new Int32Array(nodeCount).fill(NO_LINK);
  let count = 1;
  for (let index = 0; index < count; index++) {
    for (let corner = 0; corner < 4; corner++) {
      const link = linksAt[4 * order[index] + corner];
      const next = link === NO_LINK ? 0 : otherEnd(link, order[index]);
      if (next === 0 || linkToParent[next] !== NO_LINK) continue;
      linkToParent[next] = link;
      order[count++] = next;
    }
  }
  const steps = new Uint8Array(graph.linkCount);
  const owed = new Uint8Array(nodeCount).fill(2, 0, graph.cells.length);
  while (--count > 0) {
    const node = order[count];
    const parent = otherEnd(linkToParent[node], node);
    steps[linkToParent[node]] = owed[node];
    owed[parent] = (owed[parent] + 3 - owed[node]) % 3;
  }
  return steps;
}
