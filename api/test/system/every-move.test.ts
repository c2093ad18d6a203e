import { jest } from '@jest/globals';
import { Workflow } from '../../src/domain/core/workflow.js';
import { toId } from '../../src/platform/database/ids.js';
import { ok } from '../support/caller.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { MOVES, PATHS, REASON } from '../support/moves.js';
import { scenesOf } from '../support/scenes.js';
import { addRig, START, useMarket } from '../support/shipments.js';
import { addColleague, addKey } from '../support/teams.js';
import { WORKFLOWS } from '../support/workflows.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);
const AREAS = { client: 'client', carrier: 'carrier', rival: 'carrier' };

/** Who is not told of what, and why. Written here, so that a row that forgets somebody cannot excuse itself. */
const UNTOLD = [
  [
    'a bidder cannot see the contacts',
    /offer.*: shipment edit_contacts|just passed: shipment edit_contacts/,
    'carrier',
  ],
  ["rivals never hear of each other's offers", /by rival/, 'carrier', ({ isOutbid }) => !isOutbid],
  ['a renewal is announced to the market as a new contract', /contract renew/, 'carrier'],
  ['the driver link is no business of the client', /a new driver link/, 'client'],
  ['the carrier changed its own truck', /a new plate/, 'carrier'],
  ['a blocked account reads nothing', /./, 'carrier', ({ isBlocked }) => isBlocked],
  ['a blocked account reads nothing', /blocked client/, 'client'],
  ['the client set that time itself', /its time to open/, 'client'],
  ['a bidder knows the close', /a bid: its close/, 'carrier'],
  ["the client hears of a carrier's sealed bid once", /a bid: tender bid by carrier/, 'client'],
  ["a payout is the carrier's own affair", /payout/, 'client'],
];

/** These leave their scene fit for the next action. */
const HARMLESS = [
  'propose_change',
  'claim_extra',
  'propose_deduction',
  'report_incident',
  'edit_contacts',
  'set_book_now',
  'renew',
  'schedule',
  'call_off',
];

let cast;
const walkedRows = new Set();

beforeEach(async () => {
  const [client, carrier, rival] = [
    await market.client(100_000),
    await market.carrier(),
    await market.carrier(),
  ];
  cast = { client, carrier, rival, admin: market.admin };
});
afterEach(() => jest.restoreAllMocks());

/** Undoes what an earlier scene did to the cast and the market, since new accounts would take longer. */
async function stage(name) {
  await luban.jobsDone();
  luban.clock.moveTo(START);
  // A load that a carrier has won counts against its free trucks.
  await luban.db
    .collection('shipments')
    .updateMany(
      { stage: 'processing', award: { $exists: true } },
      { $set: { 'dropOffDate.day': '2027-01-01' } },
    );
  for (const made of ['call_off_schedules', 'bookings']) await luban.db.collection(made).deleteMany();
  await luban.db.collection('trucks').updateMany({ isArchived: true }, { $set: { isArchived: false } });
  const safeguardsOff = { onlyVerifiedCarriersMayBid: false, onlyVerifiedCarriersMayBookNow: false };
  await luban.db.collection('settings').updateMany({}, { $set: safeguardsOff });
  if (await isBlocked(cast.client)) cast.client = await market.client(100_000);
  if (await isBlocked(cast.carrier)) cast.carrier = await market.carrier();
  cast.carrier.spareRig ??= await addRig(cast.carrier);
  return { ...cast, ...(await scenesOf(luban, finance, cast)[name]()) };
}

/** Or was until just now, which has ended its session. */
async function isBlocked(caller) {
  return (await caller.get('/auth/current')).status !== 200;
}

/** All that anybody is offered on a scene's records. Transfers have no `allowedActions`, and are the admin's to decide. */
async function offeredIn(scene) {
  const offered = [];
  for (const kind of Object.keys(MOVES).filter((each) => scene[each])) {
    for (const who of PATHS[kind] ? Object.keys(cast) : ['admin']) {
      const { body } = PATHS[kind] ? await scene[who].get(`${PATHS[kind]}/${scene[kind]._id}`) : {};
      const actions = PATHS[kind] ? (body.allowedActions ?? []) : Object.keys(MOVES[kind]);
      offered.push(...actions.map((action) => ({ kind, who, action })));
    }
  }
  return offered;
}

/** Notes the rows that the tables give out during the work, and whose event then reaches a timeline. */
async function walking(work) {
  const timeline = luban.db.collection('timeline');
  const [{ _id: last }] = await timeline.find().sort({ _id: -1 }).limit(1).toArray();
  const spies = ['decide', 'move'].map((method) => jest.spyOn(Workflow.prototype, method));
  const result = await work();
  const events = await timeline.distinct('event', { _id: { $gt: last } });
  const [decided, followed] = spies.map(({ mock }) => mock.results.map(({ value }) => value));
  const isOnlyRow = (row) => Object.values(WORKFLOWS).some(({ table }) => Object.values(table).includes(row));
  for (const row of [...decided, ...followed.filter(isOnlyRow)])
    if (events.includes(row.event)) walkedRows.add(row);
  for (const spy of spies) spy.mockRestore();
  return result;
}

async function noticesOf(caller) {
  return (await caller.get('/notifications/my-notifications', { page: 1, limit: 50 })).body;
}

function pagesFor(area, scene, made) {
  if (scene.topUp ?? scene.payout) return [`/${area}/bills`];
  const loads = area === 'carrier' ? 'new-requests' : 'shipments';
  return [
    ...[
      scene.shipment,
      scene.about,
      made,
      ...(scene.order?.shipmentIds.map((_id) => ({ _id })) ?? []),
    ].flatMap((shipment) => (shipment ? [`/${area}/${loads}/${shipment._id}`] : [])),
    ...(scene.tender ? [`/${area}/tenders/${scene.tender._id}`] : []),
    ...[scene.contract, scene.under, made?.contracts?.at(-1)].flatMap((contract) =>
      contract ? [`/${area}/contracts/${contract._id}`] : [],
    ),
  ];
}

