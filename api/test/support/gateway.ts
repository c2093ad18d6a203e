import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const GATEWAY_KEYS = {
  THAWANI_SECRET_KEY: 'the-secret-key',
  THAWANI_PUBLISHABLE_KEY: 'the-publishable-key',
  THAWANI_WEBHOOK_SECRET: 'the-webhook-secret',
};

type Session = Record<string, string | number>;
type Order = Session & { products: { name: string; quantity: number; unit_amount: number }[] };

function isSound({ mode, products, success_url, cancel_url, client_reference_id }: Order) {
  const isWhole = products.every(
    ({ name, unit_amount }) => name.length <= 40 && Number.isInteger(unit_amount),
  );
  return mode === 'payment' && isWhole && success_url && cancel_url && client_reference_id;
}

/** Thawani Checkout on loopback, with a page to pay on. Its next calls fail as `faults` says. */
export async function startGateway() {
  const gateway = { sessions: new Map<string, Session>(), faults: [] as (number | 'hang')[] };

  function open(order: Order) {
    const total = order.products.reduce((sum, { quantity, unit_amount }) => sum + quantity * unit_amount, 0);
    const { client_reference_id, success_url } = order;
    const session = {
      session_id: `checkout_${randomUUID()}`,
      client_reference_id,
      success_url,
      total_amount: total,
      currency: 'OMR',
      payment_status: 'unpaid',
    };
    gateway.sessions.set(session.session_id, session as Session);
    return session;
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://gateway');
    const session = gateway.sessions.get(pathname.split('/').at(-1) ?? '');
    const answer = (status: number, data?: object) =>
      response
        .writeHead(status, { 'Content-Type': 'application/json' })
        .end(JSON.stringify({ success: status === 200, data }));

    if (pathname.startsWith('/pay/') && session) {
      if (request.method === 'GET')
        return response
          .writeHead(200, { 'Content-Type': 'text/html' })
          .end('<form method="post"><button>Pay</button></form>');
      session.payment_status = 'paid';
      return response.writeHead(303, { Location: String(session.success_url) }).end();
    }
    if (!pathname.startsWith('/api/v1/checkout/session')) return answer(404);
    if (request.headers['thawani-api-key'] !== GATEWAY_KEYS.THAWANI_SECRET_KEY) return answer(401);
    const fault = gateway.faults.shift();
    if (fault) return fault === 'hang' ? undefined : answer(fault);
    if (request.method === 'GET') return answer(session ? 200 : 404, session);
    const order = JSON.parse(await text(request));
    return isSound(order) ? answer(200, open(order)) : answer(400);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(gateway, { url, stop: () => server.close().closeAllConnections() });
}
