import { ratingsAndMessages } from '../../src/platform/database/migrations/012-ratings-and-messages.js';
import { ok, outcomes, refused } from '../support/caller.js';
import { bid, postContract } from '../support/contracts.js';
import { pdf, unsigned } from '../support/files.js';
import { PASSWORD, useLuban } from '../support/luban.js';
import { race } from '../support/races.js';
import { awardContract, callingOff } from '../support/running.js';
import {
  PICKUP_MORNING,
  accepting,
  addRig,
  bidding,
  HOUR,
  plan,
  postLoad,
  useMarket,
} from '../support/shipments.js';
import { addColleague, addKey } from '../support/teams.js';

const luban = useLuban({ settings: { RATE_LIMIT_FACTOR: '1' } });
const market = useMarket(luban);

const DAY = 24 * HOUR;

let client, carrier;

beforeEach(async () => {
  await luban.db.collection('rate_limits').deleteMany({});
  [client, carrier] = [await market.client(), await market.carrier()];
});

const rating = (caller, trip, stars, comment) =>
  caller.post('/ratings/create', { shipmentId: trip._id, stars, comment });
const ratingsOf = (caller, trip) => ok(caller.get(`/ratings/shipment/${trip._id}`));
const scorecardOf = async (caller) => (await ok(caller.get('/scorecards/my-scorecards'))).asCarrier;

const writing = (caller, subject, text, fields) =>
  caller.post('/messages/create', { subjectId: subject._id, text, ...fields });
const reading = (caller, subject, query) => caller.get(`/messages/subject/${subject._id}`, query);
const textsOf = async (...call) => (await ok(reading(...call))).map(({ text }) => text);
const threadsOf = (caller, subject) => ok(caller.get(`/threads/subject/${subject._id}`));
const markRead = (caller, subject, position) =>
  ok(caller.put(`/threads/mark-read/${subject._id}`, { position }));

async function noticesOf(caller, words) {
  const all = await ok(caller.get('/notifications/my-notifications'));
  return all.filter(({ content }) => content.includes(words));
}

async function deliveredTrip() {
  const trip = await plan(client, carrier);
  await market.deliver(carrier, trip);
  return trip;
}

