import { SECOND_MS } from '@domain/core/calendar';
import type { Sync } from '@domain/live';
import { send } from '../../../shared/api/client';
import { queryClient } from '../../../shared/api/query-client';
import { serverEventsIn } from '../../../shared/api/server-events';
import type { Notice } from '../../../shared/api/types';

const STREAM = '/api/v0.1/notifications/stream';
/** The server pings every 25 seconds. */
const DEAD_AFTER_MS = 60 * SECOND_MS;
const LONGEST_WAIT_MS = 30 * SECOND_MS;

interface Listener {
  onNotice: (notice: Notice) => void;
  /** On every connection, and whenever the user's records may have changed. */
  onSync: (sync: Sync) => void;
}

/** One stream of the server's events, which is opened again whenever it ends. */
export class LiveConnection {
  private readonly listener: Listener;
  private attempt?: AbortController;
  private timer?: number;
  private failures = 0;
  private lastEventId?: string;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  open(): void {
    this.close();
    // A command under way may be replacing the token, and a refusal of the old one would sign the user out.
    if (queryClient.isMutating() > 0) this.openAfter(SECOND_MS);
    else this.connect();
  }

  close(): void {
    window.clearTimeout(this.timer);
    this.attempt?.abort();
  }

  private connect(): void {
    const attempt = (this.attempt = new AbortController());
    const reopen = (): void => {
      if (!attempt.signal.aborted) this.openAfter(this.nextWaitMs());
    };
    this.openAfter(DEAD_AFTER_MS);
    this.read(attempt.signal).then(reopen, reopen);
  }

  private async read(signal: AbortSignal): Promise<void> {
    const headers = this.lastEventId ? { 'Last-Event-ID': this.lastEventId } : undefined;
    const { body } = await send(new Request(STREAM, { headers }), {
      fetch: (request) => fetch(request, { signal }),
    });
    if (!body) return;
    for await (const { name, data, id } of serverEventsIn(body)) {
      signal.throwIfAborted();
      this.openAfter(DEAD_AFTER_MS);
      this.lastEventId = id ?? this.lastEventId;
      if (name === 'notification') this.listener.onNotice(JSON.parse(data) as Notice);
      if (name === 'sync') {
        this.failures = 0;
        this.listener.onSync(JSON.parse(data) as Sync);
      }
    }
  }

  private openAfter(delayMs: number): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.open(), delayMs);
  }

  /** Spread at random, so that a restarted server does not meet all its callers at once. */
  private nextWaitMs(): number {
    return Math.min(2 * SECOND_MS * 2 ** this.failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
  }
}
