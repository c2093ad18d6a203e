import { createECDH, createHmac, createPublicKey, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import jwt from 'jsonwebtoken';
import { templatesToApprove } from '../../src/modules/core/channels/providers/whatsapp-templates.js';
import { randomToken } from '../../src/platform/secrets.js';
import { problemsBySpecs } from './provider-specs.js';

const PUBLIC_URL = 'https://luban.example';
const SECRETS = {
  WHATSAPP_PHONE_NUMBER_ID: '1234567890',
  WHATSAPP_TOKEN: 'test-token',
  WHATSAPP_APP_SECRET: 'test-app-secret',
  WHATSAPP_VERIFY_TOKEN: 'test-verify-token',
  TWILIO_ACCOUNT_SID: `AC${'0a'.repeat(16)}`,
  TWILIO_AUTH_TOKEN: 'test-auth-token',
  TWILIO_FROM: 'Luban',
  VAPID_PRIVATE_KEY: randomToken(),
  VAPID_SUBJECT: 'mailto:operator@luban.test',
};
const NUMBER = /^\+\d{7,15}$/;
const json = (status, body) => ({ status, body: JSON.stringify(body) });

/**
 * A provider on loopback. `take` answers the message in a request, or throws what is wrong with it. `troubles` holds, by
 * address, how to answer the next sound requests: with an error, `hang`, or `drop`, which takes it and cuts the line.
 */
async function startProvider({ take, accept, refuse }) {
  const provider = { messages: [], calls: [], faults: [], troubles: {}, hanging: [] };
  const server = createServer(async (request, response) => {
    const answer = ({ status, headers, body }) => response.writeHead(status, headers).end(body);
    try {
      const message = take(request, await buffer(request));
      provider.calls.push(message);
      const trouble = provider.troubles[message.to]?.shift();
      if (trouble === 'hang') return provider.hanging.push(response);
      if (trouble && trouble !== 'drop') return answer(refuse(trouble));
      provider.messages.push(message);
      return trouble ? response.destroy() : answer(accept(message));
    } catch (fault) {
      provider.faults.push(fault.message);
      answer({ status: 400 });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(provider, {
    url: `http://127.0.0.1:${server.address().port}`,
    to: (address) => provider.messages.filter(({ to }) => to === address),
    callsTo: (address) => provider.calls.filter(({ to }) => to === address),
    release: () => provider.hanging.splice(0).forEach((response) => response.destroy()),
    stop: () => server.close().closeAllConnections(),
  });
}

/** As Meta does, it knows only the templates that were approved, and words a message from them. */
function takeWhatsApp({ url, headers }, bytes) {
  const body = JSON.parse(bytes);
  expect([url, headers.authorization, headers['content-type']]).toEqual([
    `/v23.0/${SECRETS.WHATSAPP_PHONE_NUMBER_ID}/messages`,
    `Bearer ${SECRETS.WHATSAPP_TOKEN}`,
    'application/json',
  ]);
  expect(body).toMatchObject({
    messaging_product: 'whatsapp',
    recipient_type: 'individual',
    to: expect.stringMatching(NUMBER),
    type: 'template',
    template: { language: { policy: 'deterministic' } },
  });
  expect(problemsBySpecs('whatsapp', body)).toEqual([]);
  const { name, language, components } = body.template;
  const approved = templatesToApprove(PUBLIC_URL).find(
    (each) => each.name === name && each.language === language.code,
  );
  const values = components[0].parameters.map(({ text }) => text);
  for (const value of values) expect(value).toMatch(/^(?!.* {5})[^\n\t]+$/);
  const isCode = approved.category === 'AUTHENTICATION';
  const wording = isCode ? '{{1}} is your verification code.' : approved.components[0].text;
  expect(values).toHaveLength(wording.match(/\{\{/g).length);
  expect(components.slice(1)).toEqual(
    isCode ? [{ type: 'button', sub_type: 'url', index: '0', parameters: components[0].parameters }] : [],
  );
  const text = wording.replace(/\{\{(\d)\}\}/g, (_, place) => values[place - 1]);
  expect(text.length).toBeLessThanOrEqual(1_024);
  const id = `wamid.${randomToken()}`;
  return { id, to: body.to, name, lang: language.code, text, messageId: body.biz_opaque_callback_data };
}

function takeSms({ url, headers }, bytes) {
  const form = Object.fromEntries(new URLSearchParams(bytes.toString()));
  expect([url, headers.authorization, headers['content-type'].split(';')[0]]).toEqual([
    `/2010-04-01/Accounts/${SECRETS.TWILIO_ACCOUNT_SID}/Messages.json`,
    `Basic ${btoa(`${SECRETS.TWILIO_ACCOUNT_SID}:${SECRETS.TWILIO_AUTH_TOKEN}`)}`,
    'application/x-www-form-urlencoded',
  ]);
  expect(form).toEqual({
    To: expect.stringMatching(NUMBER),
    From: SECRETS.TWILIO_FROM,
    Body: expect.stringMatching(/^[^]{1,1600}$/),
    StatusCallback: expect.stringContaining(PUBLIC_URL),
  });
  expect(problemsBySpecs('sms', form)).toEqual([]);
  return {
    id: `SM${randomBytes(16).toString('hex')}`,
    to: form.To,
    text: form.Body,
    callback: form.StatusCallback,
  };
}

/** Plays both the push service, which checks who signed, and the browser, which alone can decrypt. */
async function startPushService() {
  const browsers = new Map();
  const take = ({ url, headers }, bytes) => {
    const [, token, key] = /^vapid t=(.+), k=(.+)$/.exec(headers.authorization);
    const [x, y] = [1, 33].map((from) =>
      Buffer.from(key, 'base64url').toString('base64url', from, from + 32),
    );
    const publicKey = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
    jwt.verify(token, publicKey, {
      algorithms: ['ES256'],
      audience: service.url,
      subject: SECRETS.VAPID_SUBJECT,
    });
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: expect.stringMatching(/^\d+$/) });
    expect(bytes.length).toBeLessThanOrEqual(4_096);
    const payload = JSON.parse(ece.decrypt(bytes, { version: 'aes128gcm', ...browsers.get(url) }));
    return { to: service.url + url, key, bytes, ...payload };
  };
  const service = await startProvider({
    take,
    accept: () => ({ status: 201 }),
    refuse: (trouble) => trouble,
  });
  return Object.assign(service, {
    subscribe() {
      const [privateKey, authSecret, path] = [createECDH('prime256v1'), randomBytes(16), `/${randomToken()}`];
      const p256dh = privateKey.generateKeys('base64url');
      browsers.set(path, { privateKey, authSecret });
      return { endpoint: service.url + path, p256dh, auth: authSecret.toString('base64url') };
    },
  });
}

/** Call it before `useLuban`, and give that its `settings`. Every test fails if a provider got an unsound request. */
export function useProviders() {
  const providers = { settings: { ...SECRETS, PUBLIC_URL, WEBHOOKS_ALLOW_PRIVATE: 'true' } };
  const all = () => [providers.whatsapp, providers.sms, providers.push];
  beforeAll(async () => {
    providers.whatsapp = await startProvider({
      take: takeWhatsApp,
      accept: ({ id }) => json(200, { messaging_product: 'whatsapp', messages: [{ id }] }),
      refuse: ({ status = 400, code }) =>
        code ? json(status, { error: { code } }) : { status, body: '<html>' },
    });
    providers.sms = await startProvider({
      take: takeSms,
      accept: ({ id }) => json(201, { sid: id, status: 'queued' }),
      refuse: ({ status = 400, code }) =>
        code ? json(status, { code, status }) : { status, body: '<html>' },
    });
    providers.push = await startPushService();
    providers.settings.WHATSAPP_API_URL = `${providers.whatsapp.url}/v23.0`;
    providers.settings.TWILIO_API_URL = providers.sms.url;
  });
  afterEach(() => expect(all().flatMap(({ faults }) => faults.splice(0))).toEqual([]));
  afterAll(() => all().forEach((provider) => provider.stop()));
  return providers;
}

/** Meta's call about a message. A number for `status` is the code of a failure. */
export function reportWhatsApp(luban, { id, to, messageId }, status, secret = SECRETS.WHATSAPP_APP_SECRET) {
  const outcome = typeof status === 'number' ? { status: 'failed', errors: [{ code: status }] } : { status };
  const statuses = [
    { id, recipient_id: to, timestamp: '1', biz_opaque_callback_data: messageId, ...outcome },
  ];
  // Spaced, so that only the very bytes give this signature.
  const body = JSON.stringify(
    { entry: [{ changes: [{ field: 'messages', value: { statuses } }] }] },
    undefined,
    1,
  );
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return luban.visitor.fetch('/api/v0.1/message-statuses/whatsapp', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'X-Hub-Signature-256': signature },
    body,
  });
}

export function reportSms(luban, { id, callback }, status, secret = SECRETS.TWILIO_AUTH_TOKEN) {
  const outcome =
    typeof status === 'number'
      ? { MessageStatus: 'undelivered', ErrorCode: status }
      : { MessageStatus: status };
  const fields = { To: 'somebody', MessageSid: id, ...outcome, AccountSid: SECRETS.TWILIO_ACCOUNT_SID };
  const signed = callback + Object.entries(fields).sort().flat().join('');
  return luban.visitor.fetch(new URL(callback).pathname, {
    method: 'POST',
    headers: { 'X-Twilio-Signature': createHmac('sha1', secret).update(signed).digest('base64') },
    body: new URLSearchParams(fields),
  });
}
