import type { User } from '../api/types';

/** Whom the signed-in user is shown as: an owner as the company, and a colleague as themselves. */
export function selfOf(user: User): User {
  return user.teamRole === 'owner' ? user : { ...user, companyName: undefined };
}
