import { createHmac } from 'node:crypto';
import { type Note, textOf } from '../../../../domain/core/message-templates.js';
import { Refusal } from '../../../../domain/errors.js';
import type { TwilioSettings } from '../../../../platform/config/providers.js';
import { API_PREFIX } from '../../../../platform/http/api-prefix.js';
import type { Channel, Outcome } from '../../../../platform/outbound/channel.js';
import { isSameSecret } from '../../../../platform/secrets.js';
import { callProvider, type ErrorCodes, setbackOf, type StatusReport } from './provider-call.js';

const ERRORS: ErrorCodes = {
  provider_busy: [20429],
  provider_setup: [20003, 21408],
  undeliverable: [30003, 30007],
  refused: [21211, 21614, 30005],
  opted_out: [21610],
};

interface Answer {
  sid?: string;
  code?: number;
}

/** SMS through Twilio. */
export class Twilio implements Channel<Note> {
  constructor(
    private readonly settings: TwilioSettings,
    private readonly publicUrl: string,
  ) {}

  send(to: string, note: Note, messageId: string): Promise<Outcome> {
    const { apiUrl, accountSid, authToken, from } = this.settings;
    const request = {
      headers: { Authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` },
      body: new URLSearchParams({
        To: to,
        From: from,
        Body: textOf(note),
        StatusCallback: this.statusUrlOf(messageId),
      }),
    };
    const url = `${apiUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`;
    return callProvider(url, request, ({ sid, code }: Answer, status) =>
      status < 300 ? { providerId: sid } : setbackOf(ERRORS, code, status),
    );
  }

  /** The address that is signed is the one that we gave, whatever a proxy has made of it. */
  reportsIn(messageId: string, form: Record<string, unknown>, signature: string): StatusReport[] {
    const fields = new Map(
      Object.entries(form).filter((field): field is [string, string] => typeof field[1] === 'string'),
    );
    const signed = [...fields.keys()].sort().map((name) => `${name}${fields.get(name) ?? ''}`);
    const expected = createHmac('sha1', this.settings.authToken)
      .update(this.statusUrlOf(messageId) + signed.join(''))
      .digest('base64');
    if (!isSameSecret(signature, expected)) throw new Refusal('forbidden');

    const [names, status] = [
      { messageId, providerId: fields.get('MessageSid') ?? '' },
      fields.get('MessageStatus'),
    ];
    if (status === 'failed' || status === 'undelivered')
      return [{ ...names, status: setbackOf(ERRORS, Number(fields.get('ErrorCode'))) }];
    // Twilio's earlier stages say that it has the message, which is what our `sent` means.
    return [{ ...names, status: status === 'delivered' ? status : 'sent' }];
  }

  private statusUrlOf(messageId: string): string {
    return `${this.publicUrl}/${API_PREFIX}/message-statuses/sms/${messageId}`;
  }
}
