import fc from 'fast-check';
import { toId } from '../../src/platform/database/ids.js';
import { ok } from '../support/caller.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { answering, proposing } from '../support/proposals.js';
import { race } from '../support/races.js';
import { awardContract, callingOff, confirming } from '../support/running.js';
import { sampling, SAMPLING_TIMEOUT_MS } from '../support/sampling.js';
import { accepting, addRig, bidding, HOUR, LOAD, proof, START, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

const finance = financeOf(luban, market);

const SEQUENCES = 12;
const LIVE_STAGES = ['processing', 'planned', 'going', 'delivered', 'disputed'];
const SWEEPS = [
  'settle-deliveries',
  'expire-shipments',
  'time-out-call-offs',
  'run-contracts',
  'lapse-proposals',
];
const pick = (list, index) => list[index % list.length];
const everyCarrier = (world, call) => Promise.all(world.carriers.map(call));

/** Mostly aims at a load in a stage where the command can do something, and now and then at any. */
function aimedAt(stages, call) {
  return async (world, choice) => {
    const ripe = await luban.db.collection('shipments').distinct('number', { stage: { $in: stages } });
    const targets = world.loads.filter(({ number }) => ripe.includes(number));
    const load = pick(targets.length > 0 && choice.baisa % 5 > 0 ? targets : world.loads, choice.index);
    return call(load, world, choice);
  };
}

const byClient = (path) => (load) => load.client.put(`/shipments/${path}/${load._id}`);
const byCarriers = (path, body) => (load, world) =>
  everyCarrier(world, async (carrier) => carrier.put(`/shipments/${path}/${load._id}`, await body?.()));
const byAdmin =
  (path) =>
  (load, _, { baisa }) =>
    market.admin.put(`/shipments/${path}/${load._id}`, {
      amount: Math.floor(baisa / 4) / 1000,
      reason: 'Ruled',
    });

async function postAndBid(world, { index, baisa }) {
  const client = pick(world.clients, index);
  const pickUpDate = new Date(luban.clock.now().getTime() + (1 + (index % 3) * 4) * HOUR).toISOString();
  const answer = await client.post('/shipments/create', { ...LOAD, pickUpDate, dropOffDate: pickUpDate });
  // A wait in the same turn may have moved the clock past the pickup.
  if (answer.status >= 300) return answer;
  const load = { ...answer.body.data, client };
  world.loads.push(load);
  return everyCarrier(world, (carrier) => bidding(carrier, load, baisa / 1000, pick(carrier.rigs, baisa)));
}

async function callOff({ contract, subscriber, loads }, { index }) {
  const pickUpDate = new Date(luban.clock.now().getTime() + (1 + (index % 2) * 5) * HOUR).toISOString();
  const answer = await callingOff(subscriber, contract, pickUpDate, { dropOffDate: pickUpDate });
  if (answer.status < 300) loads.push({ ...answer.body.data, client: subscriber });
  return answer;
}

/** Acts on one of the world's own stored records, if it has any. */
function onOneOf(collection, filter, call) {
  return async (world, choice) => {
    const carrierId = { $in: world.carriers.map(({ id }) => toId(id)) };
    const ids = await luban.db.collection(collection).distinct('_id', { ...filter, carrierId });
    return ids.length > 0 ? call(String(pick(ids, choice.index)), choice, world) : [];
  };
}

/** Either side tries, and the table turns away the one whose move it is not. */
function proposes(kind, stages, fieldsOf) {
  return aimedAt(stages, async (load, world, choice) => {
    const proposers = kind !== 'extra' && choice.index % 2 ? [load.client] : world.carriers;
    const answers = await Promise.all(proposers.map((each) => proposing(each, load, kind, fieldsOf(choice))));
    const made = answers.find(({ status }) => status < 300)?.body.data;
    // Most are accepted at once, and the rest are left to the commands that answer.
    return made && choice.baisa % 3 > 0
      ? [answers, await byAnyParty(world, 'accept', made._id)].flat()
      : answers;
  });
}

function byAnyParty({ clients, carriers, subscriber }, action, _id) {
  return Promise.all([...clients, ...carriers, subscriber].map((party) => answering(party, action, { _id })));
}

function newPlan({ index, baisa }) {
  const pickUpDate = new Date(
    luban.clock.now().getTime() + pick([2, 6, 31 * 24], index) * HOUR,
  ).toISOString();
  return baisa % 2 ? { price: baisa / 1000 } : { pickUpDate, dropOffDate: pickUpDate };
}

/** Each answers its HTTP calls. Refusals are part of the game. */
const COMMANDS = {
  post: postAndBid,
  topUp: (world, { index, baisa }) => market.topUp(pick(world.clients, index), baisa / 1000).then(() => []),
  accept: aimedAt(['receiving_offers'], async ({ client, _id }, _, { baisa }) => {
    const offers = await ok(client.get(`/shipment-offers/shipment/${_id}`));
    return offers.length > 0 ? accepting(client, pick(offers, baisa)) : [];
  }),
  arrive: aimedAt(
    ['planned'],
    byCarriers('progress', () => ({ milestone: 'at_pickup' })),
  ),
  load: aimedAt(
    ['planned'],
    byCarriers('progress', () => ({ milestone: 'loaded' })),
  ),
  deliver: aimedAt(['going'], byCarriers('deliver', proof)),
  backOut: aimedAt(['planned'], byCarriers('back-out')),
  confirm: aimedAt(['delivered'], byClient('confirm-delivery')),
  dispute: aimedAt(['delivered'], byClient('dispute')),
  cancel: aimedAt(['planned'], byClient('cancel')),
  stop: aimedAt(['going'], byAdmin('cancel')),
  resolve: aimedAt(['disputed'], byAdmin('resolve-dispute')),
  callOff,
  confirmCallOff: aimedAt(['processing'], (load, { carriers: [carrier] }, { baisa }) =>
    confirming(carrier, load, pick(carrier.rigs, baisa)),
  ),
  declineCallOff: aimedAt(['processing'], byCarriers('decline-call-off')),
  change: proposes('change', ['processing', 'planned', 'going'], newPlan),
  extra: proposes('extra', [...LIVE_STAGES.slice(1), 'settled'], ({ baisa, index }) => ({
    type: pick(['waiting', 'toll', 'other'], index),
    amount: Math.ceil(baisa / 9) / 1000,
  })),
  deduction: proposes('deduction', ['delivered', 'disputed'], ({ baisa }) => ({
    amount: Math.ceil(baisa / 7) / 1000,
  })),
  answer: onOneOf('proposals', { stage: 'pending' }, (id, { baisa }, world) =>
    byAnyParty(world, pick(['accept', 'accept', 'decline', 'withdraw'], baisa), id),
  ),
  rule: onOneOf(
    'proposals',
    { kind: 'extra', stage: { $in: ['pending', 'declined'] } },
    async (_id, { baisa }, world) => [
      ...(await byAnyParty(world, 'decline', _id)),
      ...(await everyCarrier(world, (carrier) => answering(carrier, 'refer', { _id }))),
      await answering(market.admin, 'decide', { _id }, { amount: (baisa % 3_000) / 1000, reason: 'Ruled' }),
    ],
  ),
  creditNote: onOneOf('invoices', { type: 'freight' }, (invoiceId, { baisa }) =>
    market.admin.post('/admin/credit-notes', {
      invoiceId,
      amount: Math.ceil(baisa / 10) / 1000,
      reason: 'Damage',
    }),
  ),
  payOut: (world, { index }) =>
    market.admin.post('/admin/payout-runs', { accountId: pick(world.carriers, index).id }),
  markPayout: onOneOf('payouts', { status: 'pending' }, (id, { baisa }) =>
    market.admin.put(`/payouts/mark-${pick(['paid', 'failed'], baisa)}/${id}`, {
      reason: 'The bank says so',
    }),
  ),
  changeRates: (_, { index }) =>
    market.admin.put('/admin/settings', { commissionPercent: (index % 1500) / 100, vatPercent: index % 16 }),
  async wait(_, { index }) {
    await finance.moveTo(luban.clock.now().getTime() + pick([0.5, 3, 50, 3, 0.5, 32 * 24], index) * HOUR);
    await Promise.all(SWEEPS.map((name) => luban.sweep(name)));
    return [];
  },
};
const WEIGHTS = {
  post: 5,
  accept: 5,
  load: 4,
  deliver: 5,
  dispute: 3,
  resolve: 3,
  confirm: 2,
  backOut: 2,
  wait: 3,
  callOff: 2,
  confirmCallOff: 2,
  creditNote: 2,
  payOut: 2,
  markPayout: 3,
  change: 3,
  extra: 4,
  deduction: 2,
  answer: 2,
  rule: 2,
};

const command = fc.record({
  name: fc.oneof(
    ...Object.keys(COMMANDS).map((name) => ({ arbitrary: fc.constant(name), weight: WEIGHTS[name] ?? 1 })),
  ),
  index: fc.noBias(fc.nat(10_000)),
  baisa: fc.noBias(fc.integer({ min: 1, max: 300_000 })),
});
/** Each turn is one command, or two that race. */
const turns = fc.array(fc.array(command, { minLength: 1, maxLength: 2 }), { minLength: 65, maxLength: 85 });

/** Worked out from the stored records, without the product's own check. */
async function expectSoundBooks() {
  const [entries, wallets, holds, shipments, bookings, months, payouts] = await Promise.all(
    ['ledger_entries', 'wallets', 'holds', 'shipments', 'bookings', 'contract_months', 'payouts'].map(
      (name) => luban.db.collection(name).find().toArray(),
    ),
  );
  const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
  const lines = entries.flatMap((entry) => entry.lines);
  const open = holds.filter(({ status }) => status === 'open');
  for (const entry of entries) expect(sum(entry.lines, 'debitBaisa')).toBe(0);
  expect(lines.every(({ debitBaisa }) => Number.isInteger(debitBaisa))).toBe(true);

  for (const {
    _id,
    balanceBaisa,
    earningsBaisa,
    payoutPendingBaisa,
    heldBaisa,
    creditLimitBaisa,
  } of wallets) {
    const debits = (book) =>
      sum(
        lines.filter((line) => line.book === book && _id.equals(line.accountId)),
        'debitBaisa',
      );
    expect([balanceBaisa + debits('client'), earningsBaisa + debits('carrier')]).toEqual([0, 0]);
    expect(heldBaisa).toBe(
      sum(
        open.filter(({ accountId }) => _id.equals(accountId)),
        'amountBaisa',
      ),
    );
    const onTheirWay = payouts.filter(
      ({ carrierId, status }) => _id.equals(carrierId) && status === 'pending',
    );
    expect([payoutPendingBaisa + debits('payout_pending'), payoutPendingBaisa]).toEqual([
      0,
      sum(onTheirWay, 'amountBaisa'),
    ]);
    // A contract's fees, and an extra that an admin awards, are owed whether or not they could be held. Nothing else may overdraw a client.
    const fees = entries.filter(
      ({ kind, charge }) =>
        (kind === 'extra' || (['contract_fee', 'cancellation_fee'].includes(kind) && charge.contractId)) &&
        _id.equals(charge.clientId),
    );
    expect(
      balanceBaisa +
        creditLimitBaisa -
        heldBaisa +
        sum(
          fees.map(({ charge }) => charge),
          'totalBaisa',
        ),
    ).toBeGreaterThanOrEqual(0);
  }

  const paidOut = payouts.filter(({ status }) => status === 'paid');
  const receipts = entries.filter(({ kind }) => kind === 'receipt').map((entry) => entry.lines[0]);
  expect(
    sum(
      lines.filter(({ book }) => book === 'bank'),
      'debitBaisa',
    ),
  ).toBe(sum(receipts, 'debitBaisa') - sum(paidOut, 'amountBaisa'));
  for (const { _id, charge } of entries.filter((entry) => entry.charge && !entry.correctsId)) {
    const credits = entries.filter(({ correctsId }) => _id.equals(correctsId)).map((entry) => entry.charge);
    for (const part of ['totalBaisa', 'commissionBaisa', 'vatBaisa'])
      expect(sum(credits, part)).toBeLessThanOrEqual(charge[part]);
  }

  // Each extra that was agreed is on exactly one charge, or still held, and no other is.
  const proposals = await luban.db
    .collection('proposals')
    .find({ kind: 'extra', stage: { $in: ['accepted', 'awarded'] } })
    .toArray();
  const chargedExtras = entries
    .filter(({ correctsId }) => !correctsId)
    .flatMap(({ charge }) => charge?.lines ?? [])
    .filter(({ kind }) => ['waiting', 'toll', 'other'].includes(kind));
  const heldExtras = shipments
    .filter(({ stage }) => LIVE_STAGES.includes(stage))
    .flatMap(({ trip }) => trip?.extras ?? [])
    .filter(({ isChargedApart }) => !isChargedApart);
  expect(sum([...chargedExtras, ...heldExtras], 'priceBaisa')).toBe(
    proposals.reduce((total, { amountBaisa, awardedBaisa }) => total + (awardedBaisa ?? amountBaisa), 0),
  );

  const idsIn = (stages) =>
    shipments
      .filter(({ stage }) => stages.includes(stage))
      .map(({ _id }) => String(_id))
      .sort();
  const held = [
    ...shipments.filter(
      ({ stage, callOff, trip }) =>
        LIVE_STAGES.includes(stage) &&
        (callOff?.pricing !== 'included' || trip?.extras?.some(({ isChargedApart }) => !isChargedApart)),
    ),
    ...months.filter(({ status }) => status === 'held'),
  ];
  expect(open.map(({ subjectId }) => String(subjectId)).sort()).toEqual(
    held.map(({ _id }) => String(_id)).sort(),
  );
  expect([...new Set(bookings.map(({ shipmentId }) => String(shipmentId)))].sort()).toEqual(
    idsIn(['planned', 'going']),
  );
}

const TRIP = ['post', 'accept', 'load'];
/** Few random trips get this far, which would leave what follows a delivery to the luck of a race. */
const OPENING = [
  [...TRIP, 'wait', 'deliver', 'wait', 'extra'],
  [...TRIP, 'deliver', 'confirm', 'payOut', 'markPayout'],
  ['post', 'accept', 'cancel'],
  [...TRIP, 'deliver', 'dispute', 'post'],
].flat();

async function newWorld() {
  luban.clock.moveTo(START);
  const world = {
    clients: [await market.client(600), await market.client(0)],
    carriers: [await market.carrier({ vatNumber: 'OM1100000001' }), await market.carrier()],
    subscriber: await market.client(400),
    loads: [],
  };
  await ok(
    market.admin.put(`/admin/users/set-terms/${world.clients[1].id}`, {
      isContracted: true,
      creditLimit: 500,
      reason: 'Agreed',
    }),
  );
  for (const carrier of world.carriers) {
    carrier.rigs = [carrier.rig, await addRig(carrier)];
    await finance.setIban(carrier);
  }
  // Its credit lasts for two months' fees, and less with extra loads.
  world.contract = await awardContract(world.subscriber, world.carriers[0], {
    price: 180,
    basis: 'month',
    startDate: '2027-01-03',
  });
  for (const name of OPENING) await COMMANDS[name](world, { index: 2, baisa: 29_999 });
  return world;
}

test(
  'after any sequence of commands the entries sum to zero, balances equal their lines, and each open hold has a live shipment or month',
  async () => {
    await fc.assert(
      fc.asyncProperty(turns, async (sequence) => {
        const world = await newWorld();
        for (const racing of sequence) {
          const answers = await race(
            racing.map(async (each) => COMMANDS[each.name](world, each)),
            { leastOverlap: 0 },
          );
          expect(answers.flat().filter(({ status }) => status >= 500)).toEqual([]);
        }
        await luban.jobsDone();
        await expectSoundBooks();
      }),
      { ...sampling(SEQUENCES), endOnFailure: true, includeErrorInReport: true },
    );

    // The sequences must have reached the moves that touch money, or the above proves little.
    expect(await luban.db.collection('ledger_entries').distinct('kind')).toEqual([
      'cancellation_fee',
      'contract_fee',
      'credit_note',
      'extra',
      'freight',
      'payout',
      'payout_failed',
      'payout_paid',
      'receipt',
    ]);
    expect(await luban.db.collection('timeline').distinct('event')).toEqual(
      expect.arrayContaining(
        ['replanned', 'agreed', 'confirmed', 'settled', 'dispute_resolved', 'backed_out', 'expired'].map(
          (event) => `shipment_${event}`,
        ),
      ),
    );
  },
  SAMPLING_TIMEOUT_MS,
);
