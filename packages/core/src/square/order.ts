import { QUADRANT_NAMES, type Quadrant } from '../geometry';
import { text } from '../language';
import { badValue, type Option, typed } from '../options/option';

export const ORDER_NAMES = ['recursive', 'queue', 'stack', 'columns'] as const;
export type OrderName = (typeof ORDER_NAMES)[number];

/** Every order places the same pieces; only the numbering differs. */
export interface Order {
  readonly name: string;
  readonly driver: 'recursion' | 'queue' | 'stack';
  /** The quadrants in the order that they are numbered. */
  readonly quadrants: readonly Quadrant[];
}

const NAMED: Record<OrderName, Omit<Order, 'name'>> = {
  recursive: { driver: 'recursion', quadrants: [0, 1, 2, 3] },
  queue: { driver: 'queue', quadrants: [0, 1, 2, 3] },
  stack: { driver: 'stack', quadrants: [3, 2, 1, 0] },
  columns: { driver: 'recursion', quadrants: [0, 2, 1, 3] },
};

/** Takes a name that `orderOption` has read. */
export function orderNamed(name: string): Order {
  if (Object.hasOwn(NAMED, name)) return { name, ...NAMED[name as OrderName] };
  const quadrants = name.split(',').map((part) => (QUADRANT_NAMES as readonly string[]).indexOf(part) as Quadrant);
  return { name, driver: 'recursion', quadrants };
}

export const orderOption: Option<string> = {
  kind: 'value',
  read(value, name) {
    const parts = typed(value).split(/[\s,、]+/);
    const listsQuadrants = parts.length === 4 && QUADRANT_NAMES.every((quadrant) => parts.includes(quadrant));
    if (listsQuadrants || Object.hasOwn(NAMED, parts.join())) return parts.join();
    throw badValue(
      name,
      value,
      text(
        `${ORDER_NAMES.join(', ')}, or all four quadrants as in tr,tl,bl,br`,
        ` ${ORDER_NAMES.join('、')}，或四个象限的排列，例如 tr,tl,bl,br`,
      ),
    );
  },
};
