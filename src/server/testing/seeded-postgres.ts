import { seed } from '../../../mocks/seed/index.ts';
import { openDatabase, seedIfEmpty } from '../index.ts';
import { createDatabase, startPostgres } from './postgres.ts';

/** Vitest's global set-up: one seeded database on a PostgreSQL server, which each test file clones. */
export default async function setUp(project) {
  const server = await startPostgres({ isDurable: project.getProvidedContext().isLong });
  const template = await createDatabase(server.url);
  const { db, close } = await openDatabase(template);
  await seedIfEmpty(db, seed);
  await close();
  project.provide('postgres', { url: server.url, seeded: template.name });
  return () => template.drop().finally(server.stop);
}
