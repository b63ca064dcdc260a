// `npm run test:keyboard`: the journeys once more, with the pointer taken away.
import { defineConfig } from '@playwright/test';
import config from './playwright.config.ts';

const [chromium] = config.projects;

export default defineConfig({
  ...config,
  testMatch: 'journeys/*.spec.ts',
  grepInvert: /@pointer/,
  reporter: 'list',
  timeout: 180_000,
  projects: [{ name: 'keyboard', use: { ...chromium.use, keysOnly: true } }],
});
