import { TOTP } from 'otpauth';
import { AdminsService } from '../../src/modules/accounts/teams/admins.service.js';
import { endings, ok, refused } from '../support/caller.js';
import { PASSWORD, useLuban } from '../support/luban.js';
import { HOUR } from '../support/shipments.js';
import { addKey } from '../support/teams.js';
import { eventually } from '../support/waiting.js';

const luban = useLuban();

/** The next code of an authenticator app. */
function nextCode(secret) {
  luban.clock.advance(30_000);
  return new TOTP({ secret }).generate({ timestamp: +luban.clock.now() });
}

async function protect(caller) {
  const { secret } = await ok(caller.post('/profile/second-factor/start', { currentPassword: PASSWORD }));
  return { secret, ...(await ok(caller.put('/profile/second-factor/confirm', { code: nextCode(secret) }))) };
}

function signingIn({ user: { email } }, code, password = PASSWORD) {
  return luban.visitor.post('/auth/authenticate', { email, password, code });
}

test('a secret counts for nothing until it is confirmed, which ends the other sign-ins', async () => {
  const client = await luban.client();
  await refused(
    client.post('/profile/second-factor/start', { currentPassword: 'Wrong-pass1' }),
    403,
    'wrong_password',
  );
  await ok(client.post('/profile/second-factor/start', { currentPassword: PASSWORD }));
  await refused(client.put('/profile/second-factor/confirm', { code: '12345' }), 403, 'wrong_second_factor');
  const elsewhere = await luban.signIn(client.user.email);
  await protect(client);
  await refused(elsewhere.get('/auth/current'), 401, 'invalid_token');
  expect(await ok(client.get('/auth/current'))).toMatchObject({ hasSecondFactor: true });
  await refused(
    client.post('/profile/second-factor/start', { currentPassword: PASSWORD }),
    409,
    'second_factor_exists',
  );
});

test('a code or a recovery code signs in once, and only with the password', async () => {
  const client = await luban.client();
  const { secret, recoveryCodes } = await protect(client);
  await refused(signingIn(client), 401, 'second_factor_required');
  const code = nextCode(secret);
  expect((await signingIn(client, code, 'Wrong-pass1')).body.error).not.toMatch(/second_factor/);
  for (const each of [code, recoveryCodes[3].toUpperCase()])
    expect(endings(await Promise.all([signingIn(client, each), signingIn(client, each)]))).toEqual([
      'ok',
      'wrong_second_factor',
    ]);
  const late = nextCode(secret);
  luban.clock.advance(90_000);
  await refused(signingIn(client, late), 403, 'wrong_second_factor');
});

test('a password reset leaves it in place, and its owner removes it with the password and a code', async () => {
  const client = await luban.client();
  const { secret } = await protect(client);
  const { email } = client.user;
  await ok(luban.visitor.put('/auth/forgot-password', { email }));
  const [, token] = await eventually(() => {
    const link = /reset-password\/([\w-]+)/.exec(
      luban.mailbox
        .to(email)
        .map(({ text }) => text)
        .join(),
    );
    expect(link).toBeTruthy();
    return link;
  });
  const reset = await ok(
    luban.visitor.put('/auth/reset-password', {
      resetToken: token,
      password: PASSWORD,
      confirmPassword: PASSWORD,
    }),
  );
  expect(reset?.access_token).toBeUndefined();
  await refused(signingIn(client), 401, 'second_factor_required');

  client.user = await ok(signingIn(client, nextCode(secret)));
  const removing = (code) => client.put('/profile/second-factor/remove', { currentPassword: PASSWORD, code });
  await refused(removing('12345'), 403, 'wrong_second_factor');
  await ok(removing(nextCode(secret)));
  await ok(signingIn(client));
});

test('with the safeguard on, an admin can do nothing but add one, and the server recovers one who lost it', async () => {
  const [admin, other] = [await luban.admin(), await luban.admin()];
  await protect(admin);
  await ok(admin.put('/admin/settings', { adminsNeedSecondFactor: true }));
  await refused(other.get('/admin/clients'), 403, 'second_factor_missing');
  await ok(other.get('/auth/current'));
  await protect(other);
  await ok(other.get('/admin/clients'));

  await luban.app.get(AdminsService).recover(other.user.email, 'Another-pass1');
  await refused(other.get('/auth/current'), 401, 'invalid_token');
  await refused(
    (await luban.signIn(other.user.email, 'Another-pass1')).get('/admin/clients'),
    403,
    'second_factor_missing',
  );
  await refused(
    admin.put(`/admin/users/remove-second-factor/${admin.id}`, { reason: 'Mine' }),
    409,
    'not_allowed_now',
  );
  await ok(admin.put('/admin/settings', { adminsNeedSecondFactor: false }));
});

test('an API key stops at its expiry', async () => {
  const client = await luban.client();
  await refused(
    client.post('/api-keys/create', { name: 'ERP', expiresAt: '2020-01-01' }),
    400,
    'date_in_past',
  );
  const key = await addKey(luban, client, { expiresAt: new Date(+luban.clock.now() + HOUR).toISOString() });
  await ok(key.get('/shipments/my-shipments'));
  luban.clock.advance(HOUR);
  await refused(key.get('/shipments/my-shipments'), 401, 'invalid_token');
});
