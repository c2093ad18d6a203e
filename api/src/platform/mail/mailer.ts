import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { Clock } from '../clock.js';
import { Config } from '../config/config.js';
import type { Channel, Outcome } from '../outbound/channel.js';
import { fileNameAt } from '../outbound/file-names.js';
import { writeWhole } from '../storage/write-whole.js';
import { type Letter, letterAsHtml, letterAsText } from './letter.js';
import { RefusedLetters } from './refused-letters.js';
import { sendOverSmtp, smtpOptionsOf } from './smtp.js';

function headersOf({ unsubscribeUrl }: Letter): SendMailOptions['headers'] {
  return {
    // Keeps out-of-office replies away.
    'Auto-Submitted': 'auto-generated',
    ...(unsubscribeUrl && {
      // Some mail programs miss an address that is folded onto a second line.
      'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    }),
  };
}

/** Sends over SMTP, or without `SMTP_URL` writes .eml files. For jobs only: a request never waits for mail. */
@Injectable()
export class Mailer implements Channel<Letter> {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly refused: RefusedLetters,
  ) {}

  /** Whatever may yet mend is thrown, so that the letter stays in its queue and a dead server raises the alarm. */
  async send(address: string, letter: Letter): Promise<Outcome> {
    const mail = {
      from: this.config.mailFrom,
      to: { name: '', address },
      subject: letter.subject,
      text: letterAsText(letter),
      html: letterAsHtml(letter),
      headers: headersOf(letter),
    };
    if (this.config.smtpUrl) {
      const refusal = await sendOverSmtp(smtpOptionsOf(this.config.smtpUrl), mail);
      if (!refusal) return {};
      await this.refused.note(refusal.answer);
      return {
        trouble: refusal.isAboutMailbox ? 'refused' : 'undeliverable',
        detail: refusal.answer.slice(0, 3),
      };
    }
    const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail(mail);
    const name = fileNameAt(this.clock.now(), 'eml');
    await writeWhole(join(this.config.dataDir, 'mail', name), message as Buffer);
    return {};
  }
}
