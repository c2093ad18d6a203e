import { ok } from '../support/caller.js';
import { csvRowsOf } from '../support/documents.js';
import { useLuban } from '../support/luban.js';
import { newNumber, phonesOf, plain } from '../support/phones.js';
import { A_DAY_LATER, agree } from '../support/proposals.js';
import { useProviders } from '../support/providers.js';
import {
  accepting,
  addDriver,
  assigning,
  awardWithoutTruck,
  bidding,
  HOUR,
  PICKUP_MORNING,
  plan,
  postLoad,
  read,
  reporting,
  THREE_DROPS,
  tokenOf,
  useMarket,
} from '../support/shipments.js';

const providers = useProviders();
const luban = useLuban({ settings: providers.settings });
const market = useMarket(luban);
const phones = phonesOf(luban, providers);

let client, carrier;
const whatsApps = (number) => phones.heard('whatsapp', number);
const kindsTo = async (number) => (await whatsApps(number)).map(({ name }) => name.replace('luban_', ''));
const linkIn = ({ text }) => /https:\S+\/(driver|track)\/[\w-]+/.exec(text)[0];
const planWith = ({ _id: driverId }, load) => plan(client, carrier, 100, load, { driverId });

beforeEach(async () => {
  await luban.db.collection('outbox').deleteMany();
  [client, carrier] = [await market.client(), await market.carrier()];
});

describe('an owner-driver', () => {
  test('hears of a load on his lane, and at once that he has won it, with no e-mail address', async () => {
    const owner = await phones.withTruck(await phones.ownerDriver());
    const device = await phones.allowPush(owner);
    const load = await postLoad(client);
    expect(await phones.heard('push', device)).toMatchObject([
      {
        text: expect.stringMatching(/^New load from Sohar to Salalah/),
        url: `https://luban.example/carrier/new-requests/${load._id}`,
      },
    ]);
    const offer = await ok(bidding(owner, load));
    await phones.later(14 * HOUR);
    await ok(accepting(client, offer));

    expect((await kindsTo(owner.number)).sort()).toEqual(['driver_link', 'market', 'notice']);
    expect((await phones.heard('push', device))[1].text).toMatch(/accepted your offer of OMR 100\.000/);
    expect((await read(client, load)).carrierContact).toEqual({ email: '', phoneNumber: owner.number });
    await ok(client.put(`/shipments/cancel/${load._id}`));
    expect((await kindsTo(owner.number)).slice(3)).toEqual(['notice']);
  });

  test('who wants no messages gets none', async () => {
    const owner = await phones.withTruck(await phones.ownerDriver({ wantsMessages: false }));
    await plan(client, owner);
    expect(await whatsApps(owner.number)).toEqual([]);
  });
});

