import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { AdminDuty } from '../../domain/accounts/admin-duties.js';
import type { Language } from '../../domain/core/language.js';
import type { Role } from '../../domain/core/roles.js';
import type { Seat } from '../../domain/accounts/teams.js';
import type { Id } from '../database/ids.js';

/** Who is acting, and for which account. Records belong to the account, never to the user. */
export interface Actor {
  /** For an API key, the owner who made it. */
  userId: Id;
  accountId: Id;
  /** The account's. */
  role: Role;
  seat: Seat;
  /** Of an admin. Without one, it is `all`. */
  adminDuty?: AdminDuty;
  /** An admin who has yet to add the second factor that the market asks for. */
  lacksSecondFactor?: boolean;
  /** An admin who is carrying out another's request, and so is the second that it needs. */
  isApproving?: boolean;
  /** Set when `userId` is an admin who acts for the account. `actId` is the same for all that one call does. */
  byLuban?: { actId: Id; reason?: string };
  apiKey?: { _id: Id; name: string };
  /** The language to answer in. */
  lang: Language;
}

/** An actor who came with a bearer token: a sign-in's, or an API key. */
export interface Bearer extends Actor {
  token: string;
  /** Asks again, for an answer that stays open. */
  isStillAdmitted: () => Promise<boolean>;
}

/** A person and no key, which `@Duty('personal')` makes sure of. */
export interface SignedInActor extends Bearer {
  sessionId: Id;
}

export const CurrentActor = createParamDecorator(
  (_: undefined, context: ExecutionContext): Bearer | undefined =>
    context.switchToHttp().getRequest<{ user?: Bearer }>().user,
);
