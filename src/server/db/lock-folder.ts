import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode, StartupError } from '../errors.ts';

const CLAIM = /^(\d+)@(.+)$/;
const heldByThisProcess = new Set<string>();

/**
 * Claims a data folder for this process and returns the release. PGlite takes no lock of its own, and
 * two processes on one folder lose rows.
 *
 * Each process writes its own claim and then looks for others, so two that start together may both
 * give way, but never both go on. A dead process's claim is cleared.
 */
export function lockFolder(folder: string): () => void {
  const claims = join(folder, 'locks');
  mkdirSync(claims, { recursive: true });
  const mine = join(realpathSync(claims), `${process.pid}@${hostname()}`);
  if (heldByThisProcess.has(mine)) {
    throw new StartupError(`The data folder ${folder} is locked: this process has it open.`);
  }

  writeFileSync(mine, startTimeOf(process.pid));
  heldByThisProcess.add(mine);
  const release = () => {
    rmSync(mine, { force: true });
    heldByThisProcess.delete(mine);
  };

  for (const name of readdirSync(claims)) {
    const [, pid, host] = CLAIM.exec(name) ?? [];
    const file = join(claims, name);
    if (!pid || (host === hostname() && Number(pid) === process.pid)) continue;

    if (host === hostname() && !isRunning(Number(pid), readOrBlank(file))) {
      rmSync(file, { force: true });
      continue;
    }
    release();
    throw new StartupError(
      `The data folder ${folder} is locked by process ${pid} on ${host}. Stop that process or ` +
        `choose another folder with --data. If it is no longer running, delete ${file}.`,
    );
  }
  return release;
}

function isRunning(pid: number, startTime: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
  return startTime === '' || startTime === startTimeOf(pid);
}

/** Tells a process from a later one with the same id. Blank where the system has no `/proc`. */
function startTimeOf(pid: number): string {
  const [state, ...fields] = readOrBlank(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
  return state === 'Z' ? 'ended' : (fields[18] ?? '');
}

function readOrBlank(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
