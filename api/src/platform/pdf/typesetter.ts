import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { currentCaller } from '../fairness/caller.js';
import { Turns } from '../fairness/turns.js';

/** Makes PDFs from Typst templates on a thread of its own, so that a long one holds up no request. */
@Injectable()
export class Typesetter implements OnApplicationShutdown {
  private thread?: Worker;
  private readonly turns = new Turns({ atOnce: 1, perCaller: 1, mayWait: 200 });

  /** `data` reaches the template as JSON, so users' text is never read as markup. It finds `images` by their paths. */
  render(template: URL, data: object, images: Record<string, Buffer> = {}): Promise<Buffer> {
    return this.turns.take(currentCaller(), () => this.renderNow(template, data, images));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.turns.take(currentCaller(), async () => this.thread?.terminate());
  }

  private async renderNow(template: URL, data: object, images: Record<string, Buffer>): Promise<Buffer> {
    this.thread ??= new Worker(new URL('typeset-thread.js', import.meta.url), { execArgv: [] }).once(
      'error',
      () => {
        this.thread = undefined;
      },
    );
    this.thread.postMessage({ template: fileURLToPath(template), data: JSON.stringify(data), images });
    const [{ pdf, problem }] = (await once(this.thread, 'message')) as [
      { pdf?: Uint8Array; problem?: string },
    ];
    if (!pdf) throw new Error(`Typst could not set ${template.pathname}: ${String(problem)}`);
    return Buffer.from(pdf);
  }
}
