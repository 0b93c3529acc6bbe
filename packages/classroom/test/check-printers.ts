/*
 * Ways in which students' programs print a board. Each takes rows of piece numbers, with 0 on the hole and on
 * any cell that the program missed, and what the program was asked. They were written by a model, after the
 * habits of C, C++, Java, Python and JavaScript.
 */
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { inspect } from 'node:util';

const cells = (rows, show) => rows.map((row, r) => row.map((number, c) => show(number, r, c)));
const marked = (rows, mark) => cells(rows, (number) => number || mark);
const lines = (rows, show) => `${rows.map(show).join('\n')}\n`;
const joined = (rows, between) => lines(rows, (row) => row.join(between));
const trailing = (rows, after) => lines(rows, (row) => row.map((cell) => cell + after).join(''));
const right = (rows, width) =>
  joined(
    cells(rows, (cell) => String(cell).padStart(width)),
    '',
  );
const left = (rows, width) =>
  joined(
    cells(rows, (cell) => String(cell).padEnd(width)),
    '',
  );
const widest = (rows) => Math.max(...rows.flat().map((cell) => String(cell).length));
const aligned = (rows, more = 0) => cells(rows, (cell) => String(cell).padStart(widest(rows) + more));
const count = (rows) => Math.max(...rows.flat());
const range = (length, from = 0) => Array.from({ length }, (_, i) => from + i);
const upTo = (rows, step) => cells(rows, (number) => (number <= step ? number : 0));
const lastSteps = (rows) => range(count(rows), 1).slice(-6);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)).replaceAll(' ', '\u3000');
const python = (value) => JSON.stringify(value).replaceAll(',', ', ').replaceAll('"', "'").replaceAll('null', 'None');
const cellsOf = (rows, number, base = 0) =>
  rows.flatMap((row, r) => row.flatMap((each, c) => (each === number ? [[r + base, c + base]] : [])));
const pieces = (rows, base = 0) =>
  range(count(rows), 1)
    .map((number) => cellsOf(rows, number, base))
    .filter((piece) => piece.length > 0);

/** Labels from a short list, different for pieces that touch. */
function coloured(rows, names, mark) {
  const tones = new Map([[0, -1]]);
  for (const piece of pieces(rows)) {
    const near = piece
      .flatMap(([r, c]) => [rows[r - 1]?.[c], rows[r + 1]?.[c], rows[r][c - 1], rows[r][c + 1]])
      .map((each) => tones.get(each));
    tones.set(
      rows[piece[0][0]][piece[0][1]],
      range(9).find((tone) => !near.includes(tone)),
    );
  }
  return cells(rows, (number) => (number ? names[tones.get(number)] : mark));
}

function bordered(rows, [corner, dash, bar], between = true) {
  const padded = aligned(rows, 1);
  const rule = `${corner}${padded[0].map((cell) => dash.repeat(cell.length + 1)).join(corner)}${corner}\n`;
  return rule + padded.map((row) => `${bar}${row.join(` ${bar}`)} ${bar}\n`).join(between ? rule : '') + rule;
}

function walls(rows, label) {
  const at = (r, c) => rows[r]?.[c];
  const edge = (r) => `+${rows[0].map((_, c) => (at(r - 1, c) === at(r, c) ? '   ' : '---')).join('+')}+\n`;
  return (
    rows
      .map(
        (row, r) =>
          `${edge(r)}${row.map((n, c) => (at(r, c - 1) === n ? ' ' : '|') + label(n).padStart(3)).join('')}|\n`,
      )
      .join('') + edge(rows.length)
  );
}

function wrapped(row, width, indent) {
  const perLine = Math.floor(width / (row[0].length + 1));
  return range(Math.ceil(row.length / perLine))
    .map((i) => row.slice(i * perLine, (i + 1) * perLine).join(' '))
    .join(`\n${indent}`);
}

function consoleTable(rows) {
  let printed = '';
  new Console(
    new Writable({
      write: (chunk, _, done) => {
        printed += chunk;
        done();
      },
    }),
  ).table(rows);
  return printed;
}

const withAxes = (rows, base, corner = '') => [
  [corner, ...range(rows[0].length, base)],
  ...rows.map((row, r) => [r + base, ...row]),
];

