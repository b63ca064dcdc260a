/** Has a staff read or a write of content served in the draft whose id it carries. */
export const DRAFT_HEADER = 'Acetate-Draft';

/** Whether an operation is about drafts themselves. It names its draft, and ignores the header. */
export const isAboutDrafts = ({ path }: { path: string }) => path.startsWith('/v1/drafts');
