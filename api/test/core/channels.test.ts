import { templatesToApprove } from '../../src/modules/core/channels/providers/whatsapp-templates.js';
import { PhoneRoutes } from '../../src/modules/core/notifications/phone-routes.js';
import { ok, refused } from '../support/caller.js';
import { listing } from '../support/console.js';
import { useLuban } from '../support/luban.js';
import { newNumber, phonesOf, plain } from '../support/phones.js';
import { problemsBySpecs } from '../support/provider-specs.js';
import { reportSms, reportWhatsApp, useProviders } from '../support/providers.js';
import { bidding, HOUR, postLoad, useMarket } from '../support/shipments.js';
import { eventually } from '../support/waiting.js';

const providers = useProviders();
const luban = useLuban({ settings: providers.settings });
const market = useMarket(luban);
const phones = phonesOf(luban, providers);
const { heard, later } = phones;

const [SECOND, MINUTE] = [1_000, 60_000];
let client, load, number;

const choose = (channel, choices) => ok(client.put('/profile/channels', { channel, ...choices }));
const stateOf = async (name) =>
  (await ok(client.get('/profile/channels'))).channels.find(({ channel }) => channel === name).state;
const log = () => phones.logOf({ userId: client.id, channel: { $ne: 'email' } });
/** An offer needs an answer, and an admin's message does not. */
const offer = async () => ok(bidding(await market.carrier(), load));
const announce = (text) => ok(market.admin.post('/notifications', { to: client.id, content: text }));
/** Only `later` then moves the clock, so that no retry falls due while a test looks. */
const holdRetries = () => (luban.clock.stoppedAt = luban.clock.now());

beforeEach(async () => {
  await luban.db.collection('outbox').deleteMany();
  client = await phones.verify(await market.client());
  number = client.number;
  load = await postLoad(client);
  await luban.jobsDone();
});

describe('a person', () => {
  test('gets no WhatsApp or SMS until they opt in by topic, and none to a number that is not verified', async () => {
    await choose('whatsapp', { money: true });
    await offer();
    const unverified = await market.client();
    await ok(unverified.put('/profile/channels', { channel: 'sms', offers: true }));
    await ok(bidding(await market.carrier(), await postLoad(unverified)));
    expect([await log(), await phones.logOf({ to: unverified.user.phoneNumber })]).toEqual([[], []]);
    expect((await ok(unverified.get('/profile/channels'))).channels).toMatchObject([
      { channel: 'email', state: 'open', topics: { offers: true, market: false } },
      { channel: 'push', state: 'no_address' },
      { channel: 'whatsapp', state: 'unverified', topics: { offers: false } },
      { channel: 'sms', state: 'unverified', topics: { offers: true } },
    ]);
  });

  test('who chose both gets one message, with its page and a way to stop', async () => {
    await choose('whatsapp', { offers: true });
    await choose('sms', { offers: true });
    await offer();
    const [{ text }] = await heard('whatsapp', number);
    expect(text).toMatch(/^News of your work on Luban: .*OMR 100\.000.*\(SH-\d+\)\n/);
    expect(text).toContain(`https://luban.example/client/shipments/${load._id}\n`);
    expect(text).toContain(`https://luban.example/unsubscribe/phone-${number.slice(1)}-`);
    expect(await log()).toEqual(['whatsapp sent']);
  });

  test('gets an English SMS in the cheap alphabet, and an Arabic one in Arabic', async () => {
    await choose('sms', { offers: true });
    await offer();
    expect((await heard('sms', number))[0].text).toMatch(/^[ -Z_a-z\n]+$/);
    await ok(client.put('/profile', { lang: 'ar' }));
    await offer();
    expect((await heard('sms', number))[1].text).toMatch(/^جديد أعمالك[^]*\?lang=ar /);
  });

  test('stops both by the link, without signing in, and can start again', async () => {
    await choose('whatsapp', { offers: true });
    await offer();
    const [path] = /\/unsubscribe\/\S+/.exec((await heard('whatsapp', number))[0].text);
    const forged = path.replace(number.slice(1), newNumber().slice(1));
    await refused(luban.visitor.fetch(forged, { method: 'POST' }), 404, 'not_found');
    await refused(luban.visitor.fetch(forged, { method: 'DELETE' }), 404, 'not_found');
    await ok(luban.visitor.fetch(path, { method: 'POST' }));
    await offer();
    expect([await log(), await stateOf('sms')]).toEqual([
      ['whatsapp sent', 'whatsapp skipped opted_out'],
      'opted_out',
    ]);
    expect(await phones.codeFor(number)).toMatch(/^\d{6}$/);

    await ok(luban.visitor.fetch(path, { method: 'DELETE' }));
    await offer();
    expect(await heard('whatsapp', number)).toHaveLength(2);
  });
});

