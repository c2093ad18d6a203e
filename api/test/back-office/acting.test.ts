import { ok, refused } from '../support/caller.js';
import { IBAN } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { unchangedBy } from '../support/proposals.js';
import {
  accepting,
  balanceOf,
  bidding,
  LOAD,
  PICKUP_MORNING,
  postLoad,
  useMarket,
} from '../support/shipments.js';
import { addAdmin, addColleague } from '../support/teams.js';

const luban = useLuban();
const market = useMarket(luban);

let client, carrier, desk;
beforeEach(async () => {
  [client, carrier] = [await market.client(), await market.carrier()];
  desk = await addAdmin(luban, market.admin, 'operations');
});

function actingFor({ id }, reason, admin = desk) {
  return admin.with({ 'X-Acting-For': id, ...(reason && { 'X-Acting-Reason': encodeURIComponent(reason) }) });
}

test('operations posts, accepts and records a step, and each side sees what is its to see', async () => {
  const load = await postLoad(actingFor(client, 'اتصل المالك'));
  await ok(accepting(actingFor(client, 'Asked by phone'), await ok(bidding(carrier, load))));
  expect((await balanceOf(client)).held).toBe(100);
  luban.clock.moveTo(PICKUP_MORNING);
  await ok(actingFor(carrier, 'No signal').put(`/shipments/progress/${load._id}`, { milestone: 'loaded' }));

  const actsSeenBy = async (party) =>
    (await ok(party.get(`/shipments/timeline/${load._id}`)))
      .filter(({ event }) => /posted|planned|loaded/.test(event))
      .map(({ actor, isByLuban, actingReason, personName }) => [
        actor._id,
        isByLuban,
        actingReason,
        personName,
      ]);
  expect(await actsSeenBy(client)).toEqual([
    [carrier.id, true, undefined, undefined],
    [client.id, true, 'Asked by phone', undefined],
    [client.id, true, 'اتصل المالك', undefined],
  ]);
  expect((await actsSeenBy(carrier)).map((act) => act[2])).toEqual(['No signal', undefined, undefined]);

  const toldOfLuban = async (party) =>
    (await party.notices()).filter((notice) => notice.startsWith('Luban has'));
  expect(await toldOfLuban(client)).toEqual([
    expect.stringMatching(/accepted an offer.*Asked by phone/),
    expect.stringContaining('اتصل المالك'),
  ]);
  expect(await toldOfLuban(carrier)).toEqual([expect.stringContaining('No signal')]);
  const audit = await ok(
    market.admin.get('/admin/audit', { filter: JSON.stringify({ subjectId: load._id, isByLuban: true }) }),
  );
  expect(new Set(audit.map(({ personName }) => personName))).toEqual(new Set(['Maryam Said']));
});

test('it takes a reason until the owner, and no colleague, has allowed it', async () => {
  await refused(actingFor(client).post('/shipments/create', LOAD), 400, 'required', 'actingReason');
  const colleague = await addColleague(luban, client, 'operator');
  await refused(colleague.put('/profile', { letsLubanAct: true }), 403, 'not_your_role');
  await ok(colleague.put('/profile', { letsLubanAct: false }));
  await ok(client.put('/profile', { letsLubanAct: true }));
  await postLoad(actingFor(client));
  expect(await client.notices()).toContainEqual(expect.stringMatching(/^Luban has posted/));
});

test('it reaches no other call, no other account, and is for no other duty or role', async () => {
  const [clerk, other] = [await addAdmin(luban, market.admin, 'finance'), await market.client()];
  const offer = await ok(bidding(carrier, await postLoad(other)));
  const acting = actingFor(client, 'Asked');
  await unchangedBy(luban, async () => {
    await refused(acting.put('/profile', { iban: IBAN }), 403, 'not_for_acting');
    await refused(acting.get('/api-keys/my-api-keys'), 403, 'not_for_acting');
    await refused(acting.put(`/shipments/confirm-delivery/${offer.shipmentId}`), 403, 'not_for_acting');
    await refused(accepting(acting, offer), 404, 'not_found');
    await refused(actingFor(carrier, 'Asked').post('/shipments/create', LOAD), 403, 'forbidden');
    await refused(actingFor(market.admin, 'Asked').post('/shipments/create', LOAD), 404, 'not_found');
    await refused(actingFor(client, 'Asked', clerk).post('/shipments/create', LOAD), 403, 'not_your_role');
    await refused(actingFor(client, 'Asked', other).post('/shipments/create', LOAD), 403, 'forbidden');
  });
  await ok(market.admin.put(`/admin/users/block/${client.id}`, { reason: 'Fraud' }));
  await refused(acting.post('/shipments/create', LOAD), 403, 'account_blocked');
});
