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

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of asked.length > 0 ? asked : known) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  console.log(`\n### ${name}\n\n| Work | Result | Target |\n|---|---|---|`);
  for await (const { work, result, target = '', met } of suite()) {
    console.log(`| ${work} | ${result} | ${target}${met === false ? ', missed' : ''} |`);
  }
}