describe('what needs no answer', () => {
  test('waits for the morning, and comes as one digest of what is still unread', async () => {
    await choose('whatsapp', { announcements: true });
    for (const text of ['Read in the app', 'First', 'Second\n\nline']) await announce(text);
    const [, , read] = await ok(client.get('/notifications/my-notifications'));
    await ok(client.put(`/notifications/${read._id}`));
    await later(21.9 * HOUR);
    expect(await heard('whatsapp', number)).toEqual([]);
    await later(0.2 * HOUR);
    expect((await heard('whatsapp', number)).map(({ text }) => text.split('\n').slice(0, 2))).toEqual([
      [
        'News of your work on Luban: 2 updates are waiting for you. The latest: Second line',
        'See it here: https://luban.example/client/notifications',
      ],
    ]);
  });

  test('is pushed at once by day, and at night only what needs an answer is', async () => {
    const device = await phones.allowPush(client);
    const texts = async () => (await heard('push', device)).map(({ text }) => text);
    await announce('By day');
    await later(13 * HOUR);
    await announce('At night');
    await offer();
    expect(await texts()).toEqual(['By day', expect.stringContaining('100.000')]);
    await later(9.1 * HOUR);
    expect((await texts()).slice(2)).toEqual(['At night']);
  });

  test('is not pushed again in the morning when its routing is repeated at night', async () => {
    const device = await phones.allowPush(client);
    await announce('Once');
    await later(13 * HOUR);
    const [{ _id: notificationIds }] = await ok(client.get('/notifications/my-notifications'));
    await luban.app.get(PhoneRoutes).routeStored({ notificationIds });
    await later(9.1 * HOUR);
    expect((await heard('push', device)).map(({ text }) => text)).toEqual(['Once']);
  });

  test('does not fall back to an SMS that was not chosen', async () => {
    await choose('whatsapp', { announcements: true });
    providers.whatsapp.troubles[number] = [{ code: 131049 }];
    await announce('News');
    await later(23 * HOUR);
    expect(await log()).toEqual(['whatsapp failed undeliverable']);
  });

  test('is not sent to a number that has since left the account, or after its topic was turned off', async () => {
    await choose('whatsapp', { announcements: true });
    await announce('News');
    await luban.jobsDone();
    await choose('whatsapp', { announcements: false });
    await later(23 * HOUR);
    await choose('whatsapp', { announcements: true });
    await announce('More news');
    await luban.jobsDone();
    await ok(market.admin.put(`/admin/clients/${client.id}`, { phoneNumber: newNumber() }));
    await later(24 * HOUR);
    expect(await log()).toEqual(['whatsapp skipped not_needed', 'whatsapp skipped not_needed']);
  });
});

