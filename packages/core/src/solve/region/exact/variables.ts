import { type LinkGraph, NO_LINK } from './links';

export const NO_VARIABLE = -1;

/**
 * The yes-or-no questions of a search. In a whole box each link is a variable. A box that lacks a cell has room for
 * just one piece, so its three links are one variable, and the box itself needs no rule.
 *
 * A slot is `4 * node + corner`, so the slots of cells are their links.
 */
export class Variables {
  readonly count: number;
  /** By slot, its variable or `NO_VARIABLE`. */
  readonly at: Int32Array;
  /** Three slots for each variable: three cells; or a cell, a box and `noSlot`. */
  readonly slots: Int32Array;
  /** A slot past those of the last node. */
  readonly noSlot: number;
  readonly wholeBoxes: number[] = [];

  constructor({ cells, nodeCount, linkCount, linksAt }: LinkGraph) {
    this.noSlot = 4 * nodeCount;
    this.at = new Int32Array(this.noSlot).fill(NO_VARIABLE);
    this.slots = new Int32Array(3 * linkCount);
    let used = 0;
    const add = (slot: number): void => {
      if (slot !== this.noSlot) this.at[slot] = Math.floor(used / 3);
      this.slots[used++] = slot;
    };
    for (let box = cells.length; box < nodeCount; box++) {
      const first = 4 * box;
      const isWhole = Math.min(linksAt[first], linksAt[first + 1], linksAt[first + 2], linksAt[first + 3]) !== NO_LINK;
      if (isWhole) this.wholeBoxes.push(box);
      for (let slot = first; slot < first + 4; slot++) {
        if (linksAt[slot] !== NO_LINK) add(linksAt[slot]);
        if (!isWhole) continue;
        add(slot);
        add(this.noSlot);
      }
    }
    this.count = used / 3;
  }
}
