import { ApiError } from '../../../api/index.ts';

/** What is made of an upload before it is stored. */
export interface Cleaned {
  type: string;
  /** Absent where the file is stored as it came. */
  content?: Buffer;
  width?: number;
  height?: number;
  resizable?: boolean;
  isAnimated?: boolean;
}

/** An upload on disk, and what its sender called it. */
export interface Source {
  path: string;
  name: string;
}

export const refuse = ({ name }: Pick<Source, 'name'>, why: string, status = 422) =>
  new ApiError(status, `"${name}" ${why}`);

export const damaged = (source: Source) =>
  refuse(source, 'is cut off or damaged. Save or download it again, and upload that.');
