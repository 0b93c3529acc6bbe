import { describeBoard, type Lang, type Text } from '@tromino/core';
import { escapeMarkup, renderSvg, svgOf } from '@tromino/render';
import { CHECK_MESSAGES, type CheckReport } from '../..';
import { type Grade, type Outcome, type Plan, printable } from '../../grade';
import { solveForJudge } from '../../judges';
import { checkScene } from '../check/scene';
import { badge, page, paragraph } from './parts';
import { planText, WORDS } from './words';

const FAULTS_LISTED = 8;
/** A right answer helps only while it can be compared cell by cell. */
const LARGEST_ANSWER = 32n;

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it finds
const TERMINAL_CODES = /\x1b\[[0-9;?]{0,40}[A-Za-z]|\r(?=\n)/g;

/** It names no other student and links to nothing, so it can be handed back as it is. */
export function programPage(plan: Plan, { file, verdict, passed, firstFailure, sample }: Grade): string {
  const { lang } = plan;
  const score = firstFailure ? WORDS.someRight(passed, firstFailure.verdict === 'ambiguous') : WORDS.allRight(passed);
  const header = `<p>${badge(verdict, lang)} ${firstFailure?.cause === 'build' ? '' : score[lang]}</p><p>${planText(plan)[lang]}</p>`;
  const outcome = firstFailure ?? sample;
  return page(printable(file), lang, header, outcome ? [findings(outcome, lang), transcript(plan, outcome)] : []);
}

function findings({ board, verdict, cause, message, report }: Outcome, lang: Lang): string {
  if (cause === 'build') return `<section><h2>${WORDS.build[lang]}</h2>${paragraph(message)}</section>`;
  const isPassed = verdict === 'passed';
  const heading = `${(isPassed ? WORDS.sample : WORDS.failure)[lang]}${lang === 'zh' ? '：' : ': '}${describeBoard(board)[lang]}`;
  const answer = !isPassed && board.rows <= LARGEST_ANSWER && board.cols <= LARGEST_ANSWER && solveForJudge(board);
  const figures = [
    report?.grid && figure(WORDS.printed[lang], svgOf(checkScene(uncaptioned(report)))),
    answer && figure(WORDS.expected[lang], renderSvg(answer, { axes: true })),
  ];
  return `<section><h2>${heading}</h2>
${cause !== 'output' || isPassed ? paragraph(message) : ''}${report && cause === 'output' ? explanation(report) : ''}
<div class="figures">${figures.filter(Boolean).join('')}</div>
${paragraph(report?.reading?.message, 'muted')}</section>`;
}

function explanation({ faults, faultCount, hints, firstWrongCall, method, lang }: CheckReport): string {
  const more = faultCount > FAULTS_LISTED ? [CHECK_MESSAGES.moreFaults(faultCount - FAULTS_LISTED)[lang]] : [];
  const listed = [...faults.slice(0, FAULTS_LISTED).map(({ message }) => message), ...more];
  const list = listed.map((message) => `<li>${escapeMarkup(message)}</li>`).join('');
  const remarks = [...hints, firstWrongCall, method].map((part) => paragraph(part?.message));
  return (list && `<ul>${list}</ul>`) + remarks.join('');
}

/** The page gives the words as text, so the picture keeps only its marks. */
const uncaptioned = (report: CheckReport): CheckReport => ({
  ...report,
  faults: [],
  hints: [],
  method: undefined,
  firstWrongCall: report.firstWrongCall && { ...report.firstWrongCall, message: '' },
});

const figure = (caption: string, svg: string): string => `<figure><figcaption>${caption}</figcaption>${svg}</figure>`;

function transcript(plan: Plan, { board, cause, run }: Outcome): string {
  const { lang } = plan;
  const block = (heading: Text, content: string): string =>
    `<h3>${heading[lang]}</h3><pre tabindex="0">\n${escapeMarkup(content.replace(TERMINAL_CODES, ''))}</pre>`;
  const stdin = cause === 'build' ? '' : plan.stdinFor(board);
  return `<section><h2>${WORDS.run[lang]}</h2>${[
    block(WORDS.command, run.command),
    stdin && block(WORDS.stdin, stdin),
    (run.stdout || cause !== 'build') && block(WORDS.stdout, run.stdout || WORDS.nothing[lang]),
    run.stderr && block(WORDS.stderr, run.stderr),
  ]
    .filter(Boolean)
    .join('\n')}</section>`;
}
