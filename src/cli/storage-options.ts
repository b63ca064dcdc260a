import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../server/errors.ts';
import { isHttpUrl } from '../server/http/is-http-url.ts';
import { bucketStore, type FileStore, folderStore, StartupError } from '../server/index.ts';
import { setting } from './arguments.ts';

interface Flags {
  data: string;
  mediaFolder?: string;
  s3Bucket?: string;
  s3Endpoint?: string;
  s3Region?: string;
  s3Prefix?: string;
  s3AccessKey?: string;
  s3SecretKey?: string;
}

/** Adds the two ways of saying where uploaded files are, which `openStore` reads. */
export function withStorageOptions(command: Command): Command {
  for (const option of [
    setting('--media-folder <folder>', 'where uploads are kept; "media" in --data by default'),
    setting('--s3-bucket <name>', 'or the S3-compatible bucket in which they are'),
    setting('--s3-endpoint <url>', "the bucket's service; Amazon's by default", parseEndpoint),
    setting('--s3-region <name>', "the bucket's region; us-east-1 by default"),
    setting('--s3-prefix <path>', 'a folder within the bucket'),
    setting('--s3-access-key <text>', 'the id of the key to the bucket'),
    setting('--s3-secret-key <text>', 'its secret'),
  ])
    command.addOption(option);
  return command;
}

/** The command's store of files. A bucket is tried at once, so that a wrong key is not found by a teacher. */
export async function openStore(command: Command): Promise<FileStore> {
  const { data, mediaFolder, s3Bucket: bucket, ...flags } = command.opts<Flags>();
  const { s3AccessKey: accessKey, s3SecretKey: secretKey, s3Endpoint: endpoint } = flags;
  if (!bucket) {
    if (accessKey || secretKey || endpoint) throw new StartupError('--s3-bucket is missing.');
    return folderStore(mediaFolder ?? join(data, 'media'));
  }
  if (mediaFolder) throw new StartupError('Give --media-folder or --s3-bucket, not both.');
  if (!accessKey || !secretKey) {
    throw new StartupError(
      '--s3-bucket needs --s3-access-key (ACETATE_S3_ACCESS_KEY) and --s3-secret-key (ACETATE_S3_SECRET_KEY).',
    );
  }

  const { s3Region: region, s3Prefix: prefix } = flags;
  try {
    const store = bucketStore({ bucket, accessKey, secretKey, endpoint, region, prefix });
    for await (const _ of store.list()) break;
    return store;
  } catch (cause) {
    throw new StartupError(`Uploads cannot be stored: ${messageOf(cause)}.`, { cause });
  }
}

function parseEndpoint(text: string): string {
  if (isHttpUrl(text.trim())) return text.trim();
  throw new InvalidArgumentError('An endpoint looks like https://s3.example.com.');
}
