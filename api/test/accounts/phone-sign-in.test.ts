import { Caller, ok, outcomes, refused } from '../support/caller.js';
import { financeOf, IBAN } from '../support/finance.js';
import { PASSWORD, useLuban } from '../support/luban.js';
import { newNumber, phonesOf } from '../support/phones.js';
import { useProviders } from '../support/providers.js';
import { HOUR, useMarket } from '../support/shipments.js';

const providers = useProviders();
const luban = useLuban({ settings: providers.settings });
const market = useMarket(luban);
const phones = phonesOf(luban, providers);
const finance = financeOf(luban, market);
const { codeFor, registering, signingIn } = phones;

const other = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');
const asking = (phoneNumber, fields) => luban.visitor.post('/auth/request-code', { phoneNumber, ...fields });

describe('registering by phone', () => {
  test('makes an owner-driver with no address, who can then sign in by code', async () => {
    const [owner, second] = [await phones.ownerDriver({ lang: 'ar' }), await phones.ownerDriver()];
    expect(owner.user).toMatchObject({
      role: 'carrier',
      isIndependent: true,
      email: '',
      lang: 'ar',
      hasPassword: false,
      isPhoneVerified: true,
    });
    expect(second.user.email).toBe('');
    expect(await ok(owner.get('/drivers/my-drivers'))).toMatchObject([
      { phoneNumber: owner.number, lang: 'ar' },
    ]);

    const typed = (await codeFor(owner.number))
      .replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])
      .replace(/.../, '$& ');
    const session = await ok(signingIn(owner.number.slice(4), typed));
    expect(await ok(new Caller(luban.url, session).get('/auth/current'))).toMatchObject({ _id: owner.id });
  });

  test('takes the code that signing in found no account for', async () => {
    const number = newNumber();
    const code = await codeFor(number);
    await refused(signingIn(number, code), 401, 'no_account_by_phone');
    expect((await registering(number, code)).status).toBe(201);
  });

  test('takes a number from an account that only typed it, if asked to, and never from one that proved it', async () => {
    const squatter = await luban.carrier();
    const number = squatter.user.phoneNumber;
    const code = await codeFor(number);
    await refused(registering(number, code), 409, 'phone_exist', 'phoneNumber');
    const owner = await ok(registering(number, code, { claimsNumber: true }));
    expect(owner._id).not.toBe(squatter.id);
    expect((await ok(squatter.get('/auth/current'))).phoneNumber).toBeUndefined();
    expect((await squatter.notices())[0]).toMatch(/^Somebody else has proved/);
    await refused(registering(number, await codeFor(number), { claimsNumber: true }), 409, 'phone_exist');
  });
});

describe('a code', () => {
  test('is good once, also when sent twice at the same moment', async () => {
    const { number } = await phones.ownerDriver();
    const code = await codeFor(number);
    expect(await outcomes([signingIn(number, code), signingIn(number, code)])).toEqual(['ok', 'wrong_code']);
    await refused(signingIn(number, code), 403, 'wrong_code', 'code');
  });

  test('is good for five minutes, for its own number, and until the next is asked for', async () => {
    const [{ number }, neighbour] = [await phones.ownerDriver(), await phones.ownerDriver()];
    const [first, second] = [await codeFor(number), await codeFor(number)];
    await refused(signingIn(number, first), 403, 'wrong_code');
    await refused(signingIn(neighbour.number, second), 403, 'wrong_code');
    luban.clock.advance(5 * 60_000);
    await refused(signingIn(number, second), 403, 'wrong_code');

    const third = await codeFor(number);
    luban.clock.advance(4 * 60_000);
    await ok(signingIn(number, third));
  });

  test('allows five tries, however many are sent at once', async () => {
    const { number } = await phones.ownerDriver();
    const guessing = (code, count) =>
      Promise.all(
        Array.from({ length: count }, () => refused(signingIn(number, other(code)), 403, 'wrong_code')),
      );
    const first = await codeFor(number);
    await guessing(first, 4);
    await ok(signingIn(number, first));

    const second = await codeFor(number);
    await guessing(second, 12);
    await refused(signingIn(number, second), 403, 'wrong_code');
    expect(await luban.db.collection('phone_codes').findOne({ phoneNumber: number })).toMatchObject({
      triesLeft: 0,
    });
  });

  test('is stored nowhere', async () => {
    const code = await codeFor(newNumber());
    expect(JSON.stringify(await luban.snapshot())).not.toMatch(new RegExp(`\\b${code}\\b`));
  });

  test('is answered alike for a known number and an unknown one', async () => {
    const numbers = [
      (await phones.ownerDriver()).number,
      (await luban.client()).user.phoneNumber,
      newNumber(),
    ];
    const answers = [];
    for (const number of numbers) {
      const asked = await asking(number);
      const guessed = await signingIn(number, other(await codeFor(number)));
      answers.push([asked.status, asked.body, guessed.status, guessed.body]);
    }
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  });

  test('goes to Gulf numbers only, by SMS when that is asked for or WhatsApp fails', async () => {
    await refused(asking('+919812345678'), 400, 'phone_outside_gulf', 'phoneNumber');
    for (const number of ['+9711234567', '+9689123456789'])
      await refused(asking(number), 400, 'invalid_phone_format', 'phoneNumber');
    await ok(asking('+971501234567', { channel: 'sms', lang: 'ar' }));
    const number = newNumber();
    providers.whatsapp.troubles[number] = [{ status: 503 }];
    await ok(asking(number));
    await luban.jobsDone();

    expect(providers.whatsapp.callsTo('+971501234567')).toEqual([]);
    const [arabic] = providers.sms.to('+971501234567');
    expect([arabic.text.startsWith('رمزك'), arabic.text.length <= 70]).toEqual([true, true]);
    const [code] = /\d{6}/.exec(providers.sms.to(number)[0].text);
    expect(providers.whatsapp.callsTo(number)[0].text).toContain(code);
    await ok(registering(number, code));
  });
});

