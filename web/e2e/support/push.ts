import { createECDH, type ECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, type Page, type Worker } from '@playwright/test';
import type { PushPayload } from '@domain/core/push-payload';
import { test as base } from './visitor';

// It comes without types.
const { decrypt } = createRequire(import.meta.url)('http_ece') as {
  decrypt: (body: Buffer, keys: { version: string; privateKey: ECDH; authSecret: Buffer }) => Buffer;
};

/** Runs in the page, whose Chromium has no push service to subscribe to. */
function subscribeTo(json: PushSubscriptionJSON): void {
  const subscription = {
    endpoint: json.endpoint,
    options: {},
    toJSON: () => json,
    unsubscribe: () => Promise.resolve(localStorage.removeItem('isSubscribed')),
  };
  Object.assign(PushManager.prototype, {
    getSubscription: () => Promise.resolve(localStorage.getItem('isSubscribed') ? subscription : null),
    subscribe() {
      localStorage.setItem('isSubscribed', 'true');
      return Promise.resolve(subscription);
    },
  });
}

/** A push service on loopback, which holds the browser's keys and so can read what it is sent. */
export class PushService {
  readonly received: PushPayload[] = [];
  private readonly privateKey = createECDH('prime256v1');
  private readonly publicKey = this.privateKey.generateKeys('base64url');
  private readonly authSecret = randomBytes(16);
  readonly server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const { privateKey, authSecret } = this;
      const payload = decrypt(body, { version: 'aes128gcm', privateKey, authSecret });
      this.received.push(JSON.parse(payload.toString()) as PushPayload);
      response.writeHead(201).end();
    });
  });

  /** From the page's next load on. */
  async serve(page: Page): Promise<void> {
    await page.context().grantPermissions(['notifications']);
    await page.addInitScript(subscribeTo, {
      endpoint: `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/push`,
      keys: { p256dh: this.publicKey, auth: this.authSecret.toString('base64url') },
    });
  }

  /** Takes the next message about a record. */
  async next(id: string, meanwhile?: () => Promise<void>): Promise<PushPayload> {
    const index = (): number => this.received.findIndex(({ url }) => url.includes(id));
    await expect(async () => {
      await meanwhile?.();
      expect(index()).not.toBe(-1);
    }).toPass({ timeout: 45_000 });
    return this.received.splice(index(), 1)[0] as PushPayload;
  }
}

function appWorkerOf(page: Page): Worker {
  const worker = page
    .context()
    .serviceWorkers()
    .findLast((each) => each.url().endsWith('/app-worker.js'));
  if (!worker) throw new Error('The app has no service worker');
  return worker;
}

/** Hands a message to the real worker, and answers the notification that it shows. */
export async function deliverPush(page: Page, payload: PushPayload): Promise<object | undefined> {
  const { origin } = new URL(page.url());
  const devTools = await page.context().newCDPSession(page);
  const registrationId = await new Promise<string>((resolve) => {
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const app = registrations.find(({ scopeURL }) => scopeURL === `${origin}/`);
      if (app) resolve(app.registrationId);
    });
    void devTools.send('ServiceWorker.enable');
  });
  const shown = (): Promise<object[]> =>
    page.evaluate(async (tag) => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications({ tag });
      return notifications.map(({ body, dir, lang }) => ({ body, dir, lang }));
    }, payload.tag);
  const data = JSON.stringify(payload);
  // Reading the notifications while one is being shown can lose it. A repeat has the same tag, and so replaces it.
  await expect(async () => {
    await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
    await expect.poll(shown, { timeout: 2_000 }).toHaveLength(1);
  }).toPass({ timeout: 20_000 });
  await devTools.detach();
  return (await shown())[0];
}

/** Only a real tap lets a worker open a window, so the page goes where the worker asked to. */
export async function tapNotification(page: Page, { tag }: PushPayload): Promise<void> {
  const wanted = await appWorkerOf(page).evaluate<string>(`new Promise(async (resolve) => {
    clients.openWindow = async (url) => resolve(url);
    const [notification] = await registration.getNotifications({ tag: ${JSON.stringify(tag)} });
    dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
  })`);
  await page.goto(wanted);
}

export const test = base.extend<{ push: PushService }>({
  async push({ baseURL }, provide) {
    if (!baseURL) throw new Error('The product was not launched');
    const push = new PushService();
    await once(push.server.listen(0, '127.0.0.1'), 'listening');
    await provide(push);
    push.server.close().closeAllConnections();
  },
});
