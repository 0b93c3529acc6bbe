import { CHECK_OPTIONS, check, checkJson } from '@tromino/classroom';
import {
  AT_OPTIONS,
  at,
  flag,
  type Limits,
  type OptionTable,
  type Parsed,
  PICTURE_OPTIONS,
  pick,
  TILE_OPTIONS,
  tile,
  toJson,
} from '@tromino/core';
import { COUNT_OPTIONS, countReport, HOLES_OPTIONS, holes } from '@tromino/core/count';
import { bytesOf } from '@tromino/render';
import { type Chunks, FORMATS, type Format, type FormatName, formatTakes } from '@tromino/render/formats';
import { canonicalBoard } from './etag';
import type { SchemaName } from './schemas';
import { type Weight, weighBoard, weighCheck, weighCount, weighHoles, weighTiling } from './weight';

/** One definition serves to parse a request, to answer it in any process, and to describe it in OpenAPI. */
export interface Route<Table extends OptionTable = OptionTable> {
  readonly summary: string;
  readonly options: Table;
  /** False for an option that is read only so that the answer can say which format does take it. */
  takes?(option: string): boolean;
  /** What a POST carries. A map can also come in the query of a GET. */
  readonly body: 'map' | 'output';
  readonly mediaType: string;
  /** Of an answer in JSON. */
  readonly schema?: SchemaName;
  /** The format in which a picture route draws its failures. */
  readonly problemFormat?: Format;
  weigh(options: Parsed<Table>, limits: Limits): Weight;
  /** The same for requests that have the same answer; by default the options as parsed. */
  identity?(options: Parsed<Table>, limits: Limits): object;
  answer(options: Parsed<Table>, limits: Limits, output: string): Chunks | Promise<Chunks>;
}

/** A bitmap is compressed already, and needs the rasteriser. */
export const isBitmap = ({ mediaType }: Route): boolean => /^image\/(?!svg)/.test(mediaType);

export const parametersOf = ({ options, takes }: Route): string[] =>
  Object.keys(options).filter((name) => takes?.(name) ?? true);

export const DRAWING_OPTIONS = { ...TILE_OPTIONS, ...PICTURE_OPTIONS, explain: flag };

const route = <Table extends OptionTable>(definition: Route<Table>): Route => definition as Route;

const boardRoute = (name: FormatName): [string, Route] => {
  const format: Format = FORMATS[name];
  const problemFormat = format.writeScene && format;
  return [
    `/board.${format.extensions[0]}`,
    route({
      summary: `A tiling as ${name}`,
      options: problemFormat ? DRAWING_OPTIONS : { ...TILE_OPTIONS, ...PICTURE_OPTIONS },
      takes: (option) => formatTakes(name, option),
      body: 'map',
      mediaType: format.mediaType,
      schema: name === 'json' ? 'Tiling' : undefined,
      problemFormat,
      weigh: (options, limits) => weighBoard(name, options, limits),
      identity: canonicalBoard,
      answer: (options, limits) =>
        format.write(tile(pick(options, TILE_OPTIONS), limits), pick(options, PICTURE_OPTIONS), { limits }),
    }),
  ];
};

const JSON_ANSWER = { body: 'map', mediaType: FORMATS.json.mediaType } as const;
const json = (value: unknown): Chunks => [bytesOf(`${toJson(value)}\n`)];

export const ROUTES: Readonly<Record<string, Route>> = {
  ...Object.fromEntries((['svg', 'png', 'gif', 'tikz', 'ascii', 'grid', 'csv', 'json'] as const).map(boardRoute)),
  '/api/at': route({
    ...JSON_ANSWER,
    summary: 'The piece on one cell, or with one number',
    options: AT_OPTIONS,
    schema: 'Piece',
    weigh: weighTiling,
    identity: canonicalBoard,
    answer: (options, limits) => json(at(options, limits)),
  }),
  '/api/count': route({
    ...JSON_ANSWER,
    summary: 'The exact number of tilings; `hole=any` sums over one hole anywhere',
    options: COUNT_OPTIONS,
    schema: 'Count',
    weigh: weighCount,
    answer: (options, limits) => json(countReport(options, limits)),
  }),
  '/api/holes': route({
    ...JSON_ANSWER,
    summary: 'Which single holes leave a board that can be tiled',
    options: HOLES_OPTIONS,
    schema: 'Holes',
    weigh: weighHoles,
    answer: (options, limits) => json(holes(options, limits)),
  }),
  '/api/check': route({
    ...JSON_ANSWER,
    body: 'output',
    summary: 'Judges a printed tiling; every verdict has status 200',
    options: CHECK_OPTIONS,
    schema: 'Check',
    weigh: weighCheck,
    answer: (options, limits, output) => json(checkJson(check(output, options, limits))),
  }),
};
