/** The characters that a board is drawn with. */
export interface Glyphs {
  /** By the lines that meet there: 1 up, 2 down, 4 left, 8 right. */
  readonly junctions: string;
  readonly blocked: string;
  readonly uncovered: string;
  readonly colored: boolean;
}

export const ASCII: Glyphs = { junctions: ' |||-+++-+++-+++', blocked: '#', uncovered: '.', colored: false };
export const UNICODE: Glyphs = { junctions: ' ╵╷│╴╯╮┤╶╰╭├─┴┬┼', blocked: '█', uncovered: '·', colored: true };

export const VERTICAL = 3;
export const HORIZONTAL = 12;

/** The nearest of a terminal's 256 colours to each tone of the picture palette, under black text. */
export const TONE_ESCAPES = [110, 209, 222, 79, 217, 117, 149, 253].map((color) => `\x1b[38;5;16;48;5;${color}m`);
export const RESET = '\x1b[0m';

/** A character's UTF-8 bytes as a little-endian word, with their count in the top byte. */
export function packed(character: string): number {
  const bytes = new TextEncoder().encode(character);
  return bytes.reduce((word, byte, index) => word | (byte << (8 * index)), bytes.length << 24);
}
