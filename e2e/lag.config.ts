// `npm run test:lag`: the browser tests once for each kind of delay, to bring out races.
import { defineConfig } from '@playwright/test';
import config from './playwright.config.ts';
import type { Lag } from './support/lag.ts';

const [chromium] = config.projects;

const LAGS: Record<string, Lag> = {
  renders: { renders: 1 },
  frames: { frames: 1 },
  reads: { reads: 1 },
  writes: { writes: 1 },
  code: { code: 1 },
  mixed: { renders: 0.3, frames: 0.3, reads: 0.3, writes: 0.3, code: 0.3 },
};

export default defineConfig({
  ...config,
  testMatch: ['journeys/*.spec.ts', 'hazards/*.spec.ts'],
  reporter: 'list',
  // The tests now spend much of their time waiting.
  workers: 4,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: Object.entries(LAGS).map(([name, lag]) => ({ name, use: { ...chromium.use, lag } })),
});
