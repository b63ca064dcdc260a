import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a server and a test's PostgreSQL database, and can fall as silent as a frozen one. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const [folder, port] = [url.searchParams.get('host'), Number(url.port || 5432)];
  const target = folder ? { path: `${folder}/.s.PGSQL.${port}` } : { host: url.hostname, port };
  const sockets = new Set();
  let isFrozen = false;

  function pass(from, to) {
    sockets.add(from);
    from.on('data', (bytes) => to.write(bytes));
    from.on('close', () => to.destroy()).on('error', () => {});
    if (isFrozen) from.pause();
  }
  const relay = createServer((caller) => {
    const database = connect(target);
    pass(caller, database);
    pass(database, caller);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });

  url.searchParams.delete('host');
  url.host = `127.0.0.1:${relay.address().port}`;
  return {
    url: url.href,
    freeze(isNowFrozen = true) {
      isFrozen = isNowFrozen;
      for (const socket of sockets) socket[isFrozen ? 'pause' : 'resume']();
    },
  };
}
