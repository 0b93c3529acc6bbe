import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** A CommonJS bundle of this folder as a script. V8 ignores `cachedData` made by another version, and compiles afresh. */
export const scriptOf = (filename: string, cachedData?: Buffer): Script =>
  new Script(`(function(require,__filename){${readFileSync(filename, 'utf8')}\n})`, { filename, cachedData });
