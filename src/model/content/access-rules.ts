import { optionalTextRule, type Rules, textRule } from './record-rules.ts';

/** The permission to decide requests and to revoke. */
export const MANAGE_ACCESS = 'access.manage';

const MAX_NOTE_LENGTH = 2000;

export const REQUEST_RULES: Rules = { message: optionalTextRule('Message', 1, MAX_NOTE_LENGTH) };

export const APPROVAL_RULES: Rules = { note: optionalTextRule('Note', 1, MAX_NOTE_LENGTH) };

/** Whoever denies or revokes has to say why. */
export const REFUSAL_RULES: Rules = { note: textRule('Reason', 1, MAX_NOTE_LENGTH) };
