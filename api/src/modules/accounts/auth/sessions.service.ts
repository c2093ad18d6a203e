import { createSecretKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import jwt from 'jsonwebtoken';
import type { Model } from 'mongoose';
import { after, DAY_MS, MINUTE_MS, SECOND_MS } from '../../../domain/core/calendar.js';
import { homeAreaOf } from '../../../domain/core/roles.js';
import { Refusal } from '../../../domain/errors.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { sharedRead } from '../../../platform/database/batching.js';
import { type Id, lookupIn, newId } from '../../../platform/database/ids.js';
import { collectionOf } from '../../../platform/database/models.js';
import { PushDevices } from '../../core/channels/push-devices.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { User } from '../../core/users/user.schema.js';
import { Session } from './auth.schema.js';

const SESSION_LIFETIME_MS = 30 * DAY_MS;
const SEEN_EVERY_MS = 10 * MINUTE_MS;

export interface TokenClaims {
  /** The user. */
  sub: string;
  /** The session. */
  sid: string;
  exp: number;
}

function requireWebUser(user: User): void {
  if (user.isBlocked) throw new Refusal('account_blocked');
  if (!homeAreaOf(user.role)) throw new Refusal('mobile_user');
  if (user.mustResetPassword) throw new Refusal('require_reset_password');
}

@Injectable()
export class SessionsService {
  /** A `KeyObject`, because jsonwebtoken parses a text secret anew for every token. */
  readonly signingKey: KeyObject;

  constructor(
    @InjectModel(Session.name) private readonly sessions: Model<Session>,
    private readonly pushDevices: PushDevices,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
    config: Config,
  ) {
    this.signingKey = createSecretKey(keyFor(config, 'sessions'));
  }

  /** Answers the new session's token. */
  async open(user: User, { userAgent }: Visitor): Promise<string> {
    requireWebUser(user);
    const now = this.clock.now();
    const session: Session = {
      _id: newId(),
      userId: user._id,
      userAgent,
      expiresAt: after(now, SESSION_LIFETIME_MS),
      created_at: now,
    };
    await this.sessions.create(session);
    const claims: TokenClaims = {
      sub: user._id.toHexString(),
      sid: session._id.toHexString(),
      exp: Math.floor(session.expiresAt.getTime() / SECOND_MS),
    };
    return jwt.sign(claims, this.signingKey);
  }

  async userOf(sessionId: Id, userId: Id): Promise<User | undefined> {
    const now = this.clock.now();
    const session = await this.withItsUser(sessionId);
    const user = session?.users[0];
    if (!user?._id.equals(userId) || !session || session.expiresAt <= now) return undefined;
    requireWebUser(user);
    if (after(session.lastSeenAt ?? session.created_at, SEEN_EVERY_MS) <= now) {
      await this.sessions.updateOne({ _id: sessionId }, { lastSeenAt: now });
    }
    return user;
  }

  openOf(userId: Id): Promise<Session[]> {
    return this.sessions.find({ userId, expiresAt: { $gt: this.clock.now() } }).lean();
  }

  /** False if the user has no such session. An open stream finds its session gone as soon as it is woken. */
  async end(userId: Id, sessionId: Id): Promise<boolean> {
    await this.pushDevices.dropOfSession(userId, sessionId);
    const { deletedCount } = await this.sessions.deleteOne({ _id: sessionId, userId });
    if (deletedCount > 0) await this.notifier.wake([userId]);
    return deletedCount > 0;
  }

  async endAll(userId: Id, { but }: { but?: Id } = {}): Promise<void> {
    await this.pushDevices.dropAll(userId, but);
    await this.sessions.deleteMany({ userId, ...(but && { _id: { $ne: but } }) });
    await this.notifier.wake([userId]);
  }

  /** Read anew for every call, which is how signing out and blocking take effect at once. */
  private readonly withItsUser = sharedRead(async (ids: readonly Id[]) => {
    const sessions = await this.sessions.aggregate<Session & { users: User[] }>([
      { $match: { _id: { $in: ids } } },
      { $lookup: { from: collectionOf(User), localField: 'userId', foreignField: '_id', as: 'users' } },
    ]);
    return ids.map(lookupIn(sessions));
  });
}
