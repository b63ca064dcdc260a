import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';

const KEYS = { accessKey: 'acetate', secretKey: 'a secret for tests' };
const SERVICES = ['master', 'volume', 'filer', 's3'];

export const hasSeaweed = (process.env.PATH ?? '')
  .split(delimiter)
  .some((folder) => existsSync(join(folder, 'weed')));

async function findFreePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A throw-away SeaweedFS on this machine alone, and the options of an empty bucket in it. */
export async function startSeaweed() {
  const folder = mkdtempSync(join(tmpdir(), 'acetate-s3-'));
  const identity = { name: 'tests', credentials: [KEYS], actions: ['Admin'] };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = await findFreePorts(2 * SERVICES.length);
  const flags = [
    ...['-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=1024', '-volume.max=20', '-volume.minFreeSpace=0'],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
    ...SERVICES.flatMap((name, index) => [
      `-${name}.port=${ports[2 * index]}`,
      `-${name}.port.grpc=${ports[2 * index + 1]}`,
    ]),
  ];
  const server = spawn('weed', ['server', ...flags], { cwd: folder });
  const ended = once(server, 'exit');
  process.once('exit', () => server.kill('SIGKILL'));
  let said = '';
  server.stdout.resume();
  server.stderr.on('data', (text) => {
    said = (said + text).slice(-10_000);
  });

  const options = { ...KEYS, bucket: 'uploads', endpoint: `http://127.0.0.1:${ports.at(-2)}` };
  const client = new AwsClient({
    accessKeyId: KEYS.accessKey,
    secretAccessKey: KEYS.secretKey,
    service: 's3',
  });
  const makeBucket = () => client.fetch(`${options.endpoint}/${options.bucket}`, { method: 'PUT' });
  while (!(await makeBucket().catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`SeaweedFS did not start:\n${said}`);
    await pause(200);
  }
  return {
    options,
    async stop() {
      server.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