describe('ratings', () => {
  test('one that is hidden changes nothing that the other side can read, until that side rates too', async () => {
    const trip = await deliveredTrip();
    await luban.jobsDone();
    const seenByCarrier = async () => {
      await luban.sweep('announce-ratings');
      const paths = [
        `/ratings/shipment/${trip._id}`,
        `/ratings/account/${carrier.id}?as=carrier`,
        `/scorecards/shipment/${trip._id}`,
        '/scorecards/my-scorecards',
        '/notifications/my-notifications',
      ];
      const { ratings } = await ok(carrier.get('/profile/my-data'));
      const timeline = await ok(carrier.get(`/shipments/timeline/${trip._id}`));
      return [ratings, timeline.length, ...(await Promise.all(paths.map((path) => ok(carrier.get(path)))))];
    };
    const before = await seenByCarrier();
    await ok(rating(client, trip, 2, 'Torn tarpaulin'));
    expect(await seenByCarrier()).toEqual(before);
    await refused(rating(client, trip, 5), 409, 'already_rated');

    expect(await ok(rating(carrier, trip, 4))).toMatchObject({
      isPublished: true,
      byClient: { stars: 2, comment: 'Torn tarpaulin' },
    });
    expect(await scorecardOf(carrier)).toMatchObject({ ratingCount: 1, averageStars: 2 });
    await luban.sweep('announce-ratings');
    expect(await noticesOf(client, 'is now published')).toHaveLength(1);
    expect(await noticesOf(carrier, 'is now published')).toEqual([]);
    const bystander = await market.carrier();
    expect(await ok(bystander.get(`/scorecards/shipment/${trip._id}`))).toEqual({
      client: { accountId: client.id, ratingCount: 1, raterCount: 1, averageStars: 4, deliveredCount: 1 },
      carriers: [],
    });
    expect(await ok(bystander.get(`/ratings/account/${client.id}`, { as: 'client' }))).toEqual([
      { stars: 4, publishedDate: '2027-01-06' },
    ]);
    await refused(bystander.get(`/ratings/account/${carrier.id}`, { as: 'carrier' }), 404, 'not_found');
    await refused(rating(bystander, trip, 1), 404, 'not_found');
  });

  test('the silent side is asked once, and after a week rating closes and the lone rating counts', async () => {
    const trip = await plan(client, carrier);
    await refused(rating(client, trip, 5), 409, 'not_delivered_yet');
    await market.deliver(carrier, trip);
    await refused(rating(client, trip, 6), 400, 'number_too_large');
    await ok(rating(client, trip, 5));

    luban.clock.advance(7 * DAY - HOUR);
    await race([luban.sweep('prompt-ratings'), luban.sweep('prompt-ratings')]);
    expect(await noticesOf(carrier, 'You can rate it until 13 January')).toHaveLength(1);
    expect(await noticesOf(client, 'You can rate it')).toEqual([]);
    expect((await scorecardOf(carrier)).ratingCount).toBe(0);

    luban.clock.advance(HOUR);
    expect(await scorecardOf(carrier)).toMatchObject({ ratingCount: 1, averageStars: 5 });
    await refused(rating(carrier, trip, 1), 409, 'rating_closed');
    await luban.sweep('announce-ratings');
    expect(await noticesOf(carrier, 'is now published')).toHaveLength(1);
  });

  test('given at once, each side counts once and both show; an admin can then remove one', async () => {
    const trip = await deliveredTrip();
    const answers = [client, carrier, client, carrier].map((side) => rating(side, trip, 1, 'Rude'));
    expect(await outcomes(answers)).toEqual(['already_rated', 'already_rated', 'ok', 'ok']);

    await ok(market.admin.put(`/ratings/remove/${trip._id}`, { by: 'client', reason: 'Abusive' }));
    const { byClient, byCarrier } = await ratingsOf(carrier, trip);
    expect(byClient).toEqual({ isRemoved: true, created_at: expect.any(String) });
    expect(byCarrier.stars).toBe(1);
    expect((await scorecardOf(carrier)).ratingCount).toBe(0);
    expect(await noticesOf(client, 'Abusive')).toHaveLength(1);
  });
});

test('a scorecard counts deliveries, lateness and back-outs from indexes, also those of older releases', async () => {
  const trip = async () => plan(client, carrier, 100, {}, await addRig(carrier));
  const [punctual, late, dropped] = [await trip(), await trip(), await trip()];
  await ok(carrier.put(`/shipments/back-out/${dropped._id}`, { reason: 'Engine trouble' }));
  luban.clock.moveTo(PICKUP_MORNING);
  for (const { _id } of [punctual, late])
    await ok(carrier.put(`/shipments/progress/${_id}`, { milestone: 'loaded' }));
  await market.deliver(carrier, punctual, new Date('2027-01-07T23:50:00+04:00'));
  await market.deliver(carrier, late, new Date('2027-01-08T00:10:00+04:00'));
  const [contract, newcomer] = [await postContract(client), await luban.carrier()];
  for (const bidder of [carrier, newcomer]) await bid(bidder, contract, { startDate: '2027-03-01' });
  const cards = async () => (await ok(client.get(`/scorecards/contract/${contract._id}`))).carriers;

  await luban.db.command({ profile: 2 });
  const counted = await cards();
  await luban.db.command({ profile: 0 });
  const blank = {
    deliveredCount: 0,
    onTimeCount: 0,
    backOutCount: 0,
    noShowCount: 0,
    missedCallOffCount: 0,
    ratingCount: 0,
    raterCount: 0,
  };
  expect(counted).toEqual([
    { ...blank, accountId: carrier.id, deliveredCount: 2, onTimeCount: 1, backOutCount: 1 },
    { ...blank, accountId: newcomer.id },
  ]);
  const sums = await luban.db
    .collection('system.profile')
    .find({ 'command.aggregate': { $in: ['trip_reviews', 'shipments'] } })
    .toArray();
  expect(sums.map(({ ns, docsExamined }) => `${ns.split('.')[1]} ${docsExamined}`).sort()).toEqual([
    'shipments 1',
    'trip_reviews 0',
    'trip_reviews 0',
  ]);

  await luban.db.collection('trip_reviews').deleteMany({});
  // Those releases named each step, where a step is now what happened at a numbered stop.
  await luban.db
    .collection('shipments')
    .updateMany(
      { stage: 'delivered' },
      { $set: { 'trip.steps.$[last].step': 'deliver' } },
      { arrayFilters: [{ 'last.step': 'done', 'last.stopIndex': 1 }] },
    );
  await ratingsAndMessages(luban.db);
  expect(await cards()).toEqual(counted);
});

