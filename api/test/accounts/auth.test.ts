import jwt from 'jsonwebtoken';
import { DAY_MS, MINUTE_MS } from '../../src/domain/core/calendar.js';
import { Caller, form, ok, refused } from '../support/caller.js';
import { PASSWORD, registration, useLuban } from '../support/luban.js';

const luban = useLuban();
const register = (fields, role = 'client') =>
  luban.visitor.post('/auth/register', registration(role, fields));
const signIn = (email, password = PASSWORD) => luban.visitor.post('/auth/authenticate', { email, password });
const NO_COMPANY = { companyName: undefined, crNumber: undefined, companyLocation: undefined };

// Work that is left when the clock goes back would not be due for a long time.
afterEach(async () => {
  await luban.jobsDone();
  luban.clock.moveTo(new Date());
});

describe('registration', () => {
  test('signs the user in, and answers no secret but the token', async () => {
    const { status, body } = await luban.visitor.post(
      '/auth/register',
      form(registration('client', { working: 'Ceramics' })),
    );
    expect(status).toBe(201);
    expect(body).toMatchObject({
      role: 'client',
      working: 'Ceramics',
      credit: 0,
      isContracted: false,
      isIndependent: false,
    });
    expect(JSON.stringify(body)).not.toMatch(/argon|Frankincense/);
    expect(await ok(new Caller(luban.url, body).get('/auth/current'))).toEqual(body);
    expect((await luban.db.collection('users').findOne({ email: body.email })).passwordHash).toMatch(
      /^\$argon2id\$/,
    );
  });

  test('checks the password, its confirmation, the address and the phone, in that order', async () => {
    const wrong = { password: 'weak', confirmPassword: 'other', email: 'a@b', phoneNumber: '12' };
    expect((await register(wrong)).body.errors).toEqual({
      password: 'invalid_pass_format',
      confirmPassword: 'pass_match',
      email: 'invalid_email_format',
      phoneNumber: 'invalid_phone_format',
    });
    for (const [field, key] of Object.entries((await register(wrong)).body.errors)) {
      await refused(register(wrong), 400, key, field);
      Reflect.deleteProperty(wrong, field);
    }
  });

  test('needs the three company fields, or else both names', async () => {
    await refused(register({ crNumber: '' }), 400, 'required', 'crNumber');
    await refused(register({ ...NO_COMPANY, firstName: 'Salim' }), 400, 'required', 'lastName');
    const person = await ok(register({ ...NO_COMPANY, firstName: 'سالم', lastName: 'التجريبي' }, 'carrier'));
    expect(person).toMatchObject({ role: 'carrier', isIndependent: true, firstName: 'سالم' });
  });

  test('gives no role but client or carrier, and no credit', async () => {
    for (const role of ['admin', 'hybrid', 'driver'])
      await refused(register({ role }), 400, 'invalid_choice', 'role');
    expect(await ok(register({ credit: 500, isContracted: true }))).toMatchObject({
      credit: 0,
      isContracted: false,
    });
  });

  test('knows an address or a phone number however it is typed', async () => {
    const user = await ok(
      register({ email: ' Maryam@Example.TEST\u200f', phoneNumber: '٩٧٧٧ ١٢٣٤', crNumber: '١٢٣٤٥٦٧' }),
    );
    expect(user).toMatchObject({
      email: 'maryam@example.test',
      phoneNumber: '+96897771234',
      crNumber: '1234567',
    });
    await refused(register({ email: 'MARYAM@example.test' }), 409, 'email_exist', 'email');
    for (const phoneNumber of ['00968 97771234', '+968 9777 1234', '96897771234', '\u202a۹۷۷۷۱۲۳۴\u202c']) {
      await refused(register({ phoneNumber }), 409, 'phone_exist', 'phoneNumber');
    }
    await ok(signIn('MARYAM@EXAMPLE.TEST '));
  });

  test('uses all 128 characters of a long password', async () => {
    const password = `Aa1${'x'.repeat(125)}`;
    const { email } = await ok(register({ password, confirmPassword: password }));
    await refused(signIn(email, `${password.slice(0, -1)}y`), 401, 'wrong_credentials');
    await refused(
      register({ password: `${password}x`, confirmPassword: `${password}x` }),
      400,
      'password_too_long',
      'password',
    );
  });
});

describe('signing in', () => {
  test('does not say whether the address or the password was wrong', async () => {
    const { user } = await luban.client();
    await refused(signIn(user.email, 'Wrong-pass1'), 401, 'wrong_credentials');
    await refused(signIn('nobody@example.test'), 401, 'wrong_credentials');
  });

  test.each(['driver', 'independentDriver'])('sends a %s to the mobile app', async (role) => {
    const caller = await luban.carrier();
    await luban.db.collection('users').updateOne({ email: caller.user.email }, { $set: { role } });
    await refused(signIn(caller.user.email), 403, 'mobile_user');
    await refused(caller.get('/auth/current'), 403, 'mobile_user');
  });

  test('is closed to a blocked user, whose tokens end at once and stay ended', async () => {
    const [admin, caller] = [await luban.admin(), await luban.client()];
    await refused(admin.put(`/admin/users/block/${caller.id}`), 400, 'required', 'reason');
    await refused(admin.put(`/admin/users/block/${admin.id}`, { reason: 'A slip' }), 409, 'not_allowed_now');
    await ok(admin.put(`/admin/users/block/${caller.id}`, { reason: 'Forged papers' }));
    await refused(signIn(caller.user.email), 403, 'account_blocked');
    await refused(signIn(caller.user.email, 'Wrong-pass1'), 401, 'wrong_credentials');
    await ok(admin.put(`/admin/users/unblock/${caller.id}`, { reason: 'Cleared' }));
    await refused(caller.get('/auth/current'), 401, 'invalid_token');
    await ok(signIn(caller.user.email));
  });
});

