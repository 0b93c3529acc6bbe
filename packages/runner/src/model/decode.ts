import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { badValue, text } from '@tromino/core';
import { analyse } from 'chardet';

/** A few names or comments are too little for chardet to be this sure. They are then most often GBK. */
const SURE = 90;
const USUAL = 'gb18030';
const SAMPLE_BYTES = 1 << 14;

/** The standard name of the encoding that the teacher has named. */
export function encodingNamed(name: string): string {
  // Windows calls its encodings by number.
  const encoding = normalizeEncoding(
    name
      .replace(/^cp936$/i, 'gbk')
      .replace(/^cp949$/i, 'euc-kr')
      .replace(/^cp950$/i, 'big5'),
  );
  if (encoding && encoding !== 'replacement') return encoding;
  throw badValue(
    'encoding',
    name,
    text('an encoding such as gbk, big5 or euc-kr', '编码名称，例如 gbk、big5 或 euc-kr'),
  );
}

/** The encoding of text that is not UTF-8. Only its non-ASCII words count, since code looks like English. */
export function guessEncoding(bytes: Buffer): string {
  const words = bytes.toString('latin1', 0, SAMPLE_BYTES).match(/(?:[\x80-\xff][@-\xff]?)+/g) ?? [];
  const [best] = analyse(Buffer.from(words.join(' '), 'latin1'));
  return (best?.confidence >= SURE && normalizeEncoding(best.name)) || USUAL;
}

/** `encoding` applies to text that is not UTF-8 and has no byte-order mark, since a class mixes the two. */
export const decode = (bytes: Uint8Array, encoding?: string): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : (encoding ?? guessEncoding(Buffer.from(bytes))));

/** What a program built from UTF-8 printed. Any other byte is a label that has counted past the end of the alphabet. */
export const decodeWithLabels = (bytes: Buffer): string =>
  isUtf8(bytes)
    ? bytes.toString()
    : bytes.toString('latin1').replace(/[\x80-\xff]+/g, (word) => decode(Buffer.from(word, 'latin1'), 'windows-1252'));

/** Decodes the names of one folder or archive, which share an encoding. */
export function decodeNames(names: readonly Buffer[], encoding?: string): string[] {
  const shared = encoding ?? guessEncoding(Buffer.concat(names.filter((name) => !isUtf8(name))));
  // macOS stores accents apart from their letters.
  return names.map((name) => decode(name, shared).normalize());
}
