import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The Chromium on PATH, if any. */
export const chromiumPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** For `describe.skipIf(lacksBrowser())`. CI must not skip. */
export function lacksBrowser() {
  if (chromiumPath) return false;
  if (process.env.TROMINO_REQUIRE_TOOLS) throw new Error('No chromium is on PATH.');
  console.warn('No chromium is on PATH, so the browser tests are skipped.');
  return true;
}

export const launchBrowser = () =>
  chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] });
