import { setupServer } from 'msw/node';
import { afterEach } from 'vitest';
import { createFaultyBackend } from '../../../mocks/handlers.ts';

/** A name that resolves nowhere, so that a request which escaped msw could reach nothing. */
export const API_URL = 'http://api.invalid';

/** Answers this test file's `fetch` calls from `app`, through switches that each test finds unset. */
export function putBehindMsw(app) {
  const backend = createFaultyBackend(app.fetch);
  setupServer(...backend.handlers).listen({ onUnhandledRequest: 'error' });
  afterEach(backend.reset);
  return backend;
}
