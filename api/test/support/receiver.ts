import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

interface Received {
  path?: string;
  headers: Record<string, string>;
  body: string;
}

/** A webhook's receiver on loopback. It answers with the statuses in `answers`, and then with `otherwise`. */
export async function startReceiver() {
  const receiver = { requests: [] as Received[], answers: [] as number[], otherwise: 204, connections: 0 };
  const server = createServer(async (request, response) => {
    const status = receiver.answers.shift() ?? receiver.otherwise;
    receiver.requests.push({
      path: request.url,
      headers: request.headers as Received['headers'],
      body: await text(request),
    });
    response.writeHead(status, { location: '/elsewhere' }).end();
  });
  server.on('connection', () => (receiver.connections += 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return Object.assign(receiver, {
    port,
    url: `http://127.0.0.1:${port}/luban`,
    events: () => receiver.requests.map(({ body }) => JSON.parse(body)),
    stop: () => server.close().closeAllConnections(),
  });
}
