import { describeBoard } from '@tromino/core';
import type { CountOptions, CountReport } from '@tromino/core/count';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Job } from '../jobs/job';
import type { HolesSeen } from '../jobs/tasks';
import { formatHoles } from '../settings';
import type { Store } from '../store';
import { progressOf, type View } from './fields';

/** In threes, with a line free to break after each comma. */
const digitsOf = (count: bigint): TemplateResult[] =>
  count
    .toLocaleString('en')
    .split(/(?<=,)/)
    .map((group) => html`${group}<wbr />`);

/** Counts on request, and forgets an answer once its board is gone. */
export function createCount(store: Store): View {
  const { say } = store;
  const [tilings, holes] = [new Job('count', store.redraw), new Job('holes', store.redraw)];
  /** What each job's answer is to. */
  const asked = new Map<object, string>();

  function questionFor(job: object): CountOptions {
    const { settings, given, board, lang } = store;
    const shape = { size: settings.size, map: settings.map, base: given.base, timeout: given.timeout, lang };
    return job === holes || !board ? shape : { ...shape, hole: formatHoles(board.holes, board.base) };
  }

  function ask(job: typeof tilings | typeof holes): void {
    for (const other of [tilings, holes]) other.reset();
    asked.set(job, JSON.stringify(questionFor(job)));
    job.start(questionFor(job));
    store.redraw();
  }

  const figure = (count: bigint, what: string): TemplateResult =>
    html`<p class="figure"><strong>${digitsOf(count)}</strong> ${what}</p>`;

  const counted = ({ count, reason }: CountReport): TemplateResult =>
    html`${figure(count, say(count === 1n ? 'tiling' : 'tilings', '种铺法'))}
      <p class="hint">${reason ?? say('Rotations and reflections count as different.', '旋转或翻转后重合的铺法也分别计数。')}</p>`;

  const compared = ({ summary, total, picture }: HolesSeen): TemplateResult =>
    html`${total === undefined ? nothing : figure(total, say('tilings, over every hole', '种铺法（所有缺口位置之和）'))}
      ${picture ? html`<img src=${picture} alt=${summary} />` : html`<p>${summary}</p>`}`;

  return () => {
    for (const job of [tilings, holes]) if (asked.get(job) !== JSON.stringify(questionFor(job))) job.reset();
    const { board, lang } = store;
    const name = board ? describeBoard(board)[lang] : say('board', '棋盘');
    const isIdle = [tilings, holes].every(({ state }) => Object.keys(state).length === 0);
    return html`<section id="count" class="card tool" aria-labelledby="count-title">
      <div class="stack">
        <h2 id="count-title">${say('Count tilings', '数一数铺法')}</h2>
        <p class="lead">${say(`In how many ways can the ${name} be covered?`, `${name}一共有多少种铺法？`)}</p>
        <div class="row">
          <button class="first primary" @click=${() => ask(tilings)}>${say('Count', '计数')}</button>
          <button @click=${() => ask(holes)}>${say('Compare every hole', '比较所有缺口位置')}</button>
        </div>
      </div>
      <div class="answer">
        ${progressOf(tilings, store)}${progressOf(holes, store)}
        <div class="stack" role="status">
          ${tilings.state.result ? counted(tilings.state.result) : nothing}
          ${holes.state.result ? compared(holes.state.result) : nothing}
          ${isIdle ? html`<p class="hint">${say('The exact number appears here.', '精确的数目会显示在这里。')}</p>` : nothing}
        </div>
      </div>
    </section>`;
  };
}
