#!/usr/bin/env node
import { EXIT } from './exit';

// Node's own code for a crash is 1, which here means "the answer is no". This also catches a bundle that fails to load.
process.on('uncaughtException', (error) => {
  process.exitCode = EXIT.internal;
  try {
    require('./cli-failure.cjs').explainFailure(error);
  } finally {
    process.exit();
  }
});

// Printing a small board takes less time than compiling every command, so that one has a bundle of its own.
const isTileCommand = /^(\d|tile$|--map|--size|--from)/.test(process.argv[2] ?? '');
require(isTileCommand ? './cli-tile.cjs' : './cli-all.cjs');
