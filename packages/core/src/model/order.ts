import { QUADRANT_NAMES, type Quadrant } from './geometry';
import { type Text, text } from './language';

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

export const isOrderName = (name: string): name is OrderName => Object.hasOwn(NAMED, name);

/** Takes a name that `orderOption` has read. */
export function orderNamed(name: string): Order {
  if (isOrderName(name)) return { name, ...NAMED[name] };
  const quadrants = name.split(',').map((part) => (QUADRANT_NAMES as readonly string[]).indexOf(part) as Quadrant);
  return { name, driver: 'recursion', quadrants };
}

const CHINESE_ORDERS: Record<OrderName, string> = {
  recursive: '递归',
  queue: '队列',
  stack: '栈',
  columns: '按列递归',
};
const CHINESE_QUADRANTS = ['左上', '右上', '左下', '右下'];

/** An order as a sentence or caption names it: `queue` and `队列`. */
export function describeOrder({ name, quadrants }: Order): Text {
  const listed = quadrants.map((quadrant) => CHINESE_QUADRANTS[quadrant]).join('、');
  return text(name, isOrderName(name) ? CHINESE_ORDERS[name] : listed);
}
