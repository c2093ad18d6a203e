import { Injectable } from '@nestjs/common';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { isolate, type Language } from '../../../domain/core/language.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import type { Letter } from '../../../platform/mail/letter.js';
import { isSameSecret, signatureOf } from '../../../platform/secrets.js';
import { ClosedAddresses } from '../../core/channels/closed-addresses.js';
import { Messenger } from '../../core/channels/messenger.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { actorOf } from '../../core/users/user.mappers.js';
import { displayNameOf, type User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';

const SEND_EMAIL_CHECK: JobKind<{ userId: string }> = { queue: 'mail', name: 'send-email-check' };
const LINK_LIFE_MS = 3 * DAY_MS;
const TOKEN = /^([\da-f]{24})-(\d{13})-/;

function letterOf(lang: Language, name: string, url: string): Letter {
  const letters: Record<Language, Omit<Letter, 'lang'>> = {
    en: {
      subject: 'Confirm your e-mail address for Luban',
      paragraphs: [
        `Hello ${isolate(name)},`,
        'Please confirm that this address is yours. The link works for three days.',
      ],
      action: { label: 'Confirm my address', url },
      footnote: 'If you have no account on Luban, ignore this e-mail.',
    },
    ar: {
      subject: 'أكّد بريدك الإلكتروني في لُبان',
      paragraphs: [`مرحبًا ${isolate(name)}،`, 'يُرجى تأكيد أن هذا العنوان يخصك. الرابط صالح لثلاثة أيام.'],
      action: { label: 'تأكيد عنواني', url },
      footnote: 'إن لم يكن لديك حساب في لُبان فتجاهل هذه الرسالة.',
    },
  };
  return { lang, ...letters[lang] };
}

/** Links that show an address to be its user's. They sign nobody in. */
@Injectable()
export class EmailChecks {
  private readonly key: Buffer;

  constructor(
    private readonly users: UsersService,
    private readonly messenger: Messenger,
    private readonly closed: ClosedAddresses,
    private readonly timeline: TimelineService,
    private readonly outbox: Outbox,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {
    this.key = keyFor(config, 'e-mail checks');
  }

  async request({ userId }: Actor): Promise<void> {
    const { email, emailVerifiedAt } = found(await this.users.byId(userId));
    if (!email) throw new Refusal('email_required');
    if (emailVerifiedAt) return;
    await this.limits.count('email_check_by_account', userId.toHexString());
    await this.transactions.run(() => this.outbox.add(SEND_EMAIL_CHECK, { userId: userId.toHexString() }));
  }

  @OnJob(SEND_EMAIL_CHECK)
  async send({ userId }: PayloadOf<typeof SEND_EMAIL_CHECK>): Promise<void> {
    const user = await this.users.byId(toId(userId));
    if (!user?.email || user.closedAt) return;
    const token = this.tokenOf(user, after(this.clock.now(), LINK_LIFE_MS).getTime());
    const url = `${this.config.publicUrl}/verify-email/${token}?lang=${user.lang}`;
    await this.messenger.mail(
      { to: user.email, purpose: 'email_check', userId: user._id },
      letterOf(user.lang, displayNameOf(user), url),
    );
  }

  confirm(token: string): Promise<void> {
    const [, id, endsAtMs] = TOKEN.exec(token) ?? [];
    return this.transactions.run(async () => {
      const user = id && Number(endsAtMs) > +this.clock.now() ? await this.users.byId(toId(id)) : null;
      if (!user?.email || !isSameSecret(token, this.tokenOf(user, Number(endsAtMs))))
        throw Refusal.at('token', 'link_dead');
      if (user.emailVerifiedAt) return;
      await this.users.update(user._id, { emailVerifiedAt: this.clock.now() });
      await this.closed.reopen('email', user.email);
      await this.timeline.recordOn('user', user._id, actorOf(user), 'email_verified');
    });
  }

  /** The address is signed too, so a link confirms no other. */
  private tokenOf({ _id, email = '' }: User, endsAtMs: number): string {
    const claim = `${_id.toHexString()}-${endsAtMs}`;
    return `${claim}-${signatureOf(`${claim}\n${email}`, this.key).toString('base64url')}`;
  }
}
