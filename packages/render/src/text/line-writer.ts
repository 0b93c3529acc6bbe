import { joinsDown, joinsRight, type Numbers } from '@tromino/core';
import type { ToneAt } from '../picture/tones';
import type { ByteWriter } from './byte-writer';
import { putAscii, putInt } from './digits';
import { type Glyphs, HORIZONTAL, packed, RESET, TONE_ESCAPES, VERTICAL } from './glyphs';
import { BLOCKED, UNCOVERED } from './surroundings';

export interface Band {
  /** With a ring of one cell, so `stride` is two more than the band's width. */
  readonly cells: Int32Array;
  readonly stride: number;
  readonly numbers?: Numbers;
  readonly toneAt?: ToneAt;
}

const NO_TONE = -1;
const SPACE = packed(' ');
const ESCAPE_BYTES = 24;

const hasLineRight = (cell: number, next: number): boolean => (cell > 0 ? !joinsRight(cell) : cell !== next);
const hasLineBelow = (cell: number, next: number): boolean => (cell > 0 ? !joinsDown(cell) : cell !== next);

/** Writes the lines of an outlined board as bytes, changing colour only where it must. */
export class LineWriter {
  private tone = NO_TONE;
  private readonly junctions: Int32Array;
  private readonly blocked: number;
  private readonly uncovered: number;

  constructor(
    private readonly out: ByteWriter,
    glyphs: Glyphs,
    private readonly cellWidth: number,
    private readonly digits: number,
  ) {
    this.junctions = Int32Array.from(glyphs.junctions, packed);
    this.blocked = packed(glyphs.blocked);
    this.uncovered = packed(glyphs.uncovered);
  }

  draw(band: Band, row: number, firstCol: number, endCol: number, isEdge: boolean): void {
    const { cells, stride, numbers, toneAt } = band;
    const { cellWidth } = this;
    this.out.reserve((endCol - firstCol + 1) * (3 * (cellWidth + 1) + 2 * ESCAPE_BYTES) + 8);
    for (let col = firstCol; col < endCol; col++) {
      this.border(band, row, col, isEdge);
      const index = (row + 1) * stride + col + 1;
      const cell = cells[index];
      const isLine = isEdge && hasLineBelow(cells[index - stride], cell);
      if (toneAt) this.color(isLine || cell <= 0 ? NO_TONE : toneAt(cell, row + 1, col + 1));
      if (isLine) this.repeat(this.junctions[HORIZONTAL], cellWidth);
      else if (cell === BLOCKED) this.repeat(this.blocked, cellWidth);
      else if (isEdge || (cell > 0 && !numbers)) this.repeat(SPACE, cellWidth);
      else if (cell === UNCOVERED) {
        this.repeat(SPACE, cellWidth >> 1);
        this.repeat(this.uncovered, 1);
        this.repeat(SPACE, (cellWidth - 1) >> 1);
      } else if (numbers) this.number(numbers[row * (stride - 2) + col]);
    }
  }

  endLine(band: Band, row: number, isEdge: boolean): void {
    this.out.reserve(3 * ESCAPE_BYTES);
    this.border(band, row, band.stride - 2, isEdge);
    this.color(NO_TONE);
    this.out.bytes[this.out.length++] = 10;
  }

  /** The one character before a cell: a junction on an edge line, else a wall or the gap within a piece. */
  private border({ cells, stride, toneAt }: Band, row: number, col: number, isEdge: boolean): void {
    const index = (row + 1) * stride + col + 1;
    const cell = cells[index];
    const left = cells[index - 1];
    let lines = hasLineRight(left, cell) ? VERTICAL : 0;
    if (isEdge) {
      const above = cells[index - stride];
      const corner = cells[index - stride - 1];
      lines =
        (lines & 2) |
        (hasLineRight(corner, above) ? 1 : 0) |
        (hasLineBelow(corner, left) ? 4 : 0) |
        (hasLineBelow(above, cell) ? 8 : 0);
    }
    if (toneAt) this.color(lines !== 0 || cell <= 0 ? NO_TONE : toneAt(cell, row + 1, col + 1));
    this.repeat(lines === 0 && cell === BLOCKED ? this.blocked : this.junctions[lines], 1);
  }

  /** Right-aligned with the others, and centred in the cell. */
  private number(number: number | bigint): void {
    const { out, cellWidth, digits } = this;
    let length = 1;
    if (typeof number === 'bigint') length = String(number).length;
    else for (let power = 10; power <= number; power *= 10) length++;
    const after = (cellWidth - digits) >> 1;
    this.repeat(SPACE, cellWidth - length - after);
    out.length =
      typeof number === 'bigint'
        ? putAscii(out.view, out.length, String(number))
        : putInt(out.view, out.length, number);
    this.repeat(SPACE, after);
  }

  private repeat(glyph: number, count: number): void {
    const { out } = this;
    const [view, size] = [out.view, glyph >> 24];
    const end = out.length + size * count;
    if (size === 1)
      for (let at = out.length; at < end; at += 4) view.setInt32(at, Math.imul(glyph & 255, 0x01010101), true);
    else for (let at = out.length; at < end; at += size) view.setInt32(at, glyph, true);
    out.length = end;
  }

  private color(tone: number): void {
    if (tone === this.tone) return;
    this.tone = tone;
    this.out.length = putAscii(this.out.view, this.out.length, tone === NO_TONE ? RESET : TONE_ESCAPES[tone]);
  }
}
