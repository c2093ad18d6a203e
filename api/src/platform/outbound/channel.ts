import type { Trouble } from '../../domain/core/channels.js';

export interface Setback {
  trouble: Trouble;
  /** The provider's own code, for whoever has to mend it. */
  detail: string;
  /** What the provider asked for. */
  waitMs?: number;
}

export type Outcome = { trouble?: undefined; providerId?: string } | Setback;

/** One way to reach a person. It makes one attempt, and leaves retrying and falling back to its caller. */
export interface Channel<Content> {
  /** A provider gives `messageId` back with each status, also for a call whose answer was lost. */
  send(to: string, content: Content, messageId: string): Promise<Outcome>;
}
