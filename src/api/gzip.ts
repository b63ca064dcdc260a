// A closing page has no time for the browser's own compression, which is asynchronous.

import { gzipSync, strToU8 } from 'fflate';

export const gzip = (text: string) => gzipSync(strToU8(text));
