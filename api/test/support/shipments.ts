import { randomUUID } from 'node:crypto';
import { toId } from '../../src/platform/database/ids.js';
import { ok } from './caller.js';
import { image } from './files.js';

export const HOUR = 3_600_000;

/** A Sunday morning in Muscat. Tests of loads start the clock here, so that they read the same on any day. */
export const START = new Date('2027-01-03T09:00:00+04:00');
export const PICKUP_DAY = '2027-01-06';
export const PICKUP_MORNING = new Date('2027-01-06T08:30:00+04:00');

/** Late enough for the drive from Sohar to Salalah, so that a delivery then is not doubted. */
export const DELIVERY_TIME = new Date('2027-01-06T09:30:00+04:00');
const OPERATOR_VAT_NUMBER = 'OM1100000009';

export const LOAD = {
  pickUpPlace: 'sohar',
  pickUpAddress: 'Industrial City, gate 2',
  pickUpDate: PICKUP_DAY,
  dropOffPlace: 'salalah',
  dropOffAddress: 'Raysut depot',
  dropOffDate: '2027-01-07',
  truckType: 'flatbed-40ft',
  cargoDescription: 'Floor tiles',
  cargoUnit: 'pallet',
  quantity: 20,
  weightKg: 18_000,
};

let serial = 0;

export function addTruck(carrier, fields) {
  return ok(
    carrier.post('/trucks/create', {
      plateNumber: `${1000 + ++serial} AB`,
      truckType: LOAD.truckType,
      ...fields,
    }),
  );
}

export function addDriver(carrier, fields) {
  return ok(
    carrier.post('/drivers/create', {
      firstName: 'Test',
      lastName: `Driver ${++serial}`,
      phoneNumber: String(70_000_000 + serial),
      ...fields,
    }),
  );
}

export async function addRig(carrier) {
  return { truckId: (await addTruck(carrier))._id, driverId: (await addDriver(carrier))._id };
}

export function postLoad(client, fields) {
  return ok(client.post('/shipments/create', { ...LOAD, ...fields }));
}

/** With the carrier's first truck and driver, unless others are named. */
export function bidding(carrier, shipment, priceOffered = 100, fields = {}) {
  const bid = {
    shipmentId: shipment._id,
    priceOffered,
    deliveringTime: shipment.dropOffDate,
    ...carrier.rig,
    ...fields,
  };
  return carrier.post('/shipment-offers/create', bid);
}

export function accepting(client, offer, body) {
  return client.put(`/shipment-offers/accept/${offer._id}`, body);
}

export function read(caller, shipment) {
  return ok(caller.get(`/shipments/${shipment._id}`));
}

export async function plan(client, carrier, price = 100, load = {}, bid = {}) {
  const shipment = await postLoad(client, load);
  await ok(accepting(client, await ok(bidding(carrier, shipment, price, bid))));
  return read(client, shipment);
}

export async function proof() {
  return { receiverName: 'Storekeeper', proofFile: await image() };
}

export function balanceOf(caller) {
  return ok(caller.get('/credit/my-balance'));
}

export function tokenOf(link) {
  return link.split('/').at(-1);
}

/** The people and the steps that tests of loads keep needing. */
export function useMarket(luban) {
  const market = {
    topUp: (client, amount) =>
      ok(market.admin.post('/admin/receipts', { accountId: client.id, amount, bankReference: randomUUID() })),
    async client(credit = 1_000, fields = {}) {
      const client = await luban.client(fields);
      if (credit) await market.topUp(client, credit);
      return client;
    },
    async carrier({ vatNumber, ...fields } = {}) {
      const carrier = await luban.carrier(fields);
      if (vatNumber) await ok(carrier.put('/profile', { vatNumber }));
      return Object.assign(carrier, { vatNumber, rig: await addRig(carrier) });
    },
    async deliver(carrier, shipment, at = DELIVERY_TIME) {
      luban.clock.moveTo(at);
      await ok(carrier.put(`/shipments/progress/${shipment._id}`, { milestone: 'loaded' }));
      return ok(carrier.put(`/shipments/deliver/${shipment._id}`, await proof()));
    },
  };
  beforeEach(async () => {
    // A job that was left under a later time would wait for that time to come again.
    await luban.jobsDone();
    luban.clock.moveTo(START);
    market.admin = await luban.admin();
    // Without it the commission would carry no VAT. Written directly, so that the audit log starts empty.
    await luban.db
      .collection('settings')
      .updateOne(
        { _id: toId('000000000000000000000001') },
        { $set: { operatorVatNumber: OPERATOR_VAT_NUMBER } },
        { upsert: true },
      );
  });
  afterEach(async () => expect((await luban.checkMoney()).mismatches).toEqual([]));
  return market;
}

export const CARGO = Object.fromEntries(
  Object.entries(LOAD).filter(([field]) => !/^(pickUp|dropOff)/.test(field)),
);

export function stop(kind, place, date = PICKUP_DAY, fields = {}) {
  return { kind, place, address: `Gate of ${place}`, date, ...fields };
}

export const THREE_DROPS = [
  stop('pickup', 'sohar'),
  stop('drop_off', 'barka', PICKUP_DAY, { cargo: 'White tiles', quantity: 8, contactPhone: '+96891234567' }),
  stop('drop_off', 'seeb'),
  stop('drop_off', 'nizwa', '2027-01-07'),
];

export function offering(carrier, { orderId }, truckCount, priceOffered = 100) {
  return carrier.post('/order-offers/create', { orderId, truckCount, priceOffered });
}

export function taking(client, offer, body) {
  return client.put(`/order-offers/accept/${offer._id}`, body);
}

export function assigning(carrier, shipmentId, fields) {
  return carrier.put(`/shipments/assign/${shipmentId}`, { ...carrier.rig, ...fields });
}

export function reporting(carrier, { _id }, index, step, fields) {
  return carrier.put(`/shipments/stop/${_id}`, { index, step, ...fields });
}

/** Answers the id of a load that the carrier has won without a truck. */
export async function awardWithoutTruck(client, carrier, load) {
  const offer = await ok(offering(carrier, await postLoad(client, load), 1));
  return (await ok(taking(client, offer))).shipmentIds[0];
}
