/*
 * Students' programs as source text, and slips as edits to that text. They share nothing with the checker's model.
 * They were written by a model, after the shapes that textbooks and students use.
 */
export const NAMES = ['tl', 'tr', 'bl', 'br'];

/** What differs from branch to branch, as a student would write it. */
const partsOf = (name) => {
  const isLower = name[0] === 'b';
  const isRight = name[1] === 'r';
  const centre = [isLower ? 'tr + s' : 'tr + s - 1', isRight ? 'tc + s' : 'tc + s - 1'];
  const corner = [isLower ? 'tr + s' : 'tr', isRight ? 'tc + s' : 'tc'];
  return {
    rowTest: isLower ? 'dr >= tr + s' : 'dr < tr + s',
    colTest: isRight ? 'dc >= tc + s' : 'dc < tc + s',
    inside: `dr >= ${corner[0]} && dr < ${corner[0]} + s && dc >= ${corner[1]} && dc < ${corner[1]} + s`,
    label: 't',
    cell: centre,
    standIn: centre,
    corner,
    holeCorner: corner,
  };
};

const put = ({ cell, label }) => (cell ? `put(${cell}, ${label});` : '');
const withHole = ({ holeCorner }) => (holeCorner ? `cover(${holeCorner}, dr, dc, s);` : '');
const withStandIn = ({ corner, standIn }) => (corner ? `cover(${corner}, ${standIn}, s);` : '');
const test = (part) => `${part.rowTest} && ${part.colTest}`;
const each = (parts, write) => parts.map(write).join('\n');

export const BODIES = {
  textbook: (parts) => each(parts, (p) => `if (${test(p)}) { ${withHole(p)} } else { ${put(p)} ${withStandIn(p)} }`),
  'calls, then writes': (parts) =>
    each(parts, (p) => `if (${test(p)}) { ${withHole(p)} } else { ${withStandIn(p)} ${put(p)} }`),
  'whole piece first': (parts) =>
    each(parts, (p) => `if (!(${test(p)})) { ${put(p)} }`) +
    each(parts, (p) => `if (${test(p)}) { ${withHole(p)} } else { ${withStandIn(p)} }`),
  'tests all four edges': (parts) =>
    each(parts, (p) => `if (${p.inside}) { ${withHole(p)} } else { ${put(p)} ${withStandIn(p)} }`),
};

export const BASES = {
  'side 1': 'if (size === 1) return;',
  'side 2': `if (size === 2) { const t = TAKE;
    for (let r = tr; r < tr + 2; r++) for (let c = tc; c < tc + 2; c++) if (r !== dr || c !== dc) put(r, c, t);
    return; }`,
};

export const NUMBERINGS = {
  'from 1': { take: '++tile', empty: 0, hole: 0 },
  'from 1, taken before it moves on': { take: 'tile++', first: 1, empty: 0, hole: -1 },
  'from 0': { take: 'tile++', empty: -1, hole: -1 },
  'from 0 on zeros': { take: 'tile++', empty: 0, hole: -1 },
  'in tens': { take: '(tile += 10)', first: 90, empty: 0, hole: 'X' },
};

const changed = (point, axis, change) => point.with(axis, change(point[axis]));
const nudges = (point) =>
  [0, 1].flatMap((axis) => ['+ 1', '- 1'].map((by) => changed(point, axis, (at) => `${at} ${by}`)));
const mixUps = (point) => [
  changed(point, 0, (at) => at.replace('tr', 'tc')),
  changed(point, 1, (at) => at.replace('tc', 'tr')),
];

/** By kind, the edits to one branch. */
export function editsTo(name) {
  const part = partsOf(name);
  const otherCorners = NAMES.filter((other) => other !== name).map((other) => partsOf(other).corner);
  const offByOne = (source) => source.replace('>=', '>').replace('< ', '<= ');
  return {
    'shared-counter': [{ label: 'tile' }],
    'missing-cell': [{ cell: null }],
    'missing-call': [{ corner: null }, { holeCorner: null }, { corner: null, holeCorner: null }],
    'wrong-cell': [...nudges(part.cell), ...mixUps(part.cell)].map((cell) => ({ cell })),
    'wrong-hole': [...nudges(part.cell), ...mixUps(part.cell), ['dr', 'dc']].map((standIn) => ({ standIn })),
    'wrong-origin': otherCorners.flatMap((corner) => [
      { corner },
      { holeCorner: corner },
      { corner, holeCorner: corner },
    ]),
    'wrong-test': ['rowTest', 'colTest'].flatMap((key) => [
      { [key]: offByOne(part[key]) },
      { [key]: part[key].replace(/s$/, 'size') },
    ]),
  };
}

/** Every single slip: its kind, its quadrant, and its edits by branch. */
export const SLIPS = [
  { kind: 'stops-early', quadrant: null, edits: {}, base: 'if (size <= 2) return;' },
  { kind: 'shared-counter', quadrant: null, edits: Object.fromEntries(NAMES.map((name) => [name, { label: 'tile' }])) },
  ...NAMES.flatMap((quadrant) =>
    Object.entries(editsTo(quadrant)).flatMap(([kind, edits]) =>
      edits.map((edit) => ({ kind, quadrant, edits: { [quadrant]: edit } })),
    ),
  ),
];

/** Compiles a program, which gives what it prints for a side and a hole. */
export function programOf({ order = NAMES, body = 'textbook', base = 'side 1', numbering = 'from 1' }, slips = []) {
  const { take, first = 0, empty, hole } = NUMBERINGS[numbering];
  const parts = order.map((name) => Object.assign(partsOf(name), ...slips.map(({ edits }) => edits[name])));
  const source = `
    let tile = ${first};
    const board = Array.from({ length: n }, () => Array(n).fill(${empty}));
    board[row][col] = ${JSON.stringify(hole)};
    const put = (r, c, t) => { if (r >= 0 && c >= 0 && r < n && c < n) board[r][c] = t; };
    function cover(tr, tc, dr, dc, size) {
      ${slips.find((slip) => slip.base)?.base ?? BASES[base].replace('TAKE', take)}
      const t = ${take}, s = size / 2;
      ${BODIES[body](parts)}
    }
    cover(0, 0, row, col, n);
    return board.map((cells) => cells.join(' ')).join('\\n');`;
  return new Function('n', 'row', 'col', source);
}