describe('a number on an account with a password', () => {
  test('signs in only once it is verified, which takes the password too', async () => {
    const client = await luban.client();
    const number = client.user.phoneNumber;
    const code = await codeFor(number);
    await refused(signingIn(number, code), 401, 'no_account_by_phone');
    await refused(
      client.put('/profile/verify-phone', { code, currentPassword: 'Wrong-pass1' }),
      403,
      'wrong_password',
    );
    await refused(
      client.put('/profile/verify-phone', { code: other(code), currentPassword: PASSWORD }),
      403,
      'wrong_code',
    );
    expect(await ok(client.put('/profile/verify-phone', { code, currentPassword: PASSWORD }))).toMatchObject({
      isPhoneVerified: true,
    });
    await refused(signingIn(number, code), 403, 'wrong_code');
    expect(await ok(signingIn(number, await codeFor(number)))).toMatchObject({ _id: client.id });
    expect(luban.mailbox.to(client.user.email)[0].subject).toMatch(/has been verified/);
  });

  test('never signs in an admin, or an account that is blocked', async () => {
    const phoneNumber = newNumber();
    await ok(market.admin.put('/profile', { phoneNumber }));
    await ok(
      market.admin.put('/profile/verify-phone', {
        code: await codeFor(phoneNumber),
        currentPassword: PASSWORD,
      }),
    );
    await refused(signingIn(phoneNumber, await codeFor(phoneNumber)), 401, 'no_account_by_phone');

    const owner = await phones.ownerDriver();
    await ok(market.admin.put(`/admin/users/block/${owner.id}`, { reason: 'Fraud' }));
    await refused(signingIn(owner.number, await codeFor(owner.number)), 403, 'account_blocked');
  });

  test('loses its verification when an admin corrects it, who cannot so take an account that has only a phone', async () => {
    const [carrier, owner, phoneNumber] = [
      await phones.verify(await luban.carrier()),
      await phones.ownerDriver(),
      newNumber(),
    ];
    await refused(
      market.admin.put(`/admin/partners/${owner.id}`, { phoneNumber }),
      409,
      'phone_is_only_sign_in',
    );
    expect(await ok(market.admin.put(`/admin/partners/${carrier.id}`, { phoneNumber }))).toMatchObject({
      isPhoneVerified: false,
    });
    await refused(signingIn(phoneNumber, await codeFor(phoneNumber)), 401, 'no_account_by_phone');
    await refused(
      market.admin.put(`/admin/users/require-password-reset/${owner.id}`, { reason: 'Lost' }),
      409,
      'not_allowed_now',
    );
  });
});