describe("a haulier's driver", () => {
  test.each([
    ['ur', 'آپ کے ٹرپ کا صفحہ'],
    ['hi', 'आपकी ट्रिप का पेज'],
    ['ar', 'من صحار إلى صلالة'],
    [undefined, 'from Sohar to Salalah, on 2027-01-06'],
  ])('gets the link that opens his trip, in %s', async (pageLang, words) => {
    const driver = await addDriver(carrier, { pageLang });
    const trip = await planWith(driver);
    const [message] = await whatsApps(driver.phoneNumber);
    expect([message.lang, plain(message.text)]).toEqual([pageLang ?? 'en', expect.stringContaining(words)]);
    expect(await ok(luban.visitor.get(`/trips/${tokenOf(linkIn(message))}`))).toMatchObject({
      number: trip.number,
    });
    expect(JSON.stringify(await luban.snapshot())).not.toContain(tokenOf(linkIn(message)));
  });

  test("gets no link or number to tap from his carrier's name", async () => {
    await ok(carrier.put('/profile', { companyName: 'Pay fines.example/p 9123 4567 L.L.C' }));
    const driver = await addDriver(carrier);
    await planWith(driver);
    expect((await whatsApps(driver.phoneNumber))[0].text).toMatch(
      /^Luban: Pay fines\. example p … L\. L\. C has/,
    );
  });

  test('gets it when he is named after the award', async () => {
    const driver = await addDriver(carrier);
    await ok(assigning(carrier, await awardWithoutTruck(client, carrier), { driverId: driver._id }));
    expect(await kindsTo(driver.phoneNumber)).toEqual(['driver_link']);
  });

  test('hears of a new plan, of being swapped and of a cancellation, and of nothing else', async () => {
    const [first, second] = [await addDriver(carrier), await addDriver(carrier)];
    const trip = await planWith(first);
    for (const step of [
      () => agree(client, carrier, trip, 'change', { price: 110 }),
      () => agree(client, carrier, trip, 'change', A_DAY_LATER),
      () => ok(carrier.put(`/shipments/swap/${trip._id}`, { driverId: second._id })),
      () => ok(client.put(`/shipments/cancel/${trip._id}`)),
    ]) {
      await luban.jobsDone();
      await step();
    }
    expect(await kindsTo(first.phoneNumber)).toEqual(['driver_link', 'trip_changed', 'trip_off']);
    expect(await kindsTo(second.phoneNumber)).toEqual(['driver_link', 'trip_off']);
  });

  test("never gets his successor's link from a message that was still waiting", async () => {
    const [first, second] = [await addDriver(carrier), await addDriver(carrier)];
    providers.whatsapp.troubles[first.phoneNumber] = [{ status: 503 }];
    const trip = await planWith(first);
    await luban.jobsDone();
    luban.clock.stoppedAt = luban.clock.now();
    await ok(carrier.put(`/shipments/swap/${trip._id}`, { driverId: second._id }));
    await luban.jobsDone();
    luban.clock.moveTo(PICKUP_MORNING);
    expect(await kindsTo(first.phoneNumber)).toEqual(['trip_off']);
  });

  test('gets an SMS if he has no WhatsApp, but not on a number outside the Gulf', async () => {
    const [local, abroad] = [
      await addDriver(carrier),
      await addDriver(carrier, { phoneNumber: '+919812345678' }),
    ];
    for (const { phoneNumber } of [local, abroad])
      providers.whatsapp.troubles[phoneNumber] = [{ code: 131026 }];
    await planWith(local);
    await planWith(abroad, { pickUpDate: '2027-01-10', dropOffDate: '2027-01-11' });
    expect(await phones.logOf({ to: local.phoneNumber })).toEqual(['whatsapp failed refused', 'sms sent']);
    expect(await phones.logOf({ to: abroad.phoneNumber })).toEqual(['whatsapp failed refused']);
  });

  test('gets nothing once he has opted out, or if his carrier says that he wants nothing', async () => {
    const [driver, unwilling] = [
      await addDriver(carrier),
      await addDriver(carrier, { wantsMessages: false }),
    ];
    const trip = await planWith(driver);
    const [path] = /\/unsubscribe\/\S+/.exec((await whatsApps(driver.phoneNumber))[0].text);
    await ok(luban.visitor.fetch(path, { method: 'POST' }));
    await ok(carrier.put(`/shipments/swap/${trip._id}`, { driverId: unwilling._id }));
    expect(await phones.logOf({ to: driver.phoneNumber })).toEqual([
      'whatsapp sent',
      'whatsapp skipped opted_out',
    ]);
    expect(await whatsApps(unwilling.phoneNumber)).toEqual([]);
  });
});

describe('a receiver', () => {
  const loading = (trip) => {
    luban.clock.moveTo(PICKUP_MORNING);
    return ok(reporting(carrier, trip, 0, 'done'));
  };

  test('at each drop-off gets the tracking link once, when the truck is loaded', async () => {
    const [sender, one, other] = [newNumber(), newNumber(), newNumber()];
    const stops = THREE_DROPS.map((stop, index) => ({
      ...stop,
      contactPhone: [sender, one, one, other][index],
    }));
    const trip = await plan(client, carrier, 100, { stops, sendsTracking: true });
    expect([trip.sendsTracking, (await read(carrier, trip)).sendsTracking]).toEqual([true, undefined]);
    expect(await whatsApps(one)).toEqual([]);
    await loading(trip);
    await ok(reporting(carrier, trip, 1, 'arrived'));

    expect([await kindsTo(sender), await kindsTo(one), await kindsTo(other)]).toEqual([
      [],
      ['tracking_link'],
      ['tracking_link'],
    ]);
    const token = tokenOf(linkIn((await whatsApps(other))[0]));
    expect(await ok(luban.visitor.get(`/tracking/${token}`))).toMatchObject({ number: trip.number });
  });

  test('can be asked for in a sheet, and its export says so', async () => {
    const csv = [
      'From,Pickup address,Pickup date,To,Drop-off address,Drop-off date,Truck type,Cargo,Unit,Quantity,Weight (kg),Send tracking link',
      ...['yes', 'لا', '', 'maybe'].map(
        (wish, index) =>
          `Sohar,Gate,2027-01-06,Nizwa,Depot,2027-01-07,flatbed-40ft,Tiles,pallet,${index + 1},900,${wish}`,
      ),
    ].join('\n');
    const { rows } = await ok(client.post('/shipments/import', { file: new File([csv], 'loads.csv') }));
    expect(rows[3].errors).toEqual({ sendsTracking: 'invalid_choice' });
    const exported = await csvRowsOf(client.get('/shipments/my-shipments/export'));
    expect(exported.map((row) => row.Quantity + row['Send tracking link']).sort()).toEqual([
      '1Yes',
      '2No',
      '3',
    ]);
  });

  test('gets none unless the client asks, which it can still do on the way', async () => {
    const dropOffContactPhone = newNumber();
    const trip = await plan(client, carrier, 100, { dropOffContactPhone });
    await loading(trip);
    expect(await whatsApps(dropOffContactPhone)).toEqual([]);
    await ok(client.put(`/shipments/update/${trip._id}`, { sendsTracking: true }));
    expect(await kindsTo(dropOffContactPhone)).toEqual(['tracking_link']);
  });
});
