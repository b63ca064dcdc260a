import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { copySeededFolder } from '../testing/databases.ts';
import { lockFolder } from './lock-folder.ts';
import { openDatabase } from './open-database.ts';

function temporary(folder = mkdtempSync(join(tmpdir(), 'acetate-lock-'))) {
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function claimedBy(pid, startTime = '') {
  const folder = temporary();
  lockFolder(folder)();
  writeFileSync(join(folder, 'locks', `${pid}@${hostname()}`), startTime);
  return folder;
}

test('a folder that a running process holds is refused, and its claim is left alone', () => {
  const folder = claimedBy(process.ppid);
  expect(() => lockFolder(folder)).toThrow(`is locked by process ${process.ppid}`);
  expect(readdirSync(join(folder, 'locks'))).toEqual([`${process.ppid}@${hostname()}`]);
});

test.each([
  ['has ended', () => claimedBy(spawnSync(process.execPath, ['-e', '']).pid)],
  ['only shares its id with a running one', () => claimedBy(process.ppid, 'long ago')],
])('the claim of a process that %s is taken over', (_, claim) => {
  const folder = claim();
  const release = lockFolder(folder);
  expect(readdirSync(join(folder, 'locks'))).toEqual([`${process.pid}@${hostname()}`]);
  expect(() => lockFolder(folder)).toThrow('this process has it open');
  release();
});

test('a file in place of the folder is named', async () => {
  const file = join(temporary(), 'file');
  writeFileSync(file, '');
  await expect(openDatabase({ folder: file })).rejects.toThrow(
    `The data folder ${file} cannot be used`,
  );
});

test('a queue of queries lets other work in between', async () => {
  const { db, close } = await openDatabase({ folder: temporary(await copySeededFolder()) });
  let answered = 0;
  const queue = Array.from({ length: 20 }, () => sql`select 1`.execute(db).then(() => answered++));
  await queue[0];
  await new Promise(setImmediate);
  expect(answered).toBeLessThan(20);
  await Promise.all(queue);
  await close();
});

test('a database from a newer release is refused, and unlocked again', async () => {
  const folder = temporary(await copySeededFolder());
  const { db, close } = await openDatabase({ folder });
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01')`.execute(db);
  await close();
  await expect(openDatabase({ folder })).rejects.toThrow('A newer Acetate has written to it.');
  expect(readdirSync(join(folder, 'locks'))).toEqual([]);
});
