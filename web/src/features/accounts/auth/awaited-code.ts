import { CODE_RULES, type PhoneChannel } from '@domain/core/channels';
import { recall, remember } from '../../../shared/state/storage';

export interface SentCode {
  phoneNumber: string;
  channel: PhoneChannel;
  sentAtMs: number;
}

/** A cheap phone drops the page while its owner reads the code in WhatsApp. The code itself is never stored. */
export function recallAwaitedCode(): SentCode | undefined {
  try {
    const sent = JSON.parse(recall('awaited_code') ?? '') as SentCode;
    if (Date.now() - sent.sentAtMs < CODE_RULES.lifeMs) return sent;
  } catch {
    // None is awaited.
  }
  rememberAwaitedCode(undefined);
  return undefined;
}

export function rememberAwaitedCode(sent: SentCode | undefined): void {
  remember('awaited_code', sent && JSON.stringify(sent));
}
