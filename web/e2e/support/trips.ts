import { randomInt, randomUUID } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { addDays, after, type Day, MINUTE_MS, muscatDayOf } from '@domain/core/calendar';
import type { Session, Shipment } from '../../src/shared/api/types';
import { call, demoAdmin, newContact, register } from './backstage';
import { photo } from './files';

const BOOKED_WITHIN_MS = 3 * MINUTE_MS;

export interface Haulier {
  session: Session;
  truckId: string;
  driverId: string;
}

export interface PlannedTrip {
  client: Session;
  carrier: Session;
  /** As the carrier reads it. */
  shipment: Shipment;
  driverLink: string;
  trackingPath: string;
}

export function inDays(count: number): Day {
  return addDays(muscatDayOf(new Date()), count);
}

/** For a load that is to be driven. Its pickup would pass at midnight, so a day's last minutes are let go by. */
export async function lastingToday(): Promise<Day> {
  const dayAtTheEnd = muscatDayOf(after(new Date(), BOOKED_WITHIN_MS));
  test.setTimeout(test.info().timeout + BOOKED_WITHIN_MS);
  await expect.poll(() => inDays(0) >= dayAtTheEnd, { timeout: BOOKED_WITHIN_MS + MINUTE_MS }).toBe(true);
  return dayAtTheEnd;
}

async function create(resource: string, body: object, as: Session): Promise<string> {
  return (await call<{ data: { _id: string } }>('POST', `/${resource}/create`, body, as)).data._id;
}

export function addTruck(carrier: Session, truck: object = {}): Promise<string> {
  return create(
    'trucks',
    { plateNumber: `${randomInt(1_000, 99_999)} AB`, truckType: 'flatbed-40ft', ...truck },
    carrier,
  );
}

export function addDriver(carrier: Session, driver: object = {}): Promise<string> {
  const { phoneNumber } = newContact();
  return create('drivers', { firstName: 'Said', lastName: 'Al Hinai', phoneNumber, ...driver }, carrier);
}

export function readShipment(id: string, as: Session): Promise<Shipment> {
  return call('GET', `/shipments/${id}`, undefined, as);
}

export async function clientWith(amount: number): Promise<Session> {
  const client = await register('client');
  const receipt = { accountId: client.accountId, amount, bankReference: randomUUID() };
  await call('POST', '/admin/receipts', receipt, await demoAdmin());
  return client;
}

/** A new carrier with one truck and one driver. */
export async function haulier({ profile = {}, truck = {}, driver = {} } = {}): Promise<Haulier> {
  const session = await register('carrier');
  await call('PUT', '/profile', profile, session);
  return { session, truckId: await addTruck(session, truck), driverId: await addDriver(session, driver) };
}

/** Sohar to Salalah over two days. */
export function postLoad(client: Session, terms: object = {}, pickUpDate = inDays(1)): Promise<string> {
  const load = {
    pickUpPlace: 'sohar',
    pickUpAddress: 'Gate 3, Industrial Estate',
    pickUpDate,
    pickUpLat: 24.4301,
    pickUpLon: 56.5702,
    pickUpContactPhone: '91234567',
    dropOffPlace: 'salalah',
    dropOffAddress: 'Raysut, Store 12',
    dropOffDate: addDays(pickUpDate, 1),
    truckType: 'flatbed-40ft',
    cargoDescription: 'Steel coils',
    cargoUnit: 'roll',
    quantity: 6,
    weightKg: 18_000,
    otherRequirements: 'Bring chains',
  };
  return create('shipments', { ...load, ...terms }, client);
}

export function offerOn(
  { session, ...crew }: Haulier,
  shipmentId: string,
  priceOffered: number,
  deliveringTime = inDays(2),
): Promise<string> {
  return create('shipment-offers', { shipmentId, priceOffered, deliveringTime, ...crew }, session);
}

/** A load won at 185.750 without VAT, between a new client that had 500.000 and a new carrier. */
export async function planTrip({
  pickUpDate,
  driver,
}: { pickUpDate?: Day; driver?: object } = {}): Promise<PlannedTrip> {
  const day = pickUpDate ?? (await lastingToday());
  const [client, winner] = await Promise.all([clientWith(500), haulier({ driver })]);
  const carrier = winner.session;
  const shipmentId = await postLoad(client, {}, day);
  const offerId = await offerOn(winner, shipmentId, 185.75, addDays(day, 1));
  await call('PUT', `/shipment-offers/accept/${offerId}`, {}, client);

  const shipment = await readShipment(shipmentId, carrier);
  const { trackingLink = '' } = await readShipment(shipmentId, client);
  return {
    client,
    carrier,
    shipment,
    driverLink: shipment.driverLink ?? '',
    trackingPath: new URL(trackingLink).pathname,
  };
}

export async function deliver({
  carrier,
  shipment: { _id: id },
}: Pick<PlannedTrip, 'carrier' | 'shipment'>): Promise<void> {
  await call('PUT', `/shipments/progress/${id}`, { milestone: 'loaded' }, carrier);
  const { buffer, name } = await photo();
  const form = new FormData();
  form.set('receiverName', 'Khalid');
  form.set('proofFile', new File([new Uint8Array(buffer)], name));
  await call('PUT', `/shipments/deliver/${id}`, form, carrier);
}
