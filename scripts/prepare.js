// Builds the package for `npm pack`, and for an install from a git URL, where npm cannot link the workspaces itself.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env;

// pnpm runs `prepare` after every install, the one below included; it packs through `prepack`.
if (!(agent.startsWith('pnpm') && event === 'prepare')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The outer npm's flags, such as --global and --dry-run, are not meant for the build.
  const outer = /^npm_config_(global|prefix|location|dry_run|omit|production|json|user_agent)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  for (const command of ['install --frozen-lockfile --prod=false', 'build:package']) {
    execSync(`npx -y ${packageManager} ${command}`, { env, stdio: ['ignore', process.stderr, process.stderr] });
  }
}