describe('when WhatsApp', () => {
  const offerMeeting = async (...troubles) => {
    await choose('whatsapp', { offers: true });
    providers.whatsapp.troubles[number] = troubles;
    holdRetries();
    await offer();
    await luban.jobsDone();
  };

  test.each([
    { code: 4 },
    { code: 80007 },
    { code: 130429 },
    { code: 131056 },
    { status: 502 },
    { status: 429 },
  ])('is busy with %j, it is tried again', async (trouble) => {
    await offerMeeting(trouble);
    expect(await log()).toEqual(['whatsapp queued provider_busy']);
    await later(6 * SECOND);
    expect([await log(), (await heard('whatsapp', number)).length]).toEqual([['whatsapp sent'], 1]);
  });

  test('stays busy, the third failure falls back to SMS', async () => {
    await offerMeeting(...Array(5).fill({ status: 503 }));
    await later(6 * SECOND);
    await later(34 * SECOND);
    expect(await log()).toEqual(['whatsapp failed provider_busy', 'sms sent']);
  });

  test.each([131047, 131049, 999])('cannot deliver, with %i, the same words go by SMS', async (code) => {
    await offerMeeting({ code });
    expect(await log()).toEqual(['whatsapp failed undeliverable', 'sms sent']);
    expect(providers.sms.to(number)[0].text).toBe(providers.whatsapp.callsTo(number).at(-1).text);
    expect(await stateOf('whatsapp')).toBe('open');
  });

  test.each([190, 131042, 131048, 132000, 132001, 132012, 132015, 132016])(
    'refuses the operator with %i, the admins hear of it once and SMS takes over',
    async (code) => {
      await offerMeeting({ code }, { code });
      await offer();
      expect((await log()).sort()).toEqual([
        'sms sent',
        'sms sent',
        ...Array(2).fill('whatsapp failed provider_setup'),
      ]);
      expect(await market.admin.notices()).toEqual([
        expect.stringContaining(`WhatsApp is refusing messages with the error ${code}`),
      ]);
    },
  );

  test('does not know the number, that channel ends and its reader is told, until they resume it', async () => {
    await offerMeeting({ code: 131026 });
    expect((await client.notices())[0]).toMatch(/^WhatsApp cannot deliver to your number/);
    await offer();
    expect(await log()).toEqual([
      'whatsapp failed refused',
      'sms sent',
      'whatsapp skipped refused',
      'sms sent',
    ]);
    expect(await stateOf('whatsapp')).toBe('refused');
    await choose('whatsapp', { resume: true });
    await offer();
    expect((await log()).at(-1)).toBe('whatsapp sent');
  });

  test('takes a message but its answer is lost, a status keeps it from going twice', async () => {
    await offerMeeting('drop');
    expect(await log()).toEqual(['whatsapp sending no_answer']);
    await ok(reportWhatsApp(luban, (await heard('whatsapp', number))[0], 'delivered'));
    await later(HOUR);
    expect(await log()).toEqual(['whatsapp delivered']);
  });

  test('hangs, no other channel waits for it, and SMS follows when no status comes', async () => {
    const [bySms, others] = [await phones.verify(await market.client()), []];
    await ok(bySms.put('/profile/channels', { channel: 'sms', offers: true }));
    const [device, theirLoad, carrier] = [
      await phones.allowPush(bySms),
      await postLoad(bySms),
      await market.carrier(),
    ];
    await choose('whatsapp', { offers: true });
    const lastCarrier = await market.carrier();
    await luban.jobsDone();

    // More than its worker has hands for.
    for (let count = 0; count < 35; count++) others.push(newNumber());
    for (const each of [number, ...others]) providers.whatsapp.troubles[each] = ['hang'];
    await ok(bidding(carrier, load));
    await eventually(() => expect(providers.whatsapp.hanging).toHaveLength(1));
    await Promise.all(
      others.map((phoneNumber) => ok(luban.visitor.post('/auth/request-code', { phoneNumber }))),
    );
    await eventually(() => expect(providers.whatsapp.hanging.length).toBeGreaterThanOrEqual(32));
    const waitingOnWhatsApp = () =>
      luban.db
        .collection('outbox')
        .countDocuments({ queue: 'whatsapp', created_at: { $lte: luban.clock.now() } });

    await ok(bidding(lastCarrier, theirLoad));
    await eventually(() => {
      expect(providers.sms.to(bySms.number)).toHaveLength(1);
      expect(providers.push.to(device)).toHaveLength(1);
      expect(luban.mailbox.to(bySms.user.email).at(-1).subject).toMatch(/offer/i);
    });
    expect(await waitingOnWhatsApp()).toBeGreaterThan(0);

    await eventually(async () => {
      const row = await luban.db.collection('message_deliveries').findOne({ to: number, purpose: 'notice' });
      expect(row).toMatchObject({ status: 'sending', reason: 'no_answer', detail: 'TimeoutError' });
    });
    for (const each of others) providers.whatsapp.troubles[each] = [];
    providers.whatsapp.release();
    await later(2 * MINUTE);
    expect(await log()).toEqual(['whatsapp failed no_answer', 'sms sent']);
  });
});