describe('a thread', () => {
  test("carries on from the offer into the trip, and a carrier that backs out never reads its successor's", async () => {
    const [load, rival] = [await postLoad(client), await market.carrier()];
    await refused(writing(carrier, load, 'No offer yet'), 404, 'not_found');
    const offer = await ok(bidding(carrier, load));
    await ok(bidding(rival, load));
    await refused(writing(client, load, 'To whom?'), 400, 'required');
    await refused(writing(carrier, load, ' \n '), 400, 'message_empty');
    await ok(writing(carrier, load, '<b>Chains?</b>'));
    await ok(writing(rival, load, 'Cheaper'));
    await ok(accepting(client, offer));
    await ok(writing(client, load, 'Yes'));
    expect(await textsOf(carrier, load)).toEqual(['Yes', '<b>Chains?</b>']);
    await refused(writing(rival, load, 'Still cheaper'), 409, 'thread_closed');

    await ok(carrier.put(`/shipments/back-out/${load._id}`, { reason: 'Engine trouble' }));
    await ok(accepting(client, await ok(bidding(rival, load))));
    const { file } = await ok(writing(client, load, 'Gate pass', { file: pdf() }));
    expect(await textsOf(rival, load)).toEqual(['Gate pass', 'Cheaper']);
    await ok(rival.open(unsigned(file)));
    expect(await threadsOf(carrier, load)).toMatchObject([{ messageCount: 2, isOpen: false }]);
    await refused(reading(carrier, load, { carrierId: rival.id }), 404, 'not_found');
    await refused(carrier.open(unsigned(file)), 404, 'not_found');
    await refused(writing(carrier, load, 'Sorry'), 409, 'thread_closed');
    await refused((await luban.client()).get(`/threads/subject/${load._id}`), 404, 'not_found');
  });

  test('is there on a contract and on each call-off, and closes a week after the end', async () => {
    const contract = await awardContract(client, carrier, { startDate: '2027-01-03' });
    const callOff = await ok(callingOff(client, contract, '2027-01-20'));
    await ok(writing(client, contract, 'Welcome'));
    await ok(client.put(`/shipments/cancel/${callOff._id}`));
    await ok(writing(carrier, callOff, 'Another day?'));
    expect(await threadsOf(client, callOff)).toMatchObject([
      { unreadCount: 1, isOpen: true, closesAt: expect.stringMatching(/^2027-01-10/) },
    ]);
    await refused((await luban.carrier()).get(`/threads/subject/${callOff._id}`), 404, 'not_found');

    luban.clock.advance(7 * DAY);
    await refused(writing(client, callOff, 'Too late'), 409, 'thread_closed');
    await ok(writing(carrier, contract, 'Thank you'));
    expect(await textsOf(client, contract)).toEqual(['Thank you', 'Welcome']);
  });

  test('names people as the timeline does, and counts what is unread for each of them', async () => {
    const contract = await postContract(client);
    const offer = await bid(carrier, contract, { startDate: '2027-03-01' });
    const [operator, finance] = [
      await addColleague(luban, carrier, 'operator'),
      await addColleague(luban, carrier, 'finance'),
    ];
    await ok(writing(operator, contract, 'From a person'));
    await ok(writing(await addKey(luban, carrier), contract, 'From a key'));
    await refused(writing(finance, contract, 'From finance'), 403, 'not_your_role');
    const writersTo = async (caller) =>
      (await ok(reading(caller, contract, { carrierId: carrier.id }))).map(
        (each) => each.personName ?? each.apiKeyName,
      );
    expect(await writersTo(finance)).toEqual(['ERP', 'Maryam Said']);
    expect(await writersTo(client)).toEqual([undefined, undefined]);

    await ok(client.put(`/contract-offers/proceed-negociation/${offer._id}`));
    await ok(carrier.put(`/contract-offers/sign/${offer._id}`, { signedContractFile: pdf() }));
    await ok(client.put(`/contracts/award/${contract._id}`, { offerId: offer._id }));
    expect(await writersTo(client)).toEqual([undefined, 'Maryam Said']);

    await ok(writing(client, contract, 'Agreed'));
    expect((await markRead(operator, contract, 3)).unreadCount).toBe(0);
    expect(await threadsOf(carrier, contract)).toMatchObject([{ unreadCount: 1 }]);
    expect(await noticesOf(finance, 'new messages')).toEqual([]);
  });

  test('keeps messages sent at once in one order, pages them, tells of them once, and limits them', async () => {
    const trip = await plan(client, carrier);
    await race(['a', 'b', 'c', 'd'].map((text) => ok(writing(carrier, trip, text))));
    const page = await ok(reading(client, trip, { before: 4, limit: 2 }));
    expect(page.map(({ position }) => position)).toEqual([3, 2]);
    const told = async () => (await noticesOf(client, 'new messages')).map(({ isRead }) => isRead);
    expect(await told()).toEqual([false]);

    // Somebody who is reading along is told only if they then stay away.
    await markRead(client, trip, 4);
    await ok(writing(carrier, trip, 'e'));
    expect(await told()).toEqual([true]);
    luban.clock.advance(HOUR);
    await luban.sweep('announce-messages');
    expect(await told()).toEqual([false, true]);

    await luban.db
      .collection('rate_limits')
      .updateMany({ key: /^message_by_sender/ }, { $set: { points: 60 } });
    await refused(writing(carrier, trip, 'f'), 429, 'too_many_requests');
  });

  test('is read by an admin during a dispute only, and on record', async () => {
    const trip = await deliveredTrip();
    await ok(writing(client, trip, 'Two pallets are broken'));
    const adminReading = () => market.admin.get(`/messages/dispute/${trip._id}`);
    await refused(adminReading(), 409, 'not_in_dispute');

    await ok(client.put(`/shipments/dispute/${trip._id}`));
    luban.clock.advance(8 * DAY);
    await ok(writing(carrier, trip, 'They were so at loading'));
    await ok(adminReading());
    expect(await ok(adminReading())).toMatchObject([{ side: 'carrier' }, { text: 'Two pallets are broken' }]);
    const timeline = await ok(carrier.get(`/shipments/timeline/${trip._id}`));
    expect(timeline.filter(({ event }) => event === 'thread_read_by_admin')).toMatchObject([
      { isByAdmin: true },
    ]);
  });
});

