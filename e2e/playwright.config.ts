import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findBrowser, findFirefox, findWebKit } from './support/find-browser.mjs';

/** A name for the tests' own server that browsers do not trust as they do 127.0.0.1. */
const PLAIN_HOST = 'school.test';
const firefoxPath = findFirefox();

const chromium = {
  name: 'chromium',
  testIgnore: 'webkit/*',
  use: {
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        ...CHROMIUM_FLAGS,
        // A test's page is gone before optimised code would repay its compiling.
        '--js-flags=--max-optimized-bytecode-size=0,--no-maglev',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      ],
    },
  },
};

const firefox = {
  name: 'firefox',
  testMatch: ['hazards/*.spec.ts', 'journeys/edit-live-page.spec.ts'],
  use: {
    browserName: 'firefox',
    // This channel drives an ordinary Firefox, over WebDriver BiDi.
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: firefoxPath,
      firefoxUserPrefs: { 'network.dns.localDomains': PLAIN_HOST, 'network.proxy.type': 0 },
    },
  },
};

/** Its test starts the browser itself. */
const webkit = { name: 'webkitgtk', testMatch: 'webkit/*.spec.ts' };

export default defineConfig({
  outputDir: '.results',
  globalSetup: './support/seed-once.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  reporter: [[process.env.CI ? 'list' : 'line'], ['./support/browser-notice.ts']],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
  },
  projects: [chromium, firefoxPath && firefox, findWebKit() && webkit].filter(Boolean),
});
