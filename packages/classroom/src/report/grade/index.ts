import { describeBoard } from '@tromino/core';
import { escapeMarkup } from '@tromino/render';
import { adviceOn, type Grade, messageOf, type Plan, printable } from '../../grade';
import { badge, page, paragraph } from './parts';
import { programPage } from './program-page';
import { planText, tally, WORDS } from './words';

export const INDEX_PAGE = 'index.html';
/** At four bytes each, these still fit any file system's 255. */
const NAME_CHARACTERS = 50;

/** Each page's file name and content: one for each program, then the class's. */
export function* reportPages(plan: Plan, grades: readonly Grade[]): Generator<[name: string, html: string]> {
  const names = pageNames(grades.map(({ file }) => file));
  for (const [index, grade] of grades.entries()) yield [names[index], programPage(plan, grade)];
  yield [INDEX_PAGE, classPage(plan, grades, names)];
}

/** The number keeps the names apart; the rest is as much of each path as tells it from the others. */
function pageNames(files: readonly string[]): string[] {
  const paths = files.map((file) => file.split(/[\\/]/));
  const shared = paths[0].findIndex((part, i) => paths.some((path) => path[i] !== part || i === path.length - 1));
  return paths.map((path, index) => {
    const words =
      path
        .slice(shared)
        .join('-')
        .match(/[\p{L}\p{N}_]+/gu) ?? [];
    const number = String(index + 1).padStart(String(files.length).length, '0');
    return `${[...[number, ...words].join('-')].slice(0, NAME_CHARACTERS).join('')}.html`;
  });
}

function classPage(plan: Plan, grades: readonly Grade[], names: readonly string[]): string {
  const { lang, boards } = plan;
  const rows = grades.map((grade, index) => {
    const { file, verdict, passed, firstFailure } = grade;
    const board = firstFailure && firstFailure.cause !== 'build' ? describeBoard(firstFailure.board)[lang] : '';
    const cells = [
      `<a href="${encodeURIComponent(names[index])}">${escapeMarkup(printable(file))}</a>`,
      badge(verdict, lang),
      `${passed}/${boards.length}<div class="bar" style="--part:${Math.round((100 * passed) / boards.length)}%"></div>`,
      board + paragraph(messageOf(grade), 'muted'),
    ];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  });
  const headings = [WORDS.program, WORDS.verdict, WORDS.boards, WORDS.failure].map((each) => `<th>${each[lang]}</th>`);
  const badges = tally(grades).map(([verdict, count]) => badge(verdict, lang, count));
  return page(WORDS.title[lang], lang, `<p>${planText(plan)[lang]}</p><p>${badges.join(' ')}</p>`, [
    paragraph(adviceOn(plan, grades)?.[lang], 'advice'),
    `<section class="list"><table><thead><tr>${headings.join('')}</tr></thead><tbody>\n${rows.join('\n')}\n</tbody></table></section>`,
  ]);
}
