// All work on pixels goes through one queue, so that it never takes the whole machine from pupils.
import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import type Sharp from 'sharp';
import { ApiError } from '../../api/index.ts';

const MAX_WAITING = 250;

/** Each job holds one of the four threads that Node also reads files with. */
const queue = new PQueue({ concurrency: availableParallelism() > 3 ? 2 : 1 });

export class TooBusy extends ApiError {
  constructor() {
    super(503, 'The server has too many pictures to work on. Try again in a minute.');
  }
}

/** Runs a job in its turn, or throws `TooBusy`. */
export async function workOnPicture<Result>(
  job: (sharp: typeof Sharp) => Promise<Result>,
): Promise<Result> {
  if (queue.size >= MAX_WAITING) throw new TooBusy();
  return queue.add(async () => {
    // It is large, and most commands never need it.
    const { default: sharp } = await import('sharp');
    sharp.concurrency(1);
    sharp.cache(false);
    return job(sharp);
  });
}