test("an account's ratings and messages are in its download, and its words go when it closes", async () => {
  client = await market.client(100);
  const trip = await deliveredTrip();
  const { file } = await ok(writing(client, trip, 'Call Salim', { file: pdf() }));
  await ok(writing(carrier, trip, 'Will do'));
  await ok(rating(client, trip, 3, 'Ask for Salim'));
  await ok(client.put(`/shipments/confirm-delivery/${trip._id}`));
  expect(await ok(client.get('/profile/my-data'))).toMatchObject({
    ratings: [{ byClient: { comment: 'Ask for Salim' } }],
    messages: [{ reference: trip.number, text: 'Call Salim' }, { text: 'Will do' }],
  });

  await ok(client.put('/profile/close', { currentPassword: PASSWORD }));
  await luban.jobsDone();
  await ok(rating(carrier, trip, 5));
  const left = [await ratingsOf(carrier, trip), await ok(reading(carrier, trip))];
  expect(left).toMatchObject([{ byClient: { stars: 3 } }, [{ text: 'Will do' }, { isErased: true }]]);
  expect(JSON.stringify(left)).not.toContain('Salim');
  await refused(carrier.open(file), 404, 'not_found');
  await refused(writing(carrier, trip, 'Hello?'), 409, 'thread_closed');
});
