import { form, ok, refused } from '../support/caller.js';
import { bid, postContract } from '../support/contracts.js';
import { PASSWORD, useLuban } from '../support/luban.js';

const luban = useLuban({ settings: { PUBLIC_URL: 'https://freight.example.test' } });

async function mailTo({ user }) {
  await luban.jobsDone();
  return luban.mailbox.to(user.email);
}

test.each([
  ['en', 'ltr', 'New offer of OMR 90.500 per shipment from <b>Dune</b> on your contract'],
  ['ar', 'rtl', 'عرض جديد على عقدك من <b>Dune</b> بقيمة 90.500 ر.ع. لكل شحنة'],
])(
  'an offer is mailed in %s, as HTML and as text, with a name that stays text',
  async (lang, direction, sentence) => {
    const client = await luban.client({ lang });
    const contract = await postContract(client);
    await bid(await luban.carrier({ companyName: '<b>Dune</b>' }), contract);

    const [{ subject, html, text }, ...others] = await mailTo(client);
    const link = `https://freight.example.test/client/contracts/${contract._id}?lang=${lang}`;
    expect([subject, others]).toEqual([`${sentence} (${contract.number})`, []]);
    expect(text.replace(/[\u2068\u2069]/g, '')).toContain(sentence);
    expect(text).toContain(link);
    expect(html).toContain(`lang="${lang}" dir="${direction}"`);
    expect(html).toContain(`href="${link}"`);
    expect(html).not.toContain('<b>');
  },
);

test('a letter that the server turns away is sent again, and arrives once', async () => {
  const client = await luban.client();
  const contract = await postContract(client);
  await luban.jobsDone();
  luban.mailbox.refusals = 1;
  await bid(await luban.carrier(), contract);
  expect([(await mailTo(client)).length, luban.mailbox.refusals]).toEqual([1, 0]);
});

test('each reader gets the topics they chose, and new business only if they asked for it', async () => {
  const [client, eager, quiet] = [await luban.client(), await luban.carrier(), await luban.carrier()];
  await ok(client.put('/profile/email-preferences', { offers: false }));
  expect(await ok(client.put('/profile/email-preferences', { money: false }))).toMatchObject({
    offers: false,
    money: false,
    trips: true,
    market: false,
  });
  await ok(eager.put('/profile/email-preferences', { market: true }));

  await bid(quiet, await postContract(client));
  expect([await mailTo(client), await mailTo(quiet)]).toEqual([[], []]);
  expect((await mailTo(eager)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('posted a new contract'),
  ]);
  expect(await client.notices()).toHaveLength(1);
});

describe('unsubscribing', () => {
  const choicesOf = (reader) => ok(reader.get('/profile/email-preferences'));
  const headerOf = ({ headerLines }, name) => headerLines.find(({ key }) => key === name)?.line;
  const oneClick = (path, body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })) =>
    luban.visitor.fetch(path, { method: 'POST', body });

  /** A carrier who has had a letter about new work, and the path in its header. */
  async function subscriber() {
    const reader = await luban.carrier();
    await ok(reader.put('/profile/email-preferences', { market: true, money: false }));
    await postContract(await luban.client());
    const [letter] = await mailTo(reader);
    expect(headerOf(letter, 'list-unsubscribe-post')).toBe(
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    );
    const [, path] = /^List-Unsubscribe: <https:\/\/freight\.example\.test(\S+)>$/.exec(
      headerOf(letter, 'list-unsubscribe'),
    );
    return { reader, path };
  }

  test('takes one POST of either kind of form, without a sign-in, and turns off only that topic', async () => {
    const [{ reader, path }, other] = [await subscriber(), await subscriber()];
    const before = await choicesOf(reader);
    await luban.visitor.fetch(path);
    expect(await choicesOf(reader)).toEqual(before);

    await ok(oneClick(path));
    await ok(oneClick(path, form({ 'List-Unsubscribe': 'One-Click' })));
    expect(await choicesOf(reader)).toEqual({ ...before, market: false });
    await postContract(await luban.client());
    expect([(await mailTo(reader)).length, (await mailTo(other.reader)).length]).toEqual([2, 2]);
  });

  test('is refused for another topic, another reader, or an address that the reader has left', async () => {
    const [{ reader, path }, other] = [await subscriber(), await luban.carrier()];
    for (const forged of [
      path.replace('market', 'trips'),
      path.replace(reader.id, other.id),
      '/unsubscribe/market',
    ])
      await refused(oneClick(forged), 404, 'not_found');
    await ok(reader.put('/profile', { email: 'moved@example.test', currentPassword: PASSWORD }));
    await refused(oneClick(path), 404, 'not_found');
    expect(await choicesOf(reader)).toMatchObject({ market: true, trips: true });
  });

  test('is not offered by a letter about security', async () => {
    const client = await luban.client();
    await ok(luban.visitor.put('/auth/forgot-password', { email: client.user.email }));
    expect((await mailTo(client)).map((letter) => headerOf(letter, 'list-unsubscribe'))).toEqual([undefined]);
  });
});

test('without a provider, e-mail is the only channel and nothing pretends otherwise', async () => {
  const client = await luban.client();
  const site = await ok(luban.visitor.get('/site'));
  expect([site.channels, site.pushKey]).toEqual([['email'], undefined]);
  expect((await ok(client.get('/profile/channels'))).channels).toMatchObject([{ channel: 'email' }]);
  await refused(client.put('/profile/channels', { channel: 'sms', offers: true }), 409, 'channel_not_set_up');
  await refused(
    luban.visitor.post('/auth/request-code', { phoneNumber: '91234567' }),
    409,
    'channel_not_set_up',
  );
  await refused(luban.visitor.post('/message-statuses/whatsapp'), 404, 'not_found');
});
