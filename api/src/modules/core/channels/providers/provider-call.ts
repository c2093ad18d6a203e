import { SECOND_MS } from '../../../../domain/core/calendar.js';
import type { MessageStatus, Trouble } from '../../../../domain/core/channels.js';
import type { Outcome, Setback } from '../../../../platform/outbound/channel.js';

export const ANSWER_WITHIN_MS = 10 * SECOND_MS;
/** These come before a request is written. After any other, the provider may have taken it. */
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];

/** What a provider says later of a message that it took. */
export interface StatusReport {
  messageId?: string;
  providerId: string;
  status: Extract<MessageStatus, 'sent' | 'delivered' | 'read'> | Setback;
}

export type ErrorCodes = Partial<Record<Trouble, number[]>>;

/** By the provider's own code, or else by the HTTP status. */
export function setbackOf(known: ErrorCodes, code: number | undefined, httpStatus = 400): Setback {
  const listed = (Object.keys(known) as Trouble[]).find((trouble) => code && known[trouble]?.includes(code));
  const isBusy = httpStatus === 429 || httpStatus >= 500;
  const isSetup = [401, 403, 404].includes(httpStatus);
  return {
    trouble: listed ?? (isBusy ? 'provider_busy' : isSetup ? 'provider_setup' : 'undeliverable'),
    detail: code ? String(code) : `HTTP ${httpStatus}`,
  };
}

/** Posts to a provider whose address the operator set. `read` gets an empty body if the answer is no JSON. */
export async function callProvider(
  url: string,
  request: Pick<RequestInit, 'headers' | 'body'>,
  read: (body: object, httpStatus: number) => Outcome,
): Promise<Outcome> {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(url, { ...request, method: 'POST', redirect: 'manual', signal });
    return read(Object(await response.json().catch(() => ({}))) as object, response.status);
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const detail = cause?.code ?? name;
    return { trouble: NEVER_CONNECTED.includes(detail) ? 'provider_busy' : 'no_answer', detail };
  }
}
