#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { scriptOf } from './bundle-script';

// Printing a small board takes less time than compiling the code for it, so that command has a bundle of its own,
// with the bytecode that the build saved.
if (/^(\d|tile$|--map|--size)/.test(process.argv[2] ?? '')) {
  const bundle = `${__dirname}/cli-tile.cjs`;
  scriptOf(bundle, readFileSync(`${bundle}.cache`)).runInThisContext()(require, bundle);
} else require('./cli-all.cjs');
