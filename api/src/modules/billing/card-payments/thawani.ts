import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../../domain/core/calendar.js';
import { Refusal } from '../../../domain/errors.js';
import { Config } from '../../../platform/config/config.js';
import type { ThawaniSettings } from '../../../platform/config/providers.js';
import { isRecord } from '../../../platform/input/read-input.js';
import { isSameSecret, signatureOf } from '../../../platform/secrets.js';
import { Unavailable } from '../../../platform/unavailable.js';

const ANSWER_WITHIN_MS = 10 * SECOND_MS;

/** What the gateway says of a session. Nothing in it is taken on trust. */
export type CheckoutSession = Partial<
  Record<'session_id' | 'client_reference_id' | 'payment_status' | 'total_amount' | 'currency', unknown>
>;

function dataIn(body: unknown): CheckoutSession | undefined {
  return isRecord(body) && isRecord(body.data) ? body.data : undefined;
}

/** Thawani Checkout. No card's details ever reach Luban. */
@Injectable()
export class Thawani {
  constructor(private readonly config: Config) {}

  /** Answers the session's id. It is never repeated, since the gateway has no idempotency key. */
  async open(reference: string, amountBaisa: number, returnUrl: string): Promise<string> {
    const session = await this.call('checkout/session', {
      client_reference_id: reference,
      mode: 'payment',
      products: [{ name: 'Luban credit', quantity: 1, unit_amount: amountBaisa }],
      success_url: returnUrl,
      cancel_url: returnUrl,
    });
    if (typeof session.session_id !== 'string') throw new Unavailable('Thawani opened no session');
    return session.session_id;
  }

  read(sessionId: string): Promise<CheckoutSession> {
    return this.call(`checkout/session/${encodeURIComponent(sessionId)}`);
  }

  pageOf(sessionId: string): string {
    const { url, publishableKey } = this.settings();
    return `${url}/pay/${encodeURIComponent(sessionId)}?key=${encodeURIComponent(publishableKey)}`;
  }

  /** The session that a signed call is about, if it names one. */
  sessionIn(body: string, timestamp: string, signature: string): string | undefined {
    const secret = this.config.providers.thawani?.webhookSecret;
    if (!secret) throw new Refusal('not_found');
    const expected = signatureOf(`${body}-${timestamp}`, Buffer.from(secret)).toString('hex');
    if (!isSameSecret(signature.toLowerCase(), expected)) throw new Refusal('forbidden');
    const id = dataIn(JSON.parse(body))?.session_id;
    return typeof id === 'string' ? id : undefined;
  }

  settings(): ThawaniSettings {
    const { thawani } = this.config.providers;
    if (!thawani) throw new Refusal('cards_not_set_up');
    return thawani;
  }

  private async call(path: string, body?: object): Promise<CheckoutSession> {
    const { url, secretKey } = this.settings();
    try {
      const response = await fetch(`${url}/api/v1/${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'thawani-api-key': secretKey, 'Content-Type': 'application/json' },
        body: body && JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      const session = dataIn(await response.json());
      if (!response.ok || !session) throw new Error(`HTTP ${response.status}`);
      return session;
    } catch (cause) {
      throw new Unavailable(`Thawani did not answer as it should: ${(cause as Error).message}`, { cause });
    }
  }
}
