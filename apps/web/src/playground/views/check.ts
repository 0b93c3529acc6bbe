import type { CheckOptions, Verdict } from '@tromino/classroom';
import { JUDGE_NAMES, JUDGES, type JudgeName } from '@tromino/classroom/judges';
import { BOARD_OPTIONS, describeBoard, pick, type Text, text } from '@tromino/core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { valueIn } from '../../element/controls';
import { FAULTY_OUTPUT } from '../examples';
import { Job } from '../jobs/job';
import type { Checked } from '../jobs/tasks';
import { formatHoles } from '../settings';
import type { Store } from '../store';
import { type Choices, menu, progressOf, type View } from './fields';

const TYPING_PAUSE_MS = 250;
const FAULTS_LISTED = 6;

const SIGNS: Readonly<Record<Verdict, string>> = { valid: '✓', invalid: '✕', ambiguous: '?', unreadable: '?' };

const NOTHING_YET: Text = text(
  'The verdict and a picture of any faults appear here.',
  '结论和标出错误的图会显示在这里。',
);

/** Judges what is pasted, as it is typed. */
export function createCheck(store: Store): View {
  const { say } = store;
  const job = new Job('check', store.redraw);
  /** A file stays out of the text box, which a large one would freeze. */
  let output: string | File = '';
  let against: 'any' | 'board' | JudgeName = 'any';
  let input = '';
  let asked: unknown[] = [];
  let pause: number | undefined;
  /** It stays while the next is worked out, so that the page does not jump at each key. */
  let shown: Checked | undefined;

  const judge = (): JudgeName | undefined => JUDGE_NAMES.find((name) => name === against);

  function question(): CheckOptions {
    const { board, lang, settings, given } = store;
    const common = { lang, base: given.base };
    if (judge()) return { ...common, judge: judge(), input };
    if (against === 'any' || !board) return common;
    return { ...pick(settings, BOARD_OPTIONS), ...common, hole: formatHoles(board.holes, board.base) };
  }

  function keepUp(): void {
    const options = question();
    const now = [output, JSON.stringify(options)];
    if (now.every((part, index) => part === asked[index])) return;
    asked = now;
    clearTimeout(pause);
    if (typeof output === 'string' && !output.trim()) job.reset();
    else {
      pause = setTimeout(() => {
        job.start({ ...options, output });
        store.redraw();
      }, TYPING_PAUSE_MS);
    }
  }

  function take(given: string | File): void {
    output = given;
    store.redraw();
  }

  function open({ target }: Event): void {
    const picker = target as HTMLInputElement;
    take(picker.files?.[0] ?? output);
    // Otherwise the same file could not be opened again after its program is mended.
    picker.value = '';
  }

  function choose(value: string): void {
    const { board } = store;
    against = value as typeof against;
    const name = judge();
    input = name && board && JUDGES[name].accepts(board) ? JUDGES[name].inputFor(board) : '';
    store.redraw();
  }

  function tryExample(): void {
    against = 'any';
    take(FAULTY_OUTPUT);
  }

  function typeInput(event: Event): void {
    input = valueIn(event);
    store.redraw();
  }

  const inputField = (name: JudgeName): TemplateResult =>
    html`<div class="field">
      <label for="input">${say('Its input: ', '程序的输入：')}${JUDGES[name].reads[store.lang]}</label>
      <textarea id="input" rows="2" spellcheck="false" .value=${input} @input=${typeInput}></textarea>
    </div>`;

  return () => {
    keepUp();
    const [{ board, lang }, { result, isRunning, failure }, name] = [store, job.state, judge()];
    if (!isRunning) shown = result;
    const choices: Choices = [
      ['any', say('Whatever board it shows', '从输出中识别棋盘')],
      ['board', say('The board above', '上面的棋盘') + (board ? say(': ', '：') + describeBoard(board)[lang] : '')],
      ...JUDGE_NAMES.map((known) => [known, say(`Judge: ${known}`, `评测格式：${known}`)] as const),
    ];
    return html`<section id="check" class="card tool" aria-labelledby="check-title">
      <div class="stack">
        <h2 id="check-title">${say('Check my output', '检查我的输出')}</h2>
        <p class="lead">${say('Paste what your program printed. Any numbering will do.', '粘贴你的程序输出的棋盘，编号方式不限。')}</p>
        <textarea
          class="first"
          rows="10"
          wrap="off"
          spellcheck="false"
          aria-label=${say('Your output', '你的输出')}
          placeholder=${typeof output === 'string' ? '0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5' : say(`Checking the file ${output.name}`, `正在检查文件 ${output.name}`)}
          .value=${typeof output === 'string' ? output : ''}
          @input=${(event: Event) => take(valueIn(event))}
        ></textarea>
        <div class="row">
          <button @click=${tryExample}>${say('Try an example', '试试示例')}</button>
          <label class="button">${say('Open a file', '打开文件')}<input class="unseen" type="file" @change=${open} /></label>
        </div>
        ${menu('against', say('Check it against', '检查依据'), choices, against, choose)}${name ? inputField(name) : nothing}
      </div>
      <div class="answer">
        ${progressOf(job, store)}
        <div class="stack" role="status" aria-busy=${Boolean(isRunning)}>
          ${shown ? verdictOf(shown, store) : isRunning || failure ? nothing : html`<p class="hint">${NOTHING_YET[lang]}</p>`}
        </div>
      </div>
    </section>`;
  };
}

function verdictOf(report: Checked, { say }: Store): TemplateResult {
  const { verdict, summary, picture, faults, faultCount, hints, firstWrongCall, method, reading } = report;
  const listed = faults.slice(0, FAULTS_LISTED);
  const more = faultCount - listed.length;
  const notes = [...listed, ...hints, firstWrongCall, method].flatMap((note) => note?.message ?? []);
  if (more > 0) notes.splice(listed.length, 0, say(`… and ${more} more.`, `……另有 ${more} 处。`));
  return html`<p class="verdict ${verdict}"><span aria-hidden="true">${SIGNS[verdict]}</span>${summary}</p>
    ${picture ? html`<img src=${picture} alt=${say('Your board, with any faults marked', '你的棋盘，错误已标出')} />` : nothing}
    ${notes.length > 0 ? html`<ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
    ${reading ? html`<p class="hint">${reading.message}</p>` : nothing}`;
}
