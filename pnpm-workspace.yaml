packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
updateNotifier: false
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - rs-module-lexer
