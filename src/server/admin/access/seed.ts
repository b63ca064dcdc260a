import type { UserGroup } from '../../../api/operations/users.ts';
import type { Db } from '../../db/tables.ts';

export interface AccessSeed {
  /** `members` are user ids. A group says who someone works with, and grants nothing. */
  userGroups?: (UserGroup & { members: string[] })[];
}

export async function seedAccess(db: Db, { userGroups = [] }: AccessSeed) {
  for (const { members, team, ...group } of userGroups) {
    await db
      .insertInto('user_groups')
      .values({ ...group, team_name: team?.name })
      .execute();
    for (const user_id of members) {
      await db.insertInto('user_group_members').values({ user_id, group_id: group.id }).execute();
    }
  }
}
