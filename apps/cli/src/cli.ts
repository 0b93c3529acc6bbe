#!/usr/bin/env node
import { EXIT } from './exit';
import { explainFailure } from './failure';

// Node's own code for a crash is 1, which here means "the answer is no". This also catches a bundle that fails to load.
process.on('uncaughtException', (error) => {
  explainFailure(error);
  process.exit(EXIT.internal);
});

// Printing a small board takes less time than loading the many small files that the commands share,
// so that command also has a bundle of its own.
const isTileCommand = /^(\d|tile$|--map|--size|--from)/.test(process.argv[2] ?? '');
require(isTileCommand ? './cli-tile.cjs' : './cli-all.cjs');
