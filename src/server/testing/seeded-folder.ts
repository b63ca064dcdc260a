import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seed } from '../../../mocks/seed/index.ts';
import { openDatabase, seedIfEmpty } from '../index.ts';

/** Vitest's global set-up: one seeded data folder, which each test file copies. */
export default async function setUp(project) {
  const folder = await mkdtemp(join(tmpdir(), 'acetate-seed-'));
  const { db, close } = await openDatabase({ folder });
  await seedIfEmpty(db, seed);
  await close();
  project.provide('seededFolder', folder);
  return () => rm(folder, { recursive: true });
}
