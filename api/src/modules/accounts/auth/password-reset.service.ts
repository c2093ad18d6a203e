import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, MINUTE_MS } from '../../../domain/core/calendar.js';
import type { Language } from '../../../domain/core/language.js';
import { Refusal } from '../../../domain/errors.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { randomToken, sha256 } from '../../../platform/secrets.js';
import { Messenger } from '../../core/channels/messenger.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { actorOf } from '../../core/users/user.mappers.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import type { ForgotPasswordInput, ResetPasswordInput } from './auth.inputs.js';
import { PasswordReset } from './auth.schema.js';
import { hashPassword } from './passwords.js';
import { resetLetter } from './reset-letter.js';
import { SessionsService } from './sessions.service.js';

const TOKEN_LIFETIME_MS = 30 * MINUTE_MS;
const SEND_RESET_LINK: JobKind<{ userId: string; lang: Language }> = {
  queue: 'mail',
  name: 'send-reset-link',
};

@Injectable()
export class PasswordResetService {
  constructor(
    @InjectModel(PasswordReset.name) private readonly resets: Model<PasswordReset>,
    private readonly users: UsersService,
    private readonly sessions: SessionsService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly rateLimits: RateLimits,
    private readonly outbox: Outbox,
    private readonly messenger: Messenger,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async request(visitor: Visitor, { email }: ForgotPasswordInput): Promise<void> {
    await this.rateLimits.count('forgot_by_address', visitor.address);
    await this.rateLimits.count('forgot_by_account', email);
    const user = await this.users.byEmail(email);
    if (!user) throw Refusal.at('email', 'no_user_email');
    await this.transactions.run(() =>
      this.outbox.add(SEND_RESET_LINK, { userId: user._id.toHexString(), lang: visitor.lang ?? user.lang }),
    );
  }

  async reset(visitor: Visitor, { resetToken, password }: ResetPasswordInput): Promise<void> {
    await this.rateLimits.count('reset_by_address', visitor.address);
    const passwordHash = await hashPassword(password);
    const { email = '' } = await this.transactions.run(async () => {
      const reset = await this.resets
        .findOne({ tokenHash: sha256(resetToken), expiresAt: { $gt: this.clock.now() } })
        .lean();
      if (!reset) throw Refusal.at('resetToken', 'invalid_token');
      const user = await this.users.update(reset.userId, {
        passwordHash,
        mustResetPassword: false,
        emailVerifiedAt: this.clock.now(),
      });
      await this.endLinks(user._id);
      await this.sessions.endAll(user._id);
      await this.timeline.recordOn('user', user._id, actorOf(user), 'password_reset');
      return user;
    });
    // The wrong guesses that led here must not keep the owner out any longer.
    await this.rateLimits.forgive('sign_in_by_account', email);
  }

  async endLinks(userId: Id): Promise<void> {
    await this.resets.deleteMany({ userId });
  }

  /** The token is made here and not in the request, so that it never lies in the outbox or in Redis. */
  @OnJob(SEND_RESET_LINK)
  async sendLink({ lang, ...job }: PayloadOf<typeof SEND_RESET_LINK>): Promise<void> {
    const userId = toId(job.userId);
    const user = await this.users.byId(userId);
    if (!user?.email || user.closedAt) return;
    const token = randomToken();
    await this.resets.create({
      userId,
      tokenHash: sha256(token),
      expiresAt: after(this.clock.now(), TOKEN_LIFETIME_MS),
    });
    const url = `${this.config.publicUrl}/reset-password/${token}?lang=${lang}`;
    await this.messenger.mail(
      { to: user.email, purpose: 'reset_link', userId },
      resetLetter(lang, displayNameOf(user), url),
    );
  }
}