describe('a token', () => {
  test('ends with sign-out, which leaves other devices signed in', async () => {
    const phone = await luban.client();
    const laptop = await luban.signIn(phone.user.email);
    await ok(phone.post('/auth/logout'));
    await refused(phone.get('/auth/current'), 401, 'invalid_token');
    await ok(laptop.get('/auth/current'));
  });

  test('ends after 30 days', async () => {
    const caller = await luban.client();
    luban.clock.advance(29 * DAY_MS);
    await ok(caller.get('/auth/current'));
    luban.clock.advance(DAY_MS);
    await refused(caller.get('/auth/current'), 401, 'invalid_token');
  });

  test('that we did not sign is refused', async () => {
    const claims = jwt.decode((await luban.client()).user.access_token);
    for (const access_token of [
      'nonsense',
      jwt.sign(claims, 'another key'),
      jwt.sign(claims, null, { algorithm: 'none' }),
    ]) {
      await refused(new Caller(luban.url, { access_token }).get('/auth/current'), 401, 'invalid_token');
    }
  });
});

describe('resetting a password', () => {
  const NEW_PASSWORD = 'Myrrh-and-9';
  const reset = (resetToken, password = NEW_PASSWORD) =>
    luban.visitor.put('/auth/reset-password', { resetToken, password });

  async function requestLink(email, visitor = luban.visitor) {
    await ok(visitor.put('/auth/forgot-password', { email }));
    await luban.jobsDone();
    const mail = luban.mailbox.to(email).at(-1);
    return { mail, token: /\/reset-password\/([\w-]+)/.exec(mail.text)[1] };
  }

  test('works once by e-mail, and ends every token and every other link', async () => {
    const caller = await luban.client();
    const [earlier, { token }] = [await requestLink(caller.user.email), await requestLink(caller.user.email)];
    expect(JSON.stringify(await luban.snapshot())).not.toContain(token);

    await refused(reset(token, 'weak'), 400, 'invalid_pass_format', 'password');
    expect((await reset(token)).body).toMatchObject({ status: 'success', message: 'password_updated' });
    await refused(reset(token), 401, 'invalid_token');
    await refused(reset(earlier.token), 401, 'invalid_token');
    await refused(caller.get('/auth/current'), 401, 'invalid_token');
    await refused(signIn(caller.user.email), 401, 'wrong_credentials');
    await ok(signIn(caller.user.email, NEW_PASSWORD));
  });

  test('is possible for 30 minutes', async () => {
    const [first, second] = [
      await requestLink((await luban.client()).user.email),
      await requestLink((await luban.client()).user.email),
    ];
    luban.clock.advance(25 * MINUTE_MS);
    await ok(reset(first.token));
    luban.clock.advance(5 * MINUTE_MS);
    await refused(reset(second.token), 401, 'invalid_token');
  });

  test('needs a known address', async () => {
    const forgot = (email) => luban.visitor.put('/auth/forgot-password', { email });
    await refused(forgot(''), 400, 'email_required', 'email');
    await refused(forgot('maryam'), 400, 'invalid_email_format', 'email');
    await refused(forgot('nobody@example.test'), 404, 'no_user_email', 'email');
  });

  test('is the only way in once an admin requires it', async () => {
    const [admin, caller] = [await luban.admin(), await luban.client()];
    await ok(admin.put(`/admin/users/require-password-reset/${caller.id}`, { reason: 'Shared by mistake' }));
    await refused(caller.get('/auth/current'), 401, 'invalid_token');
    await refused(signIn(caller.user.email), 403, 'require_reset_password');
    await ok(reset((await requestLink(caller.user.email)).token));
    await ok(signIn(caller.user.email, NEW_PASSWORD));
  });

  test("writes in the visitor's language, and keeps a name as text", async () => {
    const { user } = await luban.client({ companyName: '<img src=x> & Sons' });
    const { mail } = await requestLink(
      user.email,
      luban.visitor.with({ 'Accept-Language': 'ar-OM,en;q=0.5' }),
    );
    expect(mail.subject).toBe('إعادة تعيين كلمة المرور في لُبان');
    expect(mail.html).toContain('dir="rtl"');
    expect(mail.text).toMatch(/\/reset-password\/[\w-]+\?lang=ar/);
    expect(mail.html).not.toContain('<img');
    expect(mail.text).toContain('<img src=x> & Sons');
  });
});