describe('a status from WhatsApp', () => {
  let message;
  beforeEach(async () => {
    await choose('whatsapp', { offers: true });
    await offer();
    [message] = await heard('whatsapp', number);
  });

  test('only ever moves a message on, in whatever order and however often it comes', async () => {
    for (const status of ['read', 'sent', 'delivered', 131026, 'read'])
      await ok(reportWhatsApp(luban, message, status));
    await later(HOUR);
    expect([await log(), await stateOf('whatsapp')]).toEqual([['whatsapp read'], 'open']);
  });

  test('of a failure sends one SMS, though it comes three times at once', async () => {
    await Promise.all(
      [1, 2, 3].map(() => ok(reportWhatsApp(luban, { ...message, messageId: undefined }, 131049))),
    );
    expect(await log()).toEqual(['whatsapp failed undeliverable', 'sms sent']);
  });

  test('that stays at sent for ten minutes brings one SMS', async () => {
    for (const status of ['sent', 'sent']) await ok(reportWhatsApp(luban, message, status));
    await later(9 * MINUTE);
    expect(await log()).toEqual(['whatsapp sent']);
    await later(MINUTE);
    expect(await log()).toEqual(['whatsapp sent', 'sms sent']);
  });

  test('that is forged, unsigned or of an unknown message changes nothing', async () => {
    const before = await luban.snapshot();
    await refused(reportWhatsApp(luban, message, 131026, 'guessed'), 403, 'forbidden');
    await refused(luban.visitor.post('/message-statuses/whatsapp'), 403, 'forbidden');
    await ok(reportWhatsApp(luban, { id: 'wamid.other', messageId: 'not ours' }, 131026));
    expect(await luban.snapshot()).toEqual(before);
  });

  test("is set up by echoing Meta's challenge, to whoever has the token", async () => {
    const asking = (token) =>
      luban.visitor.get('/message-statuses/whatsapp', {
        'hub.mode': 'subscribe',
        'hub.verify_token': token,
        'hub.challenge': '<b>42',
      });
    await refused(asking('guessed'), 403, 'forbidden');
    const { bytes, headers } = await asking(providers.settings.WHATSAPP_VERIFY_TOKEN);
    expect([bytes.toString(), headers.get('content-type')]).toEqual(['<b>42', 'text/plain; charset=utf-8']);
  });
});

describe('an SMS', () => {
  const offerMeeting = async (...troubles) => {
    await choose('sms', { offers: true });
    providers.sms.troubles[number] = troubles;
    holdRetries();
    await offer();
    return (await heard('sms', number))[0];
  };

  test.each([
    [{ code: 20429, status: 429 }, 'sms queued provider_busy', 'open'],
    [{ code: 20003, status: 401 }, 'sms queued provider_setup', 'open'],
    [{ code: 21408 }, 'sms queued provider_setup', 'open'],
    [{ code: 21211 }, 'sms failed refused', 'refused'],
    [{ code: 21614 }, 'sms failed refused', 'refused'],
    [{ code: 21610 }, 'sms failed opted_out', 'opted_out'],
    ['hang', 'sms sending no_answer', 'open'],
  ])('that meets %j is logged as %s', async (trouble, logged, state) => {
    await offerMeeting(trouble);
    expect([await log(), await stateOf('sms')]).toEqual([[logged], state]);
    expect(await market.admin.notices()).toHaveLength(logged.endsWith('setup') ? 1 : 0);
    expect(/does not take our SMS/.test((await client.notices())[0])).toBe(state !== 'open');
    await later(3 * MINUTE);
    await later(6 * SECOND);
    expect(await heard('sms', number)).toHaveLength(state === 'open' ? 1 : 0);
  });

  test('is given up after seven tries', async () => {
    await offerMeeting(...Array(9).fill({ status: 500 }));
    for (let count = 0; count < 8; count++) await later(3 * HOUR);
    expect([await log(), providers.sms.callsTo(number).length]).toEqual([['sms failed provider_busy'], 7]);
  });

  test.each([
    ['delivered', 'sms delivered'],
    [30003, 'sms failed undeliverable'],
    [30007, 'sms failed undeliverable'],
    [30005, 'sms failed refused'],
  ])('follows a signed status of %s, and no forged one', async (status, logged) => {
    const message = await offerMeeting();
    await refused(reportSms(luban, message, status, 'guessed'), 403, 'forbidden');
    expect(await log()).toEqual(['sms sent']);
    for (const each of [status, 'sent', status]) await ok(reportSms(luban, message, each));
    expect([await log(), providers.sms.to(number).length]).toEqual([[logged], 1]);
  });
});

