import { createHmac } from 'node:crypto';
import type { Note } from '../../../../domain/core/message-templates.js';
import { Refusal } from '../../../../domain/errors.js';
import type { WhatsAppSettings } from '../../../../platform/config/providers.js';
import type { Channel, Outcome } from '../../../../platform/outbound/channel.js';
import { isSameSecret } from '../../../../platform/secrets.js';
import { callProvider, type ErrorCodes, setbackOf, type StatusReport } from './provider-call.js';
import { templateOf } from './whatsapp-templates.js';

const ERRORS: ErrorCodes = {
  provider_busy: [4, 80007, 130429, 131056],
  provider_setup: [190, 131042, 131048, 132000, 132001, 132012, 132015, 132016],
  undeliverable: [131047, 131049],
  // The number is not on WhatsApp.
  refused: [131026],
};

interface Answer {
  messages?: { id: string }[];
  error?: { code?: number };
}

interface Status {
  id: string;
  status: string;
  biz_opaque_callback_data?: string;
  errors?: { code?: number }[];
}

interface StatusCall {
  entry?: { changes?: { value?: { statuses?: Status[] } }[] }[];
}

function reportOf({ id, status, errors, biz_opaque_callback_data }: Status): StatusReport[] {
  const names = { providerId: id, messageId: biz_opaque_callback_data };
  if (status === 'failed') return [{ ...names, status: setbackOf(ERRORS, errors?.[0]?.code) }];
  return status === 'sent' || status === 'delivered' || status === 'read' ? [{ ...names, status }] : [];
}

/** Meta's WhatsApp Cloud API. */
export class WhatsApp implements Channel<Note> {
  constructor(private readonly settings: WhatsAppSettings) {}

  send(to: string, note: Note, messageId: string): Promise<Outcome> {
    const { apiUrl, phoneNumberId, token } = this.settings;
    const request = {
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({
        messaging_product: 'whatsapp',
        recipient_type: 'individual',
        to,
        type: 'template',
        template: templateOf(note),
        biz_opaque_callback_data: messageId,
      }),
    };
    return callProvider(
      `${apiUrl}/${phoneNumberId}/messages`,
      request,
      ({ messages, error }: Answer, status) =>
        status < 300 ? { providerId: messages?.[0]?.id } : setbackOf(ERRORS, error?.code, status),
    );
  }

  /** Meta asks this once, when the operator gives it the address for statuses. */
  isOurs(verifyToken: string): boolean {
    return isSameSecret(verifyToken, this.settings.verifyToken);
  }

  reportsIn(body: Buffer, signature: string): StatusReport[] {
    const expected = createHmac('sha256', this.settings.appSecret).update(body).digest('hex');
    if (!isSameSecret(signature, `sha256=${expected}`)) throw new Refusal('forbidden');
    const { entry = [] } = JSON.parse(body.toString()) as StatusCall;
    return entry
      .flatMap(({ changes = [] }) => changes)
      .flatMap(({ value }) => value?.statuses ?? [])
      .flatMap(reportOf);
  }
}
