import { expect } from '@playwright/test';
import { MILESTONES, TRIP_STEPS } from '@domain/freight/shipments';
import { ar } from '../../src/areas/driver/labels/ar';
import { stepsKept } from '../../src/areas/driver/labels/fill';
import { WHOLE_BROWSER } from '../support/browsers';
import { type DriverTab, type Phone, RECEIVER, stepsOnServer, tokenOf } from '../support/driver';
import { photo } from '../support/files';
import { test } from '../support/phone-test';
import { planTrip, readShipment } from '../support/trips';

test.use({ launchOptions: WHOLE_BROWSER });

type Planned = Awaited<ReturnType<typeof planTrip>>;
type Failure = 'error' | 'abort' | 'silence';

/** Makes a tab's storage fail so many times, or until the tab is loaded again. */
function breakStorage({ page }: DriverTab, how: Failure, times = Infinity): Promise<void> {
  return page.evaluate(
    ([failure, count]) => {
      let left = count;
      addEventListener('mend-storage', () => (left = 0));
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (name, version) => {
        if (failure === 'abort' || left-- <= 0) return open(name, version);
        if (failure === 'silence') return {} as IDBOpenDBRequest;
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      };
      const put = Reflect.get(IDBObjectStore.prototype, 'put');
      IDBObjectStore.prototype.put = function (this: IDBObjectStore, value: unknown) {
        const request = put.call(this, value);
        if (failure === 'abort' && left-- > 0) this.transaction.abort();
        return request;
      };
    },
    [how, times] as const,
  );
}

/** The driver comes back to the page, and the storage works again. */
function mendStorage({ page }: DriverTab): Promise<void> {
  return page.evaluate(() => {
    dispatchEvent(new Event('mend-storage'));
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

async function openWithoutSignal(phone: Phone, { driverLink }: Planned): Promise<DriverTab> {
  const tab = await phone.open(driverLink);
  await tab.isReady();
  await phone.setSignal(false);
  return tab;
}

async function expectDeliveryAfterReload(phone: Phone, tab: DriverTab, trip: Planned): Promise<void> {
  await tab.page.reload();
  await expect(tab.text(stepsKept(ar, TRIP_STEPS.length))).toBeVisible();
  await phone.setSignal(true);
  await expect(tab.text(ar.delivery.done)).toBeVisible();
  const { receiverName, proofFile } = await readShipment(trip.shipment._id, trip.client);
  expect({ receiverName, proofFile }).toEqual({ receiverName: RECEIVER, proofFile: expect.any(String) });
  expect((await stepsOnServer(trip.driverLink)).map(({ step }) => step)).toEqual(TRIP_STEPS);
}

for (const failure of ['error', 'abort', 'silence'] as const) {
  test(`one ${failure} of the storage loses no delivery`, async ({ phone }) => {
    const trip = await planTrip();
    const tab = await openWithoutSignal(phone, trip);
    await tab.take(...MILESTONES);
    await breakStorage(tab, failure, 1);
    await tab.deliverWithPhoto();
    await expect(tab.text(stepsKept(ar, TRIP_STEPS.length))).toBeVisible();
    await expectDeliveryAfterReload(phone, tab, trip);
  });
}

test("what waited in memory is stored when the storage is back, beside another tab's change", async ({
  phone,
}) => {
  const trip = await planTrip();
  const tab = await openWithoutSignal(phone, trip);
  await breakStorage(tab, 'error');
  await tab.take(...MILESTONES.slice(0, 1));
  await expect(tab.text(ar.sync.keepOpen)).toBeVisible();

  const other = await phone.open(trip.driverLink);
  await other.take(...MILESTONES.slice(0, 2));
  await other.page.close();
  await mendStorage(tab);
  await expect(tab.text(stepsKept(ar, 2))).toBeVisible();

  await breakStorage(tab, 'abort');
  await tab.take(...MILESTONES.slice(2));
  await tab.deliverWithPhoto();
  await expect(tab.text(ar.sync.keepOpen)).toBeVisible();
  await mendStorage(tab);
  await expect(tab.text(stepsKept(ar, TRIP_STEPS.length))).toBeVisible();
  await expectDeliveryAfterReload(phone, tab, trip);
});

test('steps and proof that release 0.1.0 stored still arrive', async ({ phone }) => {
  const trip = await planTrip();
  const tab = await openWithoutSignal(phone, trip);
  const stored = {
    token: tokenOf(trip.driverLink),
    waiting: TRIP_STEPS.map((step) => ({ step, happenedAt: new Date().toISOString() })),
    proof: { receiverName: RECEIVER, bytes: [...(await photo()).buffer], type: (await photo()).mimeType },
  };
  // The names and shapes are spelled out, since those of the released page never change.
  await tab.page.evaluate(async ({ token, waiting, proof }) => {
    const database = await new Promise<IDBDatabase>((resolve) => {
      const opening = indexedDB.open('luban-driver', 1);
      opening.onsuccess = () => resolve(opening.result);
    });
    const trips = database.transaction('trips', 'readwrite').objectStore('trips');
    const reading = trips.get(token);
    const added = /^(stops|stopCount|documents|warnings|.*(Place|Unit)Name)$/;
    reading.onsuccess = () => {
      const kept = reading.result as { trip: object };
      trips.put({
        ...kept,
        trip: Object.fromEntries(Object.entries(kept.trip).filter(([name]) => !added.test(name))),
        waiting,
        proof: { ...proof, bytes: new Uint8Array(proof.bytes).buffer },
      });
    };
    await new Promise((resolve) => (trips.transaction.oncomplete = resolve));
  }, stored);
  await expectDeliveryAfterReload(phone, tab, trip);
});
