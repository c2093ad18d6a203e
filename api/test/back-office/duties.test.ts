import { ok, outcomes, refused } from '../support/caller.js';
import { pdf } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import { OPERATIONS } from '../support/openapi.js';
import { addAdmin } from '../support/teams.js';

const luban = useLuban();
const DUTIES = ['all', 'operations', 'finance', 'support'];
const reason = 'A new rota';

let first;
beforeAll(async () => {
  first = await luban.admin();
});

const giving = (by, { id }, adminDuty) => by.put(`/admin/users/set-duty/${id}`, { adminDuty, reason });

test('the last admin with all duties cannot lose them, even when two step down at once', async () => {
  await refused(giving(first, first, 'finance'), 409, 'last_full_admin');
  const second = await addAdmin(luban, first, 'all');
  const endings = await outcomes([giving(first, first, 'support'), giving(second, second, 'support')]);
  expect(endings).toEqual(['last_full_admin', 'ok']);
  const admins = await ok(first.get('/admin/admins'));
  expect(admins.map(({ adminDuty }) => adminDuty).sort()).toEqual(['all', 'support']);
  if (admins.find(({ id }) => id === first.id).adminDuty !== 'all') await ok(giving(second, first, 'all'));
});

test('every route that admits an admin is open to the duties whose work it is, and to no others', async () => {
  const admins = {};
  for (const duty of DUTIES) admins[duty] = await addAdmin(luban, first, duty);
  // The first row that fits counts. It is written from the manual, and not from the routes' decorators.
  const table = [
    [
      /\/admin\/(invitations|users\/(set-duty|remove-second-factor))|PUT \/admin\/settings|queues\/pass/,
      ['all'],
    ],
    [/bank-file|set-terms/, ['all', 'finance']],
    [/^GET| \/profile|^PUT \/(notifications|threads)|\/logout|^POST \/notifications$|mark-handled/, DUTIES],
    [/receipts|refunds|adjustments|credit-notes|top-ups|payout|statement|approvals/, ['all', 'finance']],
    [/./, ['all', 'operations']],
  ];
  // The stream never ends, and signing out has to come last.
  const routes = OPERATIONS.filter(({ access }) => access.includes('admin') || access.includes('signed-in'))
    .filter(({ path }) => !path.endsWith('/stream'))
    .sort((one, other) => Number(one.path.endsWith('/logout')) - Number(other.path.endsWith('/logout')));
  const [expected, admitted] = [{}, {}];
  for (const { method, path } of routes) {
    const route = `${method} ${path.replace('/api/v0.1', '')}`;
    expected[route] = table.find(([pattern]) => pattern.test(route))[1];
    admitted[route] = [];
    for (const duty of DUTIES) {
      const { status, body } = await admins[duty].fetch(path.replace(/\{\w+\}/g, 'f'.repeat(24)), { method });
      expect(status).not.toBe(401);
      if (body?.error !== 'not_your_role') admitted[route].push(duty);
    }
  }
  expect(admitted).toEqual(expected);
});

test('a new duty counts at once, and operations takes no measure on another admin', async () => {
  const [clerk, client] = [await addAdmin(luban, first, 'finance'), await luban.client()];
  const paying = () =>
    clerk.post('/admin/receipts', { accountId: client.id, amount: 5, bankReference: 'FT 1' });
  expect((await ok(clerk.get(`/admin/clients/${client.id}`))).allowedActions).toEqual(['set_terms']);
  await ok(giving(first, clerk, 'operations'));
  await refused(paying(), 403, 'not_your_role');
  await refused(clerk.put(`/admin/users/block/${first.id}`, { reason }), 403, 'not_your_role');
  await ok(clerk.put(`/admin/users/block/${client.id}`, { reason }));
  expect(await clerk.notices()).toContain('Your duty as an admin has been changed');
});

test('the other admins hear of an invitation, and only finance of a reported transfer', async () => {
  const [desk, clerk] = [await addAdmin(luban, first, 'operations'), await addAdmin(luban, first, 'finance')];
  expect(await desk.notices()).toEqual([
    expect.stringMatching(/invited admin-\d+@example.test to be an admin/),
  ]);
  await ok(
    (await luban.client()).post('/top-ups/create', { slipFile: pdf(), amount: 5, bankReference: 'FT 2' }),
  );
  expect([(await desk.notices()).length, (await clerk.notices()).length]).toEqual([1, 1]);
});
