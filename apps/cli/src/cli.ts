#!/usr/bin/env node
// Printing a small board takes less time than compiling every command, so that one has a bundle of its own.
require(/^(\d|tile$|--map|--size)/.test(process.argv[2] ?? '') ? './cli-tile.cjs' : './cli-all.cjs');
