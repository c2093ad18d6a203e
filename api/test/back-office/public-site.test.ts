import { ok, outcomes, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';

// The real limits, behind one proxy so that a test can come from several addresses.
const luban = useLuban({ settings: { RATE_LIMIT_FACTOR: '1', TRUST_PROXY: '1' } });

let senders = 0;
const newAddress = () => luban.visitor.with({ 'X-Forwarded-For': `203.0.113.${++senders}` });
const letter = (fields) => ({
  name: 'Maryam',
  email: `sender${++senders}@example.test`,
  message: 'Do you carry dates?',
  ...fields,
});
const send = (fields, from = newAddress()) => from.post('/contact-messages/create', letter(fields));
const stored = (filter) => luban.db.collection('contact_messages').findOne(filter);

describe('the public facts', () => {
  test('follow the settings, and leave out the rest of them', async () => {
    const admin = await luban.admin();
    await ok(
      admin.put('/admin/settings', {
        commissionPercent: 6.5,
        operatorVatNumber: 'OM1100000001',
        supportEmail: 'Help@Example.test',
        supportPhone: '2412 3456',
        appStoreUrl: 'https://apps.example.test/luban',
        playStoreUrl: 'https://play.example.test/luban',
      }),
    );
    await ok(admin.put('/admin/settings', { playStoreUrl: '' }));

    expect(await ok(luban.visitor.get('/site'))).toEqual({
      operatorName: 'Luban',
      supportEmail: 'help@example.test',
      supportPhone: '+96824123456',
      appStoreUrl: 'https://apps.example.test/luban',
      commissionPercent: 6.5,
      vatPercent: 5,
      lateCancellationPercent: 20,
      arrivedCancellationPercent: 50,
      channels: ['email'],
      disputeWindowHours: 48,
      paymentTermsDays: 30,
      takesCards: false,
    });
  });

  test('take only https addresses for the stores', async () => {
    const admin = await luban.admin();
    for (const appStoreUrl of ['http://apps.example.test', 'javascript:void 0', 'apps.example.test'])
      await refused(admin.put('/admin/settings', { appStoreUrl }), 400, 'invalid_url', 'appStoreUrl');
  });
});

describe('a contact message', () => {
  test('is stored as new, in its language, and every admin is told', async () => {
    const admins = [await luban.admin(), await luban.admin()];
    const fields = { name: 'Salim', companyName: 'Batinah Farms', phoneNumber: '9123 4567' };
    await ok(send(fields, newAddress().with({ 'Accept-Language': 'ar' })));

    const message = await stored({ name: 'Salim' });
    expect(message).toMatchObject({ status: 'new', lang: 'ar', phoneNumber: '+96891234567' });
    expect(message.searchWords).toEqual(expect.arrayContaining(['salim', 'batinah', 'dates']));
    for (const admin of admins) {
      expect(await ok(admin.get('/notifications/my-notifications'))).toMatchObject([
        { notificationType: 'other', objectId: String(message._id) },
      ]);
      expect(await admin.notices()).toEqual(['Salim sent a message through the contact form']);
    }
  });

  test('that is refused leaves nothing behind', async () => {
    const before = await luban.snapshot();
    await refused(send({ email: 'nowhere' }), 400, 'invalid_email_format', 'email');
    await refused(send({ message: ' ' }), 400, 'required', 'message');
    await refused(send({ message: 'a'.repeat(2_001) }), 400, 'text_too_long', 'message');
    expect(await luban.snapshot()).toEqual(before);
  });

  test('is limited by address and by e-mail', async () => {
    const from = newAddress();
    const byAddress = await outcomes(Array.from({ length: 11 }, () => send({}, from)));
    expect(byAddress).toEqual([...Array(10).fill('ok'), 'too_many_requests']);
    const byEmail = await outcomes(Array.from({ length: 6 }, () => send({ email: 'eager@example.test' })));
    expect(byEmail).toEqual([...Array(5).fill('ok'), 'too_many_requests']);
  });

  test('is found in the console, and counts for attention until it is handled', async () => {
    const admin = await luban.admin();
    const waiting = async () => (await ok(admin.get('/admin/dashboard/attention'))).newMessages;
    const list = (filter) => ok(admin.get('/admin/contact-messages', { filter: JSON.stringify(filter) }));
    const before = await waiting();
    await ok(send({ name: 'Khalid', message: 'Marble from Ibri' }));

    const found = await list({ q: 'marb', status: 'new' });
    expect(found).toMatchObject([{ name: 'Khalid', message: 'Marble from Ibri' }]);
    expect(await waiting()).toBe(before + 1);
    await ok(admin.put(`/contact-messages/mark-handled/${found[0].id}`, {}));
    expect(await list({ q: 'marb', status: 'new' })).toEqual([]);
    expect(await waiting()).toBe(before);
  });

  test('is handled once, by an admin, with the note in the audit log', async () => {
    const [admin, client] = [await luban.admin(), await luban.client()];
    await ok(send({ name: 'Huda' }));
    const { _id } = await stored({ name: 'Huda' });
    const path = `/contact-messages/mark-handled/${_id}`;

    await refused(client.put(path, {}), 403, 'forbidden');
    await refused(admin.put(`/contact-messages/mark-handled/${admin.id}`, {}), 404, 'not_found');
    expect(await ok(admin.put(path, { note: 'Called back' }))).toMatchObject({
      status: 'handled',
      note: 'Called back',
    });
    await refused(admin.put(path, {}), 409, 'already_decided');
    expect(await luban.db.collection('timeline').find({ subjectId: _id }).toArray()).toMatchObject([
      { event: 'contact_message_handled', reason: 'Called back', actorRole: 'admin' },
    ]);
  });
});
