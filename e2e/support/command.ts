import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Runs the built `acetate` command. `ready` is its URL; `ended` is its exit code and all it said. */
export function runCommand(...args) {
  return followCommand(spawn(process.execPath, [CLI, ...args]));
}

/** The same, for a command that was started in another way. */
export function followCommand(child) {
  let output = '';
  const ready = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const url = /ready at (\S+)\n/.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
  });
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { ready, ended, stop };
}
