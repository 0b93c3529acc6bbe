import { describeBoard, sentences, text } from '@tromino/core';
import { escapeMarkup, PAGE_END, pageStart } from '@tromino/render';
import type { Exercise } from '../../worksheet';
import { answerFigure, questionFigure, shapesFigure } from './figures';
import { HEADINGS, instructions, mistakeAnswer, orderOf, orderRule, sheetName, WORDS } from './words';

/* A page's content is at most 180 mm by 245 mm, which A4 and Letter both hold inside these margins. */
const STYLES = `
@page { margin: 15mm; }
body { margin: 0; color: #000; font: 11pt/1.45 system-ui, sans-serif; }
section { max-width: 180mm; margin: auto; break-inside: avoid; }
section + section { break-before: page; }
header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 1.5pt solid; }
h1 { margin: 0 0 1.5mm; font-size: 19pt; line-height: 1.25; overflow-wrap: anywhere; }
header > :last-child { flex: none; margin-left: 6mm; }
h2 { margin: 6mm 0 -3mm; font-size: 13pt; }
p { margin: 4mm 0; }
.row { display: flex; align-items: center; gap: 4mm; }
.blanks { display: flex; gap: 3mm; margin: 8mm 0 5mm; }
.blanks i { flex: 1; border-bottom: 0.6pt solid; }
.blanks i:first-of-type { flex: 1.5; }
figure { margin: 0; }
figure svg { display: block; width: 100%; height: auto; max-height: 165mm; }
.sheet { display: flex; flex-direction: column; height: 245mm; }
.sheet figure { display: flex; flex-direction: column; min-height: 0; margin-top: 4mm; }
.sheet figure svg { min-height: 0; }
.sheet p { margin-bottom: 0; }
.answers { display: grid; gap: 3mm 8mm; }
.small { grid-template-columns: 1fr 1fr; }
.small svg { max-height: 80mm; }
.key p, figcaption { font-size: 9.5pt; }
figcaption { text-align: center; }
@media screen {
  body { background: #e8eaee; }
  section { min-height: 245mm; margin: 8mm auto; padding: 15mm; background: #fff; box-shadow: 0 1px 4px #0003; }
}
`;

/** Answers up to this side are legible at four to a page. */
const SMALL_SIDE = 16n;

/** A printable page for each exercise, in parts. It holds no answer and no seed. */
export function* sheetsOf(exercises: readonly Exercise[], title?: string): Generator<string> {
  const { lang } = exercises[0].tiling.board;
  const shapes = `<p class="row">${WORDS.shapes[lang]}${shapesFigure(WORDS.shapes[lang])}</p>`;
  const blanks = [WORDS.name, WORDS.class, WORDS.studentNumber, WORDS.date].map((label) => `${label[lang]}<i></i>`);
  yield pageStart(title || WORDS.sheets[lang], lang, STYLES);
  for (const [index, exercise] of exercises.entries()) {
    const { task } = exercise;
    yield `<section class="sheet">
<header><h1>${escapeMarkup(title || HEADINGS[task][lang])}</h1><b>${sheetName(index + 1)[lang]}</b></header>
<p class="blanks">${blanks.join('')}</p>
${title ? `<h2>${HEADINGS[task][lang]}</h2>` : ''}
<p>${instructions(exercise)[lang]}</p>
${task === 'tile' || task === 'puzzle' ? shapes : ''}
<figure>${questionFigure(exercise)}</figure>
${task === 'mistake' ? `<p class="blanks">${WORDS.answer[lang]}<i></i></p>` : ''}
</section>
`;
  }
  yield PAGE_END;
}

/** The answers, under the numbers of their sheets. */
export function* keyOf(exercises: readonly Exercise[], seed: number, title?: string): Generator<string> {
  const [{ task, tiling }] = exercises;
  const { lang, rows, cols } = tiling.board;
  const order = orderOf(tiling);
  const note = sentences(task === 'tile' && WORDS.others, task === 'number' && order && orderRule(order));
  const perPage = rows <= SMALL_SIDE && cols <= SMALL_SIDE ? 4 : 1;
  yield pageStart(`${title || WORDS.sheets[lang]}: ${WORDS.key[lang]}`, lang, STYLES);
  for (let start = 0; start < exercises.length; start += perPage) {
    const figures = exercises.slice(start, start + perPage).map((exercise, index) => {
      const about = mistakeAnswer(exercise) ?? describeBoard(exercise.tiling.board);
      const caption = `<b>${sheetName(start + index + 1)[lang]}</b><br>${about[lang]}`;
      return `<figure>${answerFigure(exercise)}<figcaption>${caption}</figcaption></figure>\n`;
    });
    yield `<section class="key">
<header><h1>${escapeMarkup(title || HEADINGS[task][lang])}</h1><span><b>${WORDS.key[lang]}</b> · ${text('seed', '种子')[lang]} ${seed}</span></header>
<p>${note[lang]}</p>
<div class="answers${perPage > 1 ? ' small' : ''}">
${figures.join('')}</div>
</section>
`;
  }
  yield PAGE_END;
}