describe('changing', () => {
  const paying = async (carrier) =>
    await ok(market.admin.post('/admin/payout-runs', { accountId: carrier.id }));

  test('the IBAN needs a fresh code, tells the number, and holds payouts for two days', async () => {
    const carrier = await phones.verify(await market.carrier());
    await finance.charge(await market.client(), carrier, 100_000);
    await refused(
      carrier.put('/profile', { iban: IBAN, currentPassword: PASSWORD }),
      400,
      'code_required',
      'code',
    );
    const code = await codeFor(carrier.number);
    await refused(carrier.put('/profile', { iban: IBAN, code }), 400, 'required', 'currentPassword');
    await ok(carrier.put('/profile', { iban: IBAN, currentPassword: PASSWORD, code }));
    await refused(carrier.put('/profile', { iban: '', currentPassword: PASSWORD, code }), 403, 'wrong_code');

    expect((await phones.heard('whatsapp', carrier.number))[0].text).toMatch(
      /IBAN of your account has been changed/,
    );
    luban.clock.advance(47 * HOUR);
    expect(await paying(carrier)).toMatchObject({ payouts: [], skipped: [{ reason: 'on_hold' }] });
    luban.clock.advance(HOUR);
    expect(await paying(carrier)).toMatchObject({ payouts: [{ iban: IBAN }], skipped: [] });
  });

  test('the IBAN or the number of an account that has verified nothing is as it was', async () => {
    const carrier = await market.carrier();
    await finance.charge(await market.client(), carrier, 100_000);
    await ok(carrier.put('/profile', { phoneNumber: newNumber() }));
    await finance.setIban(carrier);
    expect((await paying(carrier)).payouts).toHaveLength(1);
  });

  test('a verified number takes a code from both, tells the old one, and flags a payout that is prepared', async () => {
    const [owner, phoneNumber] = [await phones.ownerDriver(), newNumber()];
    await ok(owner.put('/profile', { iban: IBAN, code: await codeFor(owner.number) }));
    await finance.charge(await market.client(), owner, 100_000);
    await phones.later(48 * HOUR);
    await paying(owner);

    const newPhoneCode = await codeFor(phoneNumber);
    await refused(owner.put('/profile', { phoneNumber, newPhoneCode }), 400, 'code_required', 'code');
    const code = await codeFor(owner.number);
    await refused(owner.put('/profile', { phoneNumber, code }), 400, 'code_required', 'newPhoneCode');
    expect(await ok(owner.put('/profile', { phoneNumber, code, newPhoneCode }))).toMatchObject({
      phoneNumber,
      isPhoneVerified: true,
    });

    expect((await phones.heard('whatsapp', owner.number)).at(-1).text).toMatch(
      /phone number of your account has been changed/,
    );
    expect(await ok(owner.get('/payouts/my-payouts'))).toMatchObject([{ flag: 'on_hold' }]);
    await refused(signingIn(owner.number, await codeFor(owner.number)), 401, 'no_account_by_phone');
    expect(await ok(signingIn(phoneNumber, await codeFor(phoneNumber)))).toMatchObject({ _id: owner.id });
  });

  test('a lost number takes the password and a code from the new one, and then the IBAN has to wait', async () => {
    const [carrier, phoneNumber] = [await phones.verify(await luban.carrier()), newNumber()];
    const newPhoneCode = await codeFor(phoneNumber);
    await refused(carrier.put('/profile', { phoneNumber, newPhoneCode }), 400, 'required', 'currentPassword');
    await ok(carrier.put('/profile', { phoneNumber, newPhoneCode, currentPassword: PASSWORD }));
    const changing = async () =>
      carrier.put('/profile', { iban: IBAN, currentPassword: PASSWORD, code: await codeFor(phoneNumber) });
    await refused(changing(), 409, 'iban_locked', 'iban');
    await phones.later(48 * HOUR);
    await ok(changing());
  });

  test('the keys or the team of somebody without an address warns his phone', async () => {
    const owner = await phones.ownerDriver({ wantsMessages: false });
    await ok(owner.post('/api-keys/create', { name: 'Thief', scope: 'read_write' }));
    await luban.jobsDone();
    await ok(owner.post('/invitations/create', { email: 'thief@example.test', teamRole: 'operator' }));
    expect((await phones.heard('whatsapp', owner.number)).map(({ text }) => text)).toEqual([
      expect.stringContaining('A new API key'),
      expect.stringContaining('invited to join your account'),
    ]);
  });

  test('anything guarded takes a code from somebody without a password, closing the account too', async () => {
    const owner = await phones.ownerDriver();
    const email = 'owner-driver@example.test';
    await refused(owner.put('/profile', { email, currentPassword: PASSWORD }), 400, 'code_required');
    await ok(owner.put('/profile', { email, code: await codeFor(owner.number) }));
    await refused(
      luban.visitor.post('/auth/authenticate', { email, password: PASSWORD }),
      401,
      'wrong_credentials',
    );
    await phones.allowPush(owner);

    await refused(owner.put('/profile/close', {}), 400, 'code_required');
    await ok(owner.put('/profile/close', { code: await codeFor(owner.number) }));
    const left = await luban.snapshot();
    expect(JSON.stringify(left)).not.toContain(owner.number.slice(4));
    expect(left.push_devices).toEqual([]);
  });
});

describe('an e-mail address', () => {
  const linkFor = async (caller) => {
    await ok(caller.post('/profile/verify-email'));
    await luban.jobsDone();
    const { email } = await ok(caller.get('/auth/current'));
    return /verify-email\/([^?]+)/.exec(luban.mailbox.to(email).at(-1).text)[1];
  };
  const verifying = (token) => luban.visitor.put('/auth/verify-email', { token });
  const isVerified = async (caller) => (await ok(caller.get('/auth/current'))).isEmailVerified;

  test('is verified by a link that is good for three days and for that address alone', async () => {
    const client = await luban.client();
    const [late] = [await linkFor(client)];
    await refused(verifying(`${late.slice(0, -2)}xx`), 410, 'link_dead');
    luban.clock.advance(72 * HOUR);
    await refused(verifying(late), 410, 'link_dead');
    expect(await isVerified(client)).toBe(false);

    const token = await linkFor(client);
    await ok(verifying(token));
    expect(await isVerified(client)).toBe(true);
    await ok(client.put('/profile', { email: 'moved@example.test', currentPassword: PASSWORD }));
    await refused(verifying(token), 410, 'link_dead');
    expect(await isVerified(client)).toBe(false);
  });
});
