import type { Numbers } from '@tromino/core';
import { GIVEN_TONE } from '../picture/tones';
import type { ByteWriter } from './byte-writer';
import { putBefore } from './digits';
import { DOWN, GIVEN_SHADING, type Glyphs, LEFT, RESET, RIGHT, TONE_ESCAPES, UP } from './glyphs';
import { BLOCKED, FILLS, fillOf, isPiece, LINE_ABOVE, LINE_BESIDE, UNCOVERED } from './looks';

export interface Band {
  /** With a ring of one cell, so `stride` is two more than the band's width. */
  readonly looks: Uint8Array;
  readonly stride: number;
  readonly numbers?: Numbers;
}

export interface Lettering {
  readonly glyphs: Glyphs;
  readonly isColored: boolean;
  readonly cellWidth: number;
  /** Of the longest piece number. */
  readonly digits: number;
}

const NO_TONE = GIVEN_TONE + 1;
/** Added to the lines that meet before a cell, on an edge line. */
const ON_EDGE = 16;
const SNIPPETS = (NO_TONE + 1) * FILLS * 2 * ON_EDGE;
const MOST_ESCAPE_BYTES = 24;

/**
 * Writes the lines of an outlined board as bytes.
 *
 * Each cell adds one snippet to a line: the character before the cell, then the cell, with any changes of colour.
 * There are few different snippets, so each is spelled once and from then on copied eight bytes at a time.
 */
export class LineWriter {
  /** The colour in force. */
  private tone = NO_TONE;
  private readonly slotBytes: number;
  private readonly snippets: DataView;
  /** 0 for a snippet that is not spelled yet. */
  private readonly lengths = new Uint16Array(SNIPPETS);
  private readonly tonesAfter = new Uint8Array(SNIPPETS);

  constructor(
    private readonly out: ByteWriter,
    private readonly lettering: Lettering,
  ) {
    this.slotBytes = 8 * Math.ceil((3 * (lettering.cellWidth + 1) + 2 * MOST_ESCAPE_BYTES) / 8);
    this.snippets = new DataView(new ArrayBuffer(SNIPPETS * this.slotBytes));
  }

  /** A stretch of the line through a row of cells, or of the edge above it. */
  draw({ looks, stride, numbers }: Band, row: number, firstCol: number, endCol: number, isEdge: boolean): void {
    const { out, slotBytes, snippets, lengths, tonesAfter } = this;
    out.reserve((endCol - firstCol + 1) * slotBytes);
    const { view } = out;
    // Numbers are right-aligned with each other, and centred in the cell.
    const margin = (this.lettering.cellWidth - this.lettering.digits) >> 1;
    let at = out.length;
    let tone = this.tone;
    for (let col = firstCol; col < endCol; col++) {
      const cell = (row + 1) * stride + col + 1;
      const fill = fillOf(looks[cell]);
      const lines = linesBefore(looks, cell, stride, isEdge);
      const snippet = (tone * FILLS + fill) * 2 * ON_EDGE + lines;
      const length = lengths[snippet] || this.spell(snippet, tone, fill, lines);
      // No UTF-8 text looks like a NaN, so its bits survive as a Float64.
      const from = snippet * slotBytes;
      for (let i = 0; i < length; i += 8) view.setFloat64(at + i, snippets.getFloat64(from + i, true), true);
      at += length;
      tone = tonesAfter[snippet];
      if (!isEdge && numbers && isPiece(fill)) putBefore(view, at - margin, numbers[row * (stride - 2) + col]);
    }
    out.length = at;
    this.tone = tone;
  }

  endLine({ looks, stride }: Band, row: number, isEdge: boolean): void {
    const cell = (row + 2) * stride - 1;
    const border = this.border(this.tone, fillOf(looks[cell]), linesBefore(looks, cell, stride, isEdge));
    this.out.write(`${border.text}${changeOfColor(border.tone, NO_TONE)}\n`);
    this.tone = NO_TONE;
  }

  /** Gives the snippet's length in bytes. */
  private spell(snippet: number, toneBefore: number, fill: number, lines: number): number {
    const border = this.border(toneBefore, fill, lines);
    const isRuled = (lines & RIGHT) !== 0;
    const tone = isRuled ? NO_TONE : this.toneOf(fill);
    const text = border.text + changeOfColor(border.tone, tone) + this.inside(fill, lines);
    const slot = new Uint8Array(this.snippets.buffer, snippet * this.slotBytes, this.slotBytes);
    this.lengths[snippet] = new TextEncoder().encodeInto(text, slot).written;
    this.tonesAfter[snippet] = tone;
    return this.lengths[snippet];
  }

  /** The one character before a cell: a line or a junction, or else the gap within a piece or a wall. */
  private border(toneBefore: number, fill: number, lines: number): { text: string; tone: number } {
    const junction = lines & ~ON_EDGE;
    const tone = junction === 0 ? this.toneOf(fill) : NO_TONE;
    const character = junction === 0 ? this.background(fill) : this.lettering.glyphs.junctions[junction];
    return { text: changeOfColor(toneBefore, tone) + character, tone };
  }

  private inside(fill: number, lines: number): string {
    const { glyphs, cellWidth } = this.lettering;
    if (lines & RIGHT) return glyphs.junctions[LEFT | RIGHT].repeat(cellWidth);
    const hasDot = fill === UNCOVERED && !(lines & ON_EDGE);
    if (hasDot) return glyphs.uncovered.padStart(1 + (cellWidth >> 1)).padEnd(cellWidth);
    return this.background(fill).repeat(cellWidth);
  }

  private background(fill: number): string {
    const { glyphs, isColored } = this.lettering;
    if (fill === BLOCKED) return glyphs.blocked;
    return fill === GIVEN_TONE && !isColored ? GIVEN_SHADING : ' ';
  }

  private toneOf(fill: number): number {
    return this.lettering.isColored && isPiece(fill) ? fill : NO_TONE;
  }
}

function changeOfColor(from: number, to: number): string {
  if (from === to) return '';
  return to === NO_TONE ? RESET : TONE_ESCAPES[to];
}

/** The lines that meet at the character before a cell. */
function linesBefore(looks: Uint8Array, cell: number, stride: number, isEdge: boolean): number {
  const beside = looks[cell] & LINE_BESIDE;
  if (!isEdge) return beside * (UP | DOWN);
  const up = (looks[cell - stride] & LINE_BESIDE) * UP;
  const left = ((looks[cell - 1] & LINE_ABOVE) >> 1) * LEFT;
  const right = ((looks[cell] & LINE_ABOVE) >> 1) * RIGHT;
  return ON_EDGE | up | (beside * DOWN) | left | right;
}
