import { chromium } from 'playwright-core';
import { lacks, pathOf } from './tools';

export const chromiumPath = ['chromium', 'chromium-browser', 'google-chrome'].map(pathOf).find(Boolean);

/** For `describe.skipIf(lacksBrowser())`. */
export const lacksBrowser = () => !chromiumPath && lacks('chromium');

export const launchBrowser = () =>
  chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] });
