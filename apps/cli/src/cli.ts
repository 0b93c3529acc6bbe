#!/usr/bin/env node
import { EXIT } from './exit';
import { explainFailure } from './failure';

// Node's own code for a crash is 1, which here means "the answer is no". This also catches a bundle that fails to load.
process.on('uncaughtException', (error) => {
  explainFailure(error);
  process.exit(EXIT.internal);
});

/** A size and at most these options, such as `8 --hole 2,5 --format grid`. No file, picture or help is involved. */
const PLAIN_OPTION = /--(hole|order|base|window|lang)[ =]\w[\w,^-]*|--format[ =](ascii|unicode|grid|csv|json)/;
const PLAIN_BOARD = new RegExp(`^\\d\\S*( (${PLAIN_OPTION.source}))*$`);

const line = process.argv.slice(2).join(' ');
const mayNeedSearch = /--hole.*--hole/.test(line);

// Node takes longer to load ES modules than we take to print a small board, so that job also has a CommonJS bundle.
if (PLAIN_BOARD.test(line) && !mayNeedSearch) require('./cli-print.cjs');
else import('./cli-all.js');
