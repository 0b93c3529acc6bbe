import { type Outline, type Shape, trace } from '../../scene/outline';
import { round } from '../../scene/scene';

/** A shape as relative commands, with the points where they start and end. */
interface Spelling {
  readonly commands: string;
  readonly startX: number;
  readonly startY: number;
  readonly endX: number;
  readonly endY: number;
}

/** Every picture has the same few shapes of piece. */
const spellings = /* @__PURE__ */ new WeakMap<Shape, Spelling>();

/** The `d` of an SVG path. Every move is relative, so the text repeats and compresses well. */
export function pathData(outlines: readonly Outline[]): string {
  let data = '';
  let x = 0;
  let y = 0;
  for (const outline of outlines) {
    let spelling = spellings.get(outline.shape);
    if (!spelling) {
      spelling = spell(outline.shape);
      spellings.set(outline.shape, spelling);
    }
    const across = round(outline.x + spelling.startX - x);
    const down = round(outline.y + spelling.startY - y);
    data += `m${across} ${down}${spelling.commands}`;
    // Following the rounded moves keeps their errors from adding up.
    x += across + spelling.endX - spelling.startX;
    y += down + spelling.endY - spelling.startY;
  }
  return data;
}

function spell(shape: Shape): Spelling {
  const spelling = { commands: '', startX: 0, startY: 0, endX: 0, endY: 0 };
  const reach = (x: number, y: number): [across: number, down: number] => [
    round(x - spelling.endX),
    round(y - spelling.endY),
  ];
  const advance = (command: string, across: number, down: number): void => {
    spelling.commands += command;
    spelling.endX += across;
    spelling.endY += down;
  };
  trace(
    { x: 0, y: 0, shape },
    {
      moveTo(x, y) {
        spelling.startX = x;
        spelling.startY = y;
        advance('', x, y);
      },
      lineTo(x, y) {
        const [across, down] = reach(x, y);
        if (down === 0) advance(`h${across}`, across, down);
        else advance(across === 0 ? `v${down}` : `l${across} ${down}`, across, down);
      },
      quadraticCurveTo(cornerX, cornerY, x, y) {
        const end = reach(x, y);
        advance(`q${reach(cornerX, cornerY).join(' ')} ${end.join(' ')}`, ...end);
      },
      closePath: () => advance('z', spelling.startX - spelling.endX, spelling.startY - spelling.endY),
    },
  );
  return spelling;
}
