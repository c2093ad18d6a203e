import { addDays } from '@domain/core/calendar';
import type { Session } from '../../src/shared/api/types';
import { call, register } from './backstage';
import { addDriver, addTruck, clientWith, type Haulier, lastingToday, offerOn, postLoad } from './trips';

const [TRUCKS, LOADS, BOOKED] = [40, 300, 24];
const TOWNS = ['sohar', 'muscat', 'nizwa', 'sur', 'ibri', 'salalah', 'duqm', 'barka', 'al-buraimi'];
const NAMES = ['Said', 'Imran', 'Rashid', 'Biju', 'Hamad', 'Tariq', 'Anil', 'Yousuf'];

export interface BusyFirms {
  client: Session;
  carrier: Session;
  /** Each truck with a driver of its own. The first 24 have the trips. */
  crews: Haulier[];
  /** Picked up today. Every second one is loaded. */
  tripIds: string[];
  /** Picked up over the next six days, and addressed to this carrier alone. */
  openIds: string[];
}

async function inTurn<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  for (let index = 0; index < count; index++) made.push(await make(index));
  return made;
}

/** A haulier with 40 trucks, and a factory with 300 loads that no other test's carriers see. */
export async function busyFirms(): Promise<BusyFirms> {
  const today = await lastingToday();
  const [client, carrier] = await Promise.all([clientWith(20_000), register('carrier')]);
  const crews = await inTurn(TRUCKS, async (index) => ({
    session: carrier,
    truckId: await addTruck(carrier, { plateNumber: `${4_100 + index} AB` }),
    driverId: await addDriver(carrier, {
      firstName: NAMES[index % NAMES.length],
      lastName: `No. ${index + 1}`,
    }),
  }));
  const loadIds = await inTurn(LOADS, (index) => {
    const from = index % TOWNS.length;
    const to = (from + 1 + (Math.floor(index / TOWNS.length) % (TOWNS.length - 1))) % TOWNS.length;
    const terms = {
      pickUpPlace: TOWNS[from],
      dropOffPlace: TOWNS[to],
      pickUpLat: undefined,
      pickUpLon: undefined,
      reference: `PO-${7_000 + index}`,
      bookNowPrice: index % 3 === 0 ? 150 + index : undefined,
      audience: [carrier.accountId],
    };
    return postLoad(client, terms, addDays(today, index < BOOKED ? 0 : 1 + (index % 6)));
  });
  const tripIds = loadIds.slice(0, BOOKED);
  for (const [index, crew] of crews.slice(0, BOOKED).entries()) {
    const id = tripIds[index] ?? '';
    await call(
      'PUT',
      `/shipment-offers/accept/${await offerOn(crew, id, 180 + index, addDays(today, 1))}`,
      {},
      client,
    );
    if (index % 2 === 1) await call('PUT', `/shipments/progress/${id}`, { milestone: 'loaded' }, carrier);
  }
  return { client, carrier, crews, tripIds, openIds: loadIds.slice(BOOKED) };
}
