/** The lines that can meet at a junction, as bits. */
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;

/** The characters that a board is drawn with. */
export interface Glyphs {
  /** By the lines that meet there. */
  readonly junctions: string;
  readonly blocked: string;
  readonly uncovered: string;
  readonly takesColor: boolean;
}

export const ASCII: Glyphs = { junctions: ' |||-+++-+++-+++', blocked: '#', uncovered: '.', takesColor: false };
export const UNICODE: Glyphs = { junctions: ' ╵╷│╴╯╮┤╶╰╭├─┴┬┼', blocked: '█', uncovered: '·', takesColor: true };

/** Fills the given pieces where there is no colour. It is one byte, like the digits that are written over it. */
export const GIVEN_SHADING = ':';

const BLACK = 16;
const WHITE = 231;
const SLATE = 60;
const colors = (text: number, background: number): string => `\x1b[38;5;${text};48;5;${background}m`;

/** The nearest of a terminal's 256 colours to each tone of the picture palette. */
export const TONE_ESCAPES = [
  ...[110, 209, 222, 79, 217, 117, 149, 253].map((background) => colors(BLACK, background)),
  colors(WHITE, SLATE),
];
export const RESET = '\x1b[0m';