export const GRIDS = {
  spaces: (rows) => joined(rows, ' '),
  'trailing spaces, hole -1': (rows) => trailing(marked(rows, -1), ' '),
  'trailing tabs, CRLF': (rows) => trailing(rows, '\t').replaceAll('\n', '\r\n'),
  'old Mac line ends': (rows) => joined(rows, ' ').replaceAll('\n', '\r'),
  'CR CR LF': (rows) => joined(rows, ' ').replaceAll('\n', '\r\r\n'),
  'no last line break': (rows) => joined(rows, ' ').trimEnd(),
  '%4d': (rows) => right(rows, 4),
  '%-5d': (rows) => left(rows, 5),
  'tight columns, right': (rows) => right(marked(rows, -1), Math.max(2, widest(rows))),
  'tight columns, left': (rows) => left(rows, Math.max(2, widest(rows))),
  'tight columns, trimmed': (rows) => left(marked(rows, '*'), Math.max(2, widest(rows))).replace(/ +$/gm, ''),
  '%03d with no space': (rows) =>
    joined(
      cells(rows, (n) => String(n).padStart(3, '0')),
      '',
    ),
  '%02d': (rows) =>
    joined(
      cells(rows, (n) => String(n).padStart(2, '0')),
      ' ',
    ),
  '%.1f': (rows) =>
    joined(
      cells(rows, (n) => n.toFixed(1)),
      ' ',
    ),
  savetxt: (rows) =>
    joined(
      cells(rows, (n) => n.toExponential(18).replace('e+', 'e+0')),
      ' ',
    ),
  hexadecimal: (rows) =>
    joined(
      cells(rows, (n) => (n ? n.toString(16) : '#')),
      ' ',
    ),
  'negative numbers': (rows) =>
    right(
      cells(rows, (n) => -n),
      5,
    ),
  'from 100, hole 0': (rows) =>
    joined(
      cells(rows, (n) => n && n + 99),
      ' ',
    ),
  'hole 9999': (rows) => joined(marked(rows, 9999), '\t'),
  ...Object.fromEntries(
    [
      '*',
      '#',
      'X',
      'x',
      '@',
      '-',
      '--',
      '+',
      '.',
      '?',
      '##',
      '***',
      '[X]',
      '■',
      '█',
      '×',
      '⬛',
      '🕳️',
      '黑',
      '缺口',
      'None',
      'null',
      'HOLE',
      'nan',
      'B',
      '\0',
    ].map((mark) => [`hole ${JSON.stringify(mark)}`, (rows) => joined(aligned(marked(rows, mark)), ' ')]),
  ),
  'blank hole, %4d': (rows) => right(marked(rows, ''), 4),
  'blank hole, %-4d': (rows) => left(marked(rows, ''), 4),
  'blank hole, %-4d, trimmed': (rows) => left(marked(rows, ''), 4).replace(/ +$/gm, ''),
  'blank hole, spaces': (rows) => joined(marked(rows, ' '), ' '),
  'blank hole, tabs': (rows) => trailing(marked(rows, ''), '\t'),
  'blank hole, commas': (rows) => joined(marked(rows, ''), ','),
  'blank hole, bordered': (rows) => bordered(marked(rows, ''), '+-|'),
  'blank hole, in brackets': (rows) =>
    joined(
      cells(aligned(marked(rows, '')), (cell) => `[${cell}]`),
      '',
    ),
  'blank hole, Python strings': (rows) =>
    lines(
      cells(rows, (n) => String(n || ' ')),
      python,
    ),
  'blank hole, with axes': (rows) => right(withAxes(marked(rows, ''), 0), 4),
  'trailing commas': (rows) => trailing(rows, ', '),
  'quoted CSV': (rows) =>
    joined(
      cells(rows, (n) => `"${n}"`),
      ',',
    ),
  'Chinese commas': (rows) => joined(rows, '，'),
  'Chinese list marks': (rows) =>
    joined(
      cells(rows, (n) => `【${n}】`),
      '、',
    ),
  'full-width digits': (rows) => fullWidth(joined(rows, ' ')),
  bordered: (rows) => bordered(rows, '+-|'),
  'box drawing': (rows) => bordered(marked(rows, 'X'), '┼─│'),
  'double frame': (rows) => bordered(rows, '╬═║', false),
  'frame of stars': (rows) =>
    `${'*'.repeat(40)}\n${lines(aligned(rows), (row) => `* ${row.join(' ')} *`)}${'*'.repeat(40)}\n`,
  Markdown: (rows) =>
    lines(
      withAxes(rows, 1, 'row').toSpliced(1, 0, range(rows.length + 1).fill('---')),
      (row) => `| ${row.join(' | ')} |`,
    ),
  LaTeX: (rows) => lines(rows, (row) => `${row.join(' & ')} \\\\`),
  HTML: (rows) => `<table>\n${lines(rows, (row) => `<tr><td>${row.join('</td><td>')}</td></tr>`)}</table>\n`,
  'frame of hashes': (rows) =>
    joined(
      [rows[0].map(() => '#'), ...rows, rows[0].map(() => '#')].map((row) => ['#', ...row, '#']),
      ' ',
    ),
  exponents: (rows) =>
    joined(
      cells(rows, (n) => `${n}E+00`),
      ',',
    ),
  'words touching the last cell': (rows) => `${joined(rows, ' ').trimEnd()}done\n`,
  'walls with numbers': (rows) => walls(rows, (n) => String(n || 'X')),
  'walls alone': (rows) => walls(rows, (n) => (n ? '' : ' X ')),
  'quadrants apart': (rows) =>
    lines(
      aligned(rows),
      (row, r) => (r === rows.length / 2 ? '\n' : '') + row.toSpliced(row.length / 2, 0, ' ').join(' '),
    ),
  'quadrants ruled': (rows) =>
    lines(
      aligned(rows),
      (row, r) => (r === rows.length / 2 ? '----+----\n' : '') + row.toSpliced(row.length / 2, 0, '|').join(' '),
    ),
  'empty line after each row': (rows) => right(rows, 5).replaceAll('\n', '\n\n'),
  'axes from 1': (rows) => right(withAxes(rows, 1), 4),
  'axes with a corner': (rows) => joined(withAxes(rows, 0, 'r\\c'), '\t'),
  'column numbers only': (rows) => right([range(rows.length, 1), ...rows], 4).replace('\n', '\n--------\n'),
  'chess axes': (rows) =>
    right(
      [...rows.map((row, r) => [rows.length - r, ...row]), ['', ...rows.map((_, c) => String.fromCharCode(97 + c))]],
      4,
    ),
  'Row n:': (rows) => lines(rows, (row, r) => `Row ${r}: ${row.join(' ')}`),
  第n行: (rows) => lines(rows, (row, r) => `第${r + 1}行：${row.join(' ')}`),
  logger: (rows) => lines(rows, (row, r) => `2024-03-01 10:15:0${r >> 3},${100 + 3 * r} INFO ${python(row)}`),
  pandas: (rows) => joined(aligned(withAxes(marked(rows, -1), 0)), '  '),
  'Python rows with None': (rows) => lines(marked(rows, null), python),
  'Python nested list': (rows) => `board = ${python(rows)}\n`,
  pprint: (rows) => `[${rows.map(python).join(',\n ')}]\n`,
  'NumPy scalars': (rows) => lines(rows, (row) => `[${row.map((n) => `np.int64(${n})`).join(', ')}]`),
  'NumPy, wrapped': (rows) =>
    `[${cells(aligned(rows), (n) => `${n}.`)
      .map((row) => `[${wrapped(row, 44, '  ')}]`)
      .join('\n ')}]\n`,
  'NumPy repr': (rows) =>
    `array([${aligned(rows)
      .map((row) => `[${row.join(', ')}]`)
      .join(',\n       ')}], dtype=int32)\n`,
  'C initialiser': (rows) =>
    `int board[${rows.length}][${rows.length}] = {\n${lines(rows, (row) => `  {${row.join(', ')}},`)}};\n`,
  'indented JSON': (rows, { hole }) => JSON.stringify({ size: rows.length, board: rows, hole }, null, 2),
  'console.log': (rows) => `${inspect(rows)}\n`,
  'console.log in colour': (rows) => lines(rows, (row) => inspect(row, { colors: true })),
  'console.log of typed rows': (rows) => `${inspect(rows.map((row) => Int32Array.from(row)))}\n`,
  'console.log of sparse rows': (rows) =>
    `${inspect(rows.map((row) => row.reduce((all, n, c) => Object.assign(all, n ? { [c]: n } : {}), Array(row.length))))}\n`,
  'console.table': consoleTable,
  'all on one line': (rows) => `${rows.flat().join(' ')}\n`,
  'one cell a line': (rows) => `${rows.flat().join('\n')}\n`,
  'names such as T7': (rows) =>
    joined(
      cells(rows, (n) => (n ? `T${n}` : 'X')),
      '\t',
    ),
  'names such as #7': (rows) =>
    joined(
      cells(rows, (n) => (n ? `#${n}` : '--')),
      ' ',
    ),
  letters: (rows) => joined(coloured(rows, 'ABCDEFGH', '*'), ' '),
  'letters, no spaces': (rows) => joined(coloured(rows, 'abcdefgh', '#'), ''),
  'letters, no spaces, blank hole': (rows) => joined(coloured(rows, 'ABCDEFGH', ' '), ''),
  'digits, no spaces': (rows) => joined(coloured(rows, '12345678', '0'), ''),
  symbols: (rows) => joined(coloured(rows, '#@%&$*+=', 'O'), ' '),
  'colour names': (rows) =>
    joined(coloured(rows, ['red', 'green', 'blue', 'pink', 'gold', 'grey', 'teal', 'plum'], 'black'), ' '),
  'Chinese colours': (rows) => joined(coloured(rows, '红绿蓝黄紫橙青白', '黑'), ''),
  emoji: (rows) => joined(coloured(rows, [...'🟥🟩🟦🟨🟪🟧🟫⬜'], '⬛'), ''),
  'colour alone': (rows) =>
    joined(
      cells(coloured(rows, range(8, 1), 0), (tone) => `\x1b[48;5;${tone}m  \x1b[0m`),
      '',
    ),
  'on colour': (rows) =>
    joined(
      cells(aligned(rows, 1), (n) => `\x1b[4${n % 7}m${n} \x1b[0m`),
      '',
    ),
  'after every step': (rows) =>
    lastSteps(rows)
      .map((step) => joined(upTo(rows, step), ' '))
      .join('\n'),
  'after every step, no gap': (rows) =>
    lastSteps(rows)
      .map((step) => right(upTo(rows, step), 4))
      .join(''),
  'after every step, titled': (rows) =>
    lastSteps(rows)
      .map((step) => `After placing tile ${step}\n${joined(marked(upTo(rows, step), '.'), ' ')}`)
      .join(''),
  'after every step, Step n': (rows) =>
    lastSteps(rows)
      .map((step) => `Step ${step}:\n${trailing(upTo(rows, step), '\t')}`)
      .join(''),
  'after every step, ruled': (rows) =>
    lastSteps(rows)
      .map((step) => `${right(upTo(rows, step), 4)}==========\n`)
      .join(''),
  'after every step, cleared': (rows) =>
    lastSteps(rows)
      .map((step) => `\x1b[2J\x1b[H第${step}步\n${right(upTo(rows, step), 4)}`)
      .join(''),
  'after its moves': (rows) =>
    lines(pieces(rows), (piece, i) => `tile ${i + 1}: ${piece.map((cell) => `(${cell})`).join(' ')}`) + right(rows, 4),
  'before its moves': (rows) => right(rows, 4) + lines(pieces(rows), (piece) => piece.flat().join(' ')),
};

