import type { AccessEvent } from './operations/access.ts';

/** Who did what, as a sentence. The inbox's record and the webhook say the same. */
export function describeAccessEvent(event: AccessEvent): string {
  const { action, tool_title: tool, permission } = event;
  const [actor, user] = [event.actor.full_name, event.user.full_name];
  switch (action) {
    case 'requested':
      return `${actor} asked for access to ${tool}.`;
    case 'approved':
      return `${actor} gave ${user} ${permission}, for ${tool}.`;
    case 'denied':
      return `${actor} denied ${user} access to ${tool}.`;
    case 'revoked':
      return `${actor} revoked ${permission} from ${user}.`;
  }
}
