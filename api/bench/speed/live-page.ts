import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import type { Sync } from '../../src/domain/live.js';

const BOARD = '/api/v0.1/shipments/requests?byOrder=true&limit=25';

/** A carrier's open load board, as the server meets it: a stream, and a read when the stream asks for one. */
export class LivePage {
  /** When each load was heard of, by its id. */
  readonly heardAtMs = new Map<string, number>();
  reads = 0;
  failures = 0;
  private stream?: IncomingMessage;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly origin: string,
    private readonly headers: Record<string, string>,
  ) {}

  /** Resolves at the first `sync`. */
  open(): Promise<void> {
    return new Promise((resolve, reject) => {
      get(
        `${this.origin}/api/v0.1/notifications/stream`,
        { headers: this.headers, agent: false },
        (stream) => {
          if (stream.statusCode !== 200) reject(new Error(`A stream answered ${String(stream.statusCode)}`));
          this.stream = stream;
          let event = '';
          createInterface(stream)
            .on('error', () => undefined)
            .on('line', (line) => {
              if (line.startsWith('event: ')) event = line.slice('event: '.length);
              if (!line.startsWith('data: ')) return;
              const data = JSON.parse(line.slice('data: '.length)) as Sync & { objectId: string };
              if (event === 'notification') this.heardAtMs.set(data.objectId, performance.now());
              else if (data.changed)
                this.timer ??= setTimeout(() => void this.read(), Math.random() * (data.spreadMs ?? 0));
              else resolve();
            });
        },
      ).on('error', reject);
    });
  }

  close(): void {
    clearTimeout(this.timer);
    this.stream?.destroy();
  }

  private async read(): Promise<void> {
    this.timer = undefined;
    const response = await fetch(this.origin + BOARD, { headers: this.headers }).catch(() => undefined);
    await response?.arrayBuffer().catch(() => undefined);
    this.reads += 1;
    if (!response?.ok) this.failures += 1;
  }
}
