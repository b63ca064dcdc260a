import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabase } from './postgres.ts';

export const postgres = inject('postgres');

export const makeFolder = () => mkdtemp(join(tmpdir(), 'acetate-test-'));

export async function copySeededFolder() {
  const folder = await makeFolder();
  cpSync(inject('seededFolder'), folder, { recursive: true });
  return folder;
}

/** A source for `openDatabase` that is the caller's to `drop`. It has the demo's content, or nothing. */
export async function makeSource({ isSeeded = true, onServer = Boolean(postgres) } = {}) {
  if (onServer) return createDatabase(postgres.url, isSeeded ? postgres.seeded : undefined);
  const folder = await (isSeeded ? copySeededFolder() : makeFolder());
  return { folder, drop: () => rm(folder, { recursive: true }) };
}