describe('a push', () => {
  test("can be read by its browser alone, and is signed with the site's key", async () => {
    const device = await phones.allowPush(client);
    await offer();
    const [{ text, url, lang, key, bytes }] = await heard('push', device);
    expect([plain(text), url, lang]).toEqual([
      expect.stringContaining('OMR 100.000'),
      `https://luban.example/client/shipments/${load._id}`,
      'en',
    ]);
    expect(bytes.toString('latin1')).not.toContain('OMR');
    expect(await ok(luban.visitor.get('/site'))).toMatchObject({
      channels: ['email', 'push', 'whatsapp', 'sms'],
      pushKey: key,
    });
  });

  test('waits as long as a busy service asks', async () => {
    const device = await phones.allowPush(client);
    providers.push.troubles[device] = [{ status: 429, headers: { 'Retry-After': '120' } }];
    await offer();
    await later(MINUTE);
    expect(await log()).toEqual(['push queued provider_busy']);
    await later(2 * MINUTE);
    expect(await log()).toEqual(['push sent']);
  });

  test('is tried again under the same tag after a hang', async () => {
    const device = await phones.allowPush(client);
    providers.push.troubles[device] = ['hang'];
    await offer();
    await later(6 * SECOND);
    const [first, second] = providers.push.callsTo(device);
    expect([await log(), second.tag]).toEqual([['push sent'], first.tag]);
  });

  test.each([404, 410])('drops a device that answers %i, and tells its user', async (status) => {
    providers.push.troubles[await phones.allowPush(client)] = [{ status }];
    await offer();
    expect([await log(), await stateOf('push')]).toEqual([['push failed refused'], 'no_address']);
    expect((await client.notices())[0]).toMatch(/no longer takes notifications/);
  });

  test('ends with the sign-in, and passes to whoever signs in on that browser next', async () => {
    const [elsewhere, next] = [await luban.signIn(client.user.email), await market.client()];
    await luban.jobsDone();
    const [signedOut, shared] = [await phones.allowPush(elsewhere), providers.push.subscribe()];
    await ok(elsewhere.post('/auth/logout'));
    await ok(client.put('/profile/push', shared));
    await luban.jobsDone();
    providers.push.troubles[shared.endpoint] = [{ status: 429, headers: { 'Retry-After': '600' } }];
    await offer();
    await luban.jobsDone();
    await ok(next.put('/profile/push', shared));
    await offer();
    await later(HOUR);
    expect([await heard('push', signedOut), await heard('push', shared.endpoint)]).toEqual([[], []]);
  });

  test('needs keys that can be used', async () => {
    const subscription = providers.push.subscribe();
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    await refused(
      client.put('/profile/push', { ...subscription, p256dh: offCurve }),
      400,
      'invalid_text',
      'p256dh',
    );
    await refused(
      client.put('/profile/push', { ...subscription, auth: 'short' }),
      400,
      'invalid_text',
      'auth',
    );
  });
});

describe('e-mail', () => {
  afterEach(() => (luban.mailbox.troubles = {}));

  test('ends for a mailbox that does not exist, and not for a relay that turns everything away', async () => {
    await luban.jobsDone();
    for (const trouble of [550, [550, '5.7.1 Relaying denied'], [550, '5.1.1 No such user'], undefined]) {
      luban.mailbox.troubles = { RCPT: trouble };
      await announce('News');
      await luban.jobsDone();
    }
    expect((await phones.logOf({ userId: client.id, purpose: 'notice' })).slice(-4)).toEqual([
      'email failed undeliverable',
      'email failed undeliverable',
      'email failed refused',
      'email skipped refused',
    ]);
    expect((await client.notices())[1]).toMatch(/^Your mail server says/);
    expect(await stateOf('email')).toBe('refused');
  });
});

test('the console lists every channel, and shows no words, codes or whole e-mail addresses', async () => {
  await choose('whatsapp', { offers: true });
  providers.whatsapp.troubles[number] = [{ code: 131049 }];
  await offer();
  await luban.jobsDone();
  const rows = await ok(
    listing(market.admin, 'message-deliveries', { filter: { q: load.number }, sort: ['channel', 'ASC'] }),
  );
  const common = {
    recipientName: client.user.companyName,
    purpose: 'notice',
    reference: load.number,
    attempts: 1,
  };
  expect(rows.filter(({ userId }) => userId === client.id)).toMatchObject([
    { ...common, channel: 'email', to: 'c…@example.test', status: 'sent' },
    { ...common, channel: 'sms', to: number, status: 'sent', isFallback: true },
    { ...common, channel: 'whatsapp', status: 'failed', reason: 'undeliverable', detail: '131049' },
  ]);
  const byNumber = await ok(
    listing(market.admin, 'message-deliveries', { filter: { q: number.slice(4), purpose: 'code' } }),
  );
  expect(byNumber).toMatchObject([{ to: number }]);
  expect(JSON.stringify(rows)).not.toContain('OMR');
});

test('the templates to approve keep to what Meta allows', () => {
  for (const template of templatesToApprove('https://luban.example')) {
    expect(problemsBySpecs('template', template)).toEqual([]);
    if (template.category === 'AUTHENTICATION') continue;
    const [{ text, example }] = template.components;
    expect(text).not.toMatch(/^\{\{|\}\}\P{L}*$/u);
    expect(text.match(/\{\{\d\}\}/g)).toEqual(example.body_text[0].map((_, index) => `{{${index + 1}}}`));
  }
});
