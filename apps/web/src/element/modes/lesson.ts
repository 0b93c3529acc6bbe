import type { Order, SubBoard, Turn } from '@tromino/core';
import { html, type TemplateResult } from 'lit';
import type { Host } from './mode';

const LISTED = 6;
const POINTERS = '↖↗↙↘';

/** The front of the queue, the top of the stack, or the innermost calls. A queue can be too long to run through. */
export function nextPending(order: Order, pending: Iterable<SubBoard>): SubBoard[] {
  const boards: SubBoard[] = [];
  for (const board of order.driver === 'recursion' ? [...pending].reverse() : pending) {
    if (boards.push(board) === LISTED) break;
  }
  return boards;
}

/** The algorithm, with the line that has just run marked. `side` is absent before the first piece. */
export function pseudocode(order: Order, side: bigint | undefined, say: Host['say']): TemplateResult {
  const { driver } = order;
  const quadrants = order.quadrants.map((quadrant) => POINTERS[quadrant]);
  const fill = say('if 2×2: fill it', '若为 2×2：直接填满');
  const centre = say('else: cover the centre', '否则：在中心放一块');
  const lines =
    driver === 'recursion'
      ? ['tile(board):', `  ${fill}`, `  ${centre}`, `    for q in ${quadrants.join(' ')}:`, '      tile(q)']
      : [
          `${driver} = [board]`,
          say(`while ${driver} is not empty:`, `当 ${driver} 非空：`),
          driver === 'queue' ? say('  take from the front', '  取出队首') : say('  pop the top', '  弹出栈顶'),
          `  ${fill}`,
          `  ${centre}`,
          `    ${driver === 'queue' ? say('enqueue', '入队') : say('push', '入栈')} ${(driver === 'queue' ? quadrants : quadrants.reverse()).join(' ')}`,
        ];
  const current = side ? lines.indexOf(`  ${side > 2n ? centre : fill}`) : 0;
  return html`<ol class="code">${lines.map((line, index) => html`<li aria-current=${index === current}>${line}</li>`)}</ol>`;
}

export function pendingList(
  order: Order,
  { pending, pendingCount }: Pick<Turn, 'pending' | 'pendingCount'>,
  label: (board: SubBoard) => unknown,
  say: Host['say'],
): TemplateResult {
  const title = {
    recursion: say('Call stack', '调用栈'),
    queue: say('Queue, front first', '队列（队首在上）'),
    stack: say('Stack, top first', '栈（栈顶在上）'),
  }[order.driver];
  const boards = nextPending(order, pending);
  return html`<div>
    <div class="title">${title}<span>${pendingCount}</span></div>
    <ol class="pending">
      ${boards.map((board, index) => html`<li aria-current=${index === 0 && order.driver === 'recursion'}>${label(board)}</li>`)}
      ${pendingCount > LISTED ? html`<li class="more">⋯</li>` : ''}
    </ol>
  </div>`;
}
