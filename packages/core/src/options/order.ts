import { QUADRANT_NAMES } from '../model/geometry';
import { text } from '../model/language';
import { isOrderName, ORDER_NAMES } from '../model/order';
import { badValue, type Option, typed } from './option';

export const orderOption: Option<string> = {
  kind: 'value',
  read(value, name) {
    const parts = typed(value).split(/[\s,、]+/);
    const listsQuadrants = parts.length === 4 && QUADRANT_NAMES.every((quadrant) => parts.includes(quadrant));
    if (listsQuadrants || isOrderName(parts.join())) return parts.join();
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
