import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Suite } from './harness';

// With this set, Node reads the certificates at every start, which would flatter any ratio against `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`Unknown suite "${unknown}". Use any of: ${known.join(', ')}.`);
  process.exit(2);
}

if (asked.length === 1) {
  const suite: Suite = (await import(`./suites/${asked[0]}.ts`)).default;
  console.log(`\n### ${asked[0]}: ${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
  console.log('\n| Work | Result | Target |\n|---|---|---|');
  for await (const { work, result, target = '', met } of suite()) {
    console.log(`| ${work} | ${result} | ${target}${met === false ? ', missed' : ''} |`);
  }
} else {
  // A process each, or collecting one suite's heap would be charged to the next.
  for (const name of asked.length > 0 ? asked : known) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], name], { stdio: 'inherit' });
  }
}
