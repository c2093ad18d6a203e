import { Injectable } from '@nestjs/common';
import type { Language } from '../../../domain/core/language.js';
import type { Note } from '../../../domain/core/message-templates.js';
import { type NoticeKey, wordNotice } from '../../../domain/notices.js';
import { Config } from '../../../platform/config/config.js';
import { newId, toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { Composes } from '../../core/channels/channel-hooks.js';
import type { MessageDelivery } from '../../core/channels/channel.schema.js';
import { Deliveries } from '../../core/channels/deliveries.js';
import { Messenger } from '../../core/channels/messenger.js';
import { type User, verifiedPhoneOf } from '../../core/users/user.schema.js';

type Change =
  | 'email_changed'
  | 'iban_changed'
  | 'phone_changed'
  | 'phone_verified'
  | 'password_changed'
  | 'second_factor_added'
  | 'second_factor_removed'
  | 'account_closed'
  | 'api_key_created';

const TOLD_BY_PHONE: Change[] = ['iban_changed', 'phone_changed'];

const SEND_SECURITY_NOTICE: JobKind<{ address: string; lang: Language; change: Change; userId?: string }> = {
  queue: 'mail',
  name: 'send-security-notice',
};

const WORDS = {
  en: { open: 'Open Luban', footnote: 'If this was not you, contact support at once.' },
  ar: { open: 'افتح لُبان', footnote: 'إن لم تكن أنت من أجرى هذا التغيير فتواصل مع الدعم فورًا.' },
};

/** The e-mails and messages that nobody can turn off. */
@Injectable()
export class SecurityNotices {
  constructor(
    private readonly outbox: Outbox,
    private readonly messenger: Messenger,
    private readonly deliveries: Deliveries,
    private readonly config: Config,
  ) {}

  @OnJob(SEND_SECURITY_NOTICE)
  async mail({ address, lang, change, userId }: PayloadOf<typeof SEND_SECURITY_NOTICE>): Promise<void> {
    const sentence = wordNotice(change, {}, lang);
    await this.messenger.mail(
      { to: address, purpose: 'security', userId: userId ? toId(userId) : undefined },
      {
        lang,
        subject: sentence,
        paragraphs: [`${sentence}.`],
        action: { label: WORDS[lang].open, url: this.config.publicUrl },
        footnote: WORDS[lang].footnote,
      },
    );
  }

  @Composes('security')
  compose({ notice, lang = 'en' }: MessageDelivery): Promise<Note | undefined> {
    const values = notice && { text: wordNotice(notice, {}, lang), link: this.config.publicUrl };
    return Promise.resolve(values && { template: 'luban_security', lang, values });
  }

  /** To the address and the number from before the change, which are the ones that a thief does not control. */
  async send(before: User, change: Change): Promise<void> {
    const { _id, email: address, lang } = before;
    // Nothing may tie a closed account to its address or its number again.
    const userId = change === 'account_closed' ? undefined : _id;
    if (address)
      await this.outbox.add(SEND_SECURITY_NOTICE, {
        address,
        lang,
        change,
        ...(userId && { userId: userId.toHexString() }),
      });
    // Without an address there is nowhere else to tell of it.
    if (TOLD_BY_PHONE.includes(change) || (userId && !address)) await this.tellPhone(before, change);
  }

  /** An owner who lives by his phone would not see a thief's colleague appear in the app. */
  async warnOfInvitation(owner: User): Promise<void> {
    if (!owner.email) await this.tellPhone(owner, 'colleague_invited');
  }

  private async tellPhone(user: User, notice: NoticeKey): Promise<void> {
    const to = verifiedPhoneOf(user);
    if (!to) return;
    const about = { purpose: 'security', notice, lang: user.lang, userId: user._id } as const;
    const key = `security:${newId().toHexString()}`;
    await this.deliveries.queue([
      { ...about, key, to, channel: 'whatsapp', fallsBack: true, subjectIds: [] },
    ]);
  }
}