/** What programs print round a board. */
export const SURROUNDINGS = {
  nothing: (board) => board,
  'English prompts': (board) =>
    `Enter the size of the board (2^k): Enter the row and column of the missing square: ${board}`,
  'Chinese prompts': (board) => `请输入棋盘的规模k（1~10）：请输入特殊方格的行号和列号（从0开始）：${board}`,
  'a prompt with no colon': (board) => `请输入特殊方格的位置${board}`,
  'an undecodable prompt': (board) => `\ufffd\ufffd\ufffd\ufffd\u0221\ufffd\ufffdk\ufffd\ufffd${board}`,
  'short prompts': (board) => `n = x = y = ${board}`,
  'echoed input': (board, { side, hole }) => `${side}\n${hole.join(' ')}\n${board}`,
  'input echoed on one line': (board, { side, hole }) => `${Math.log2(side)} ${hole.join(' ')}\n${board}`,
  'a session': (board, { side, hole }) =>
    `C:\\Users\\li>a.exe\n请输入边长：${side}\n请输入行号：${hole[0]}\n请输入列号：${hole[1]}\n${board}\n--------------------------------\nProcess exited after 3.214 seconds with return value 0\n请按任意键继续. . .`,
  'a title and timing': (board, { side, hole }) =>
    `=== Board ${side} x ${side}, hole (${hole.join(', ')}) ===\n${board}\nTime: 0 ms\nTiles: ${(side * side - 1) / 3}\n`,
  'a count': (board, { side }) => `${board.replace(/\n?$/, '\n')}${(side * side - 1) / 3}\n`,
  'a trailer of words': (board) =>
    `Result:\n${board.replace(/\n?$/, '\n')}tiles 1\nThe board is covered\nPress any key to continue . . .\n`,
  'a trace of calls': (board, { side, hole }) =>
    `${lines(range(5), (i) => `cover(${i & 2}, ${i & 1}, ${hole.join(', ')}, ${side >> (i > 0)})`)}${board}`,
  'a menu': (board) => `1. solve\n2. about\n0. quit\n> \n${board}\n1. solve\n2. about\n0. quit\n> `,
  'the empty board first': (board, { side, hole }) =>
    `初始棋盘：\n${right(
      range(side).map((r) => range(side).map((c) => -(r === hole[0] && c === hole[1]))),
      3,
    )}覆盖结果：\n${board}`,
  'an error after it': (board) =>
    `${board}\nEnter size: Traceback (most recent call last):\n  File "main.py", line 31, in <module>\n    n = int(input("Enter size: "))\nEOFError: EOF when reading a line\n`,
};

