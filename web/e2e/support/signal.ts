import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** What can become of a request on its way. A number is an answer from a gateway that never passed it on. */
type Mishap = 'answer lost' | 'stalled' | number;

/**
 * A relay between a phone and the product. The browser's own offline switch and request mocks
 * can miss a service worker; a cut here cannot.
 */
export class Signal {
  isCut = false;
  /** Served in place of the product's files, by path. */
  readonly scripts = new Map<string, string>();
  /** The path of each command that reached the relay while it was not cut. */
  readonly commands: string[] = [];
  /** The path of each read that did. */
  readonly reads: string[] = [];
  /** Each befalls one of the next commands, in order. */
  readonly mishaps: Mishap[] = [];
  private readonly server = createServer((incoming, outgoing) => this.relay(incoming, outgoing));

  /** Resolves to the origin at which the phone finds the product. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private relay(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { method, headers, url = '' } = incoming;
    if (this.isCut) return void outgoing.destroy();
    const script = this.scripts.get(url);
    if (script) return void outgoing.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script);

    (method === 'GET' ? this.reads : this.commands).push(url);
    const mishap = method === 'GET' ? undefined : this.mishaps.shift();
    if (mishap === 'stalled') return;
    if (typeof mishap === 'number') return void outgoing.writeHead(mishap).end();

    const onward = request(`${process.env.E2E_ORIGIN ?? ''}${url}`, { method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
      if (mishap !== 'answer lost') return void answer.pipe(outgoing);
      // Cut after the first byte: before it, the browser would quietly repeat the request itself.
      answer.resume();
      outgoing.write('{', () => outgoing.destroy());
    });
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  }
}
