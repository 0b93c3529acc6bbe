import type { Budget } from '../../model/budget';
import { type Field, MATE_WAYS, REACHING, SIDES, topWay } from './field';

/** The check gives up past this many sums, or when a sum no longer fits in a number. */
const MOST_SUMS = 2 ** 15;
const MOST_OPEN_ROOMS = 30;

interface Room {
  area: number;
  doorsLeft: number;
  /** The place value of its remainder in a sum; 0 until its first door. */
  place: number;
}

/**
 * Doors that cannot be shared out so that every room's area is a multiple of 3. This sees rings of rooms, which have
 * no cut cell. A sum holds, in base 3, the cells given so far to each room that has doors still to come.
 */
export function unsharableDoors(field: Field, budget: Budget): number[] | undefined {
  const places = Array.from({ length: MOST_OPEN_ROOMS }, (_, digit) => 3 ** digit);
  const shared: number[] = [];
  const digitOf = (sum: number, room: Room): number => Math.floor(sum / room.place) % 3;
  let [sums, work] = [[0], 0];
  for (const [door, rooms] of doorsOf(field, budget)) {
    for (const room of rooms) room.place ||= places.pop() ?? 0;
    work += sums.length;
    if (work > MOST_SUMS || rooms.some((room) => room.place === 0)) return undefined;
    budget.check();
    sums = rooms.flatMap((room) => sums.map((sum) => sum + (digitOf(sum, room) === 2 ? -2 : 1) * room.place));
    for (const room of rooms) {
      if (--room.doorsLeft > 0) continue;
      sums = sums.filter((sum) => (digitOf(sum, room) + room.area) % 3 === 0);
      sums = sums.map((sum) => sum - digitOf(sum, room) * room.place);
      places.push(room.place);
    }
    sums = [...new Set(sums)];
    if (rooms.some((room) => room !== rooms[0])) shared.push(door);
    if (sums.length === 0) return shared.reverse();
  }
  return undefined;
}

/** A door is a cell whose ways fall into groups with no other cell in common. Each group lies in one room. */
function doorsOf({ ways, toMate, size }: Field, budget: Budget): Map<number, Room[]> {
  const doors = new Map<number, Room[]>();
  const unvisited = ways.slice();
  let visits = 0;
  for (let start = 0; start < size; start++) {
    while (unvisited[start] !== 0) {
      const room: Room = { area: 0, doorsLeft: 0, place: 0 };
      for (const stack = [16 * start + topWay(unvisited[start])]; stack.length > 0; ) {
        const next = stack.pop() as number;
        const cell = next >> 4;
        if (!(unvisited[cell] & (1 << (next & 15)))) continue;
        if ((++visits & 0xfff) === 0) budget.check();
        const group = groupOf(next & 15, ways[cell]);
        unvisited[cell] &= ~group;
        if (group === ways[cell]) room.area++;
        else {
          room.doorsLeft++;
          doors.set(cell, [...(doors.get(cell) ?? []), room]);
        }
        for (let mate = 0; mate < 32; mate++) {
          const isNew = group & (1 << (mate >> 1)) && unvisited[cell + toMate[mate]] & (1 << MATE_WAYS[mate]);
          if (isNew) stack.push(16 * (cell + toMate[mate]) + MATE_WAYS[mate]);
        }
      }
    }
  }
  return doors;
}

function groupOf(way: number, ways: number): number {
  let group = 1 << way;
  for (let before = 0; group !== before; ) {
    before = group;
    for (const side of SIDES) if (group & REACHING[side]) group |= ways & REACHING[side];
  }
  return group;
}
