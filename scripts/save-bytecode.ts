/** Prints one board with the built `tile` bundle, and saves the bytecode of every function that ran. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { scriptOf } from '../apps/cli/src/bundle-script';

const bundle = resolve('dist/cli-tile.cjs');
const script = scriptOf(bundle);
process.argv.splice(2, Infinity, '8', '--hole', '2,5');
process.on('exit', () => writeFileSync(`${bundle}.cache`, script.createCachedData()));
script.runInThisContext()(createRequire(bundle), bundle);
