import type { Generated } from 'kysely';
import type { AccessEvent, AccessRequest } from '../../../api/operations/access.ts';

export interface AccessTables {
  user_groups: {
    id: string;
    name: string;
    description: string;
    is_system_defined: boolean;
    team_name: string | null;
  };
  user_group_members: { user_id: string; group_id: string };
  /** Each user's latest request for each tool. Its past is in `access_events`. */
  access_requests: {
    id: string;
    position: Generated<number>;
    user_id: string;
    user_name: string;
    tool_id: string;
    tool_title: string;
    permissions: string[];
    message: string;
    status: AccessRequest['status'];
    request_date: Generated<Date>;
    decider_name: string | null;
    decision_date: Date | null;
    decision_note: string | null;
    permission: string | null;
  };
  access_events: {
    id: Generated<number>;
    action: AccessEvent['action'];
    actor_id: string;
    actor_name: string;
    user_id: string;
    user_name: string;
    tool_title: string | null;
    permission: string | null;
    note: string;
    create_date: Generated<Date>;
  };
}
