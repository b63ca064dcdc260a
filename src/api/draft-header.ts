/** Has a staff read or a write of content served in the draft whose id it carries. */
export const DRAFT_HEADER = 'Acetate-Draft';