function elbowOf(piece) {
  const elbow = piece.find(([r, c]) => piece.every(([row, col]) => row === r || col === c)) ?? piece[0];
  const [isDown, isRight] = [0, 1].map((axis) => piece.some((cell) => cell[axis] > elbow[axis]));
  return [...elbow, 1 + 2 * isDown + isRight];
}

export const LISTS = {
  'six numbers': (rows) => lines(pieces(rows), (piece) => piece.flat().join(' ')),
  'six numbers from 1': (rows) => lines(pieces(rows, 1), (piece) => piece.flat().join(' ')),
  'numbered pairs': (rows) =>
    lines(pieces(rows), (piece, i) => `Tromino #${i + 1}: ${piece.map((cell) => `(${cell.join(', ')})`).join(', ')}`),
  'the number last': (rows) =>
    lines(pieces(rows, 1), (piece, i) => `${piece.map((cell) => `[${cell.join('][')}]`).join('-')} = ${i + 1}`),
  'Chinese pairs': (rows) =>
    lines(
      pieces(rows, 1),
      (piece, i) => `第${i + 1}块骨牌：${piece.map((cell) => `（${cell.join('，')}）`).join('、')}`,
    ),
  'with a depth': (rows) =>
    lines(
      pieces(rows),
      (piece, i) =>
        `${' '.repeat(i % 3)}call ${i}\ndepth ${i % 3}: place ${i} at ${piece.map((cell) => `(${cell})`).join(' ')}`,
    ),
  'Python tuples': (rows) =>
    `[${pieces(rows)
      .map((piece) => `[${piece.map((cell) => `(${cell.join(', ')})`).join(', ')}]`)
      .join(', ')}]\n`,
  'JSON triples': (rows) => `${JSON.stringify(pieces(rows))}\n`,
  assignments: (rows) =>
    lines(
      pieces(rows).flatMap((piece, i) => piece.map(([r, c]) => `board[${r}][${c}] = ${i + 1}`)),
      String,
    ),
};

/** These can show only pieces that are Ls. */
export const ELBOW_LISTS = {
  'elbows from 1': (rows) => lines(pieces(rows, 1), (piece) => elbowOf(piece).join(' ')),
  'elbows from 0': (rows) => lines(pieces(rows), (piece) => elbowOf(piece).join(' ')),
};
