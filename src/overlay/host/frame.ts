import type { HostAdapter } from '../../model/index.ts';

/**
 * A frame with this attribute shows the host's page at another width. The loader inside it mounts
 * nothing, and hands its host's adapter to the frame element in an event of this name.
 */
export const FRAME_LINK = 'acetate-frame';

export type FrameLinkEvent = CustomEvent<HostAdapter | null>;
