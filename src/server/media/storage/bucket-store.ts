import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { AwsClient } from 'aws4fetch';
import { messageOf } from '../../errors.ts';
import type { FileStore } from './file-store.ts';

export interface BucketOptions {
  bucket: string;
  accessKey: string;
  secretKey: string;
  /** `us-east-1` by default. */
  region?: string;
  /** The service's address, without the bucket. Amazon's by default. */
  endpoint?: string;
  /** A folder within the bucket. */
  prefix?: string;
}

/** Keeps files in an S3-compatible bucket, which stays private: pupils get them through the server. */
export function bucketStore(options: BucketOptions): FileStore {
  const { bucket, region = 'us-east-1', endpoint = `https://s3.${region}.amazonaws.com` } = options;
  const root = `${endpoint.replace(/\/+$/, '')}/${encodeURIComponent(bucket)}`;
  const folders = options.prefix?.split('/').filter(Boolean) ?? [];
  const urlOf = (name: string) => [root, ...[...folders, name].map(encodeURIComponent)].join('/');
  const place = `the bucket ${bucket} at ${new URL(endpoint).origin}`;
  const signer = new AwsClient({
    accessKeyId: options.accessKey,
    secretAccessKey: options.secretKey,
    service: 's3',
    region,
  });

  async function send(url: string, init: RequestInit = {}): Promise<Response> {
    // To be able to follow a redirect, fetch would keep the whole of an upload in memory.
    const request = await signer.sign(url, { ...init, redirect: 'error' });
    return fetch(request).catch((error) => {
      throw new Error(`${place} could not be reached (${messageOf(error.cause ?? error)})`);
    });
  }

  async function bodyOf(response: Response): Promise<string> {
    const text = await response.text();
    if (response.ok) return text;
    throw new Error(`${place} answered ${[response.status, ...valuesOf('Code', text)].join(' ')}`);
  }

  async function find(name: string, init: RequestInit): Promise<Response | undefined> {
    const response = await send(urlOf(name), init);
    if (response.ok) return response;
    await (response.status === 404 ? response.body?.cancel() : bodyOf(response));
    return undefined;
  }

  return {
    place,
    async put(name, content, bytes) {
      const body = Readable.toWeb(content) as BodyInit;
      const init = {
        method: 'PUT',
        body,
        duplex: 'half',
        headers: { 'Content-Length': `${bytes}` },
      };
      await send(urlOf(name), init)
        .then(bodyOf)
        .finally(() => content.destroy());
    },
    async read(name, range) {
      const headers = range && { Range: `bytes=${range.start}-${range.end}` };
      const found = await find(name, { headers });
      return found && Readable.fromWeb(found.body as ReadableStream);
    },
    async stat(name) {
      const { headers } = (await find(name, { method: 'HEAD' })) ?? {};
      if (!headers) return undefined;
      const modified = new Date(headers.get('Last-Modified') ?? Date.now());
      return { bytes: Number(headers.get('Content-Length')), modified };
    },
    async *list() {
      const prefix = folders.map((folder) => `${folder}/`).join('');
      const query = `list-type=2&delimiter=%2F&prefix=${encodeURIComponent(prefix)}`;
      let next: string | undefined;
      do {
        const from = next ? `&continuation-token=${encodeURIComponent(next)}` : '';
        const page = await bodyOf(await send(`${root}?${query}${from}`));
        for (const key of valuesOf('Key', page)) yield key.slice(key.lastIndexOf('/') + 1);
        [next] = valuesOf('NextContinuationToken', page);
      } while (next);
    },
    remove: async (name) => void (await find(name, { method: 'DELETE' })),
  };
}

const valuesOf = (tag: string, xml: string) =>
  [...xml.matchAll(new RegExp(`<${tag}>([^<]+)<`, 'g'))].map(([, text = '']) => text);