async function opens(caller, link) {
  const [, , list, id] = link.split('/');
  const path =
    { bills: '/bills/my-bills', contracts: `/contracts/${id}`, tenders: `/tenders/${id}` }[list] ??
    `/shipments/${id}`;
  return (await caller.get(path)).status === 200;
}

/** What is wrong with a move: a refusal, or a party that it leaves untold. */
async function faultsOf(title, scene, actor, work, { hasReason = false, isRemoval = false } = {}) {
  const stageOf = async ({ _id, shipmentId }) =>
    (await ok(scene.admin.get(`${shipmentId ? PATHS.shipmentOffer : PATHS.contractOffer}/${_id}`))).stage;
  const rivalStage = scene.rivalOffer && (await stageOf(scene.rivalOffer));
  await luban.jobsDone();
  const known = new Set(
    (
      await luban.db
        .collection('notifications')
        .distinct('_id', { recipientId: { $in: Object.keys(AREAS).map((who) => toId(scene[who].id)) } })
    ).map(String),
  );

  const answer = await walking(work);
  if (answer?.status >= 300) return [`${title}: offered, but refused with ${answer.body.error}`];
  const isOutbid = scene.rivalOffer && (await stageOf(scene.rivalOffer)) !== rivalStage;
  const facts = { isOutbid, isBlocked: await isBlocked(scene.carrier) };
  const others = ['client', scene.deal && 'carrier', isOutbid && 'rival'].filter(
    (who) =>
      who &&
      who !== actor &&
      !UNTOLD.some(
        ([, when, whom, applies]) => whom === who && when.test(title) && (applies?.(facts) ?? true),
      ),
  );

  const faults = [];
  for (const who of others) {
    const made = /call_off by|tender award/.test(title) && answer.body.data;
    const pages = isRemoval ? [`/client/others/${scene.contract._id}`] : pagesFor(AREAS[who], scene, made);
    const told = (await noticesOf(scene[who])).filter(
      ({ _id, link }) => !known.has(_id) && pages.includes(link),
    );
    // A rival that has lost hears nothing of what the winner and the client say.
    const readsReason = hasReason && (who !== 'rival' || /cancel/.test(title));
    if (told.length === 0) faults.push(`${title}: the ${who} is not told`);
    else if (readsReason && !told.some(({ content }) => content.includes(REASON)))
      faults.push(`${title}: the ${who} is not told the reason`);
    else if (!isRemoval && !(await opens(scene[who], told[0].link)))
      faults.push(`${title}: the ${who} cannot open ${told[0].link}`);
  }
  return faults;
}

const NAMES = Object.keys(scenesOf(luban, finance, {}));

test.each(NAMES)('on %s, nothing offered is refused and nobody is left untold', async (name) => {
  const first = await stage(name);
  const [offered, events] = [await offeredIn(first), Object.keys(first.events ?? {})];
  const unused = [first];
  const faults = [];
  for (const { kind, who, action } of offered) {
    const [scene, take] = [unused.pop() ?? (await stage(name)), MOVES[kind][action]];
    const options = { hasReason: take.hasReason, isRemoval: action === 'delete' };
    const title = `${name}: ${kind} ${action} by ${who}`;
    faults.push(...(await faultsOf(title, scene, who, () => take(scene[who], scene[kind], scene), options)));
    if (HARMLESS.includes(action)) unused.push(scene);
  }
  for (const event of events) {
    const scene = unused.pop() ?? (await stage(name));
    faults.push(
      ...(await faultsOf(
        `${name}: ${event}`,
        scene,
        /, by (\w+)$/.exec(event)?.[1] ?? 'system',
        scene.events[event],
      )),
    );
  }
  expect(faults).toEqual([]);
});

test('those scenes have walked every row of every table', () => {
  const unwalked = Object.entries(WORKFLOWS).flatMap(([title, workflow]) =>
    Object.keys(workflow.table).flatMap((action) =>
      workflow
        .rowsOf(action)
        .flatMap((row, index) => (walkedRows.has(row) ? [] : [`${title}: ${action} ${index}`])),
    ),
  );
  expect(unwalked).toEqual([]);
});

test('the walk catches a row that tells nobody', async () => {
  const scene = await stage('a load with offers');
  const row = WORKFLOWS['Shipment offer'].table.reject;
  const { tell } = row;
  row.tell = {};
  const rejecting = () => MOVES.shipmentOffer.reject(scene.client, scene.shipmentOffer);
  const faults = await faultsOf('rejecting', scene, 'client', rejecting).finally(() => (row.tell = tell));
  expect(faults).toEqual(['rejecting: the carrier is not told']);
});

test("an operator and a key are offered the owner's actions, and finance and a read-only key none", async () => {
  const { client, shipment, shipmentOffer } = await stage('a load with offers');
  const offeredTo = async (caller) => [
    ...(await ok(caller.get(`/shipments/${shipment._id}`))).allowedActions,
    ...(await ok(caller.get(`/shipment-offers/${shipmentOffer._id}`))).allowedActions,
  ];
  const owners = await offeredTo(client);
  expect(owners).toContain('accept');
  expect(await offeredTo(await addColleague(luban, client, 'operator'))).toEqual(owners);
  expect(await offeredTo(await addKey(luban, client))).toEqual(owners);
  expect(await offeredTo(await addColleague(luban, client, 'finance'))).toEqual([]);
  expect(await offeredTo(await addKey(luban, client, { scope: 'read_only' }))).toEqual([]);
});
