// Has Playwright download Chromium when the machine has none.
import { execSync } from 'node:child_process';
import { findBrowser } from '../e2e/support/find-browser.mjs';

if (!findBrowser()) execSync('npx playwright install chromium', { stdio: 'inherit' });
