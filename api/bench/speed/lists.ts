import { PLACES } from '../../src/domain/core/catalogues/places.js';
import { found } from '../../src/domain/errors.js';
import { idOf, type Sizes, unevenly } from './population.js';
import { COMMON_TRUCK } from './seed-accounts.js';
import { bidderOf } from './seed-shipments.js';
import { ownerOf } from './seed.js';
import type { mongo } from 'mongoose';

export const PAGE_SIZE = 10;
/** How many different requests each list is asked with. Busy accounts come up more often, as they would. */
export const VARIETY = 200;

export interface ListRequest {
  userId: mongo.ObjectId;
  path: string;
}

export type List = (draw: number, sizes: Sizes) => ListRequest;

const PAGE = `page=1&limit=${PAGE_SIZE}`;
const RANGE = `range=[0,${PAGE_SIZE - 1}]`;
const ADMIN = idOf('admin', 0);
export const WORDS = ['sohar', 'musc', 'صلالة', 'tiles', 'nizwa', 'steel seeb'];

const carrier = (draw: number, sizes: Sizes): mongo.ObjectId =>
  idOf('carrier', unevenly(sizes.carriers, draw, 11));
const client = (draw: number, sizes: Sizes): mongo.ObjectId =>
  idOf('client', unevenly(sizes.clients, draw, 12));

/** Every other search is for a common word, and the rest for one load's number. */
function searchFor(draw: number, { shipments }: Sizes): string {
  return draw % 2 === 0
    ? (WORDS[(draw / 2) % WORDS.length] ?? '')
    : `SH-${String(shipments - 1 - draw).padStart(6, '0')}`;
}

/** Those that the baseline answers too. */
export const HOT_LISTS: Record<string, List> = {
  'request feed': (draw, sizes) => ({ userId: carrier(draw, sizes), path: `/shipments/requests?${PAGE}` }),
  'my shipments': (draw, sizes) => ({ userId: client(draw, sizes), path: `/shipments/my-shipments?${PAGE}` }),
  "a contract's offers": (draw, sizes) => ({
    userId: ownerOf(draw, sizes),
    path: `/contract-offers/contract/${idOf('contract', draw).toHexString()}?${PAGE}`,
  }),
  notifications: (draw, sizes) => ({
    userId: carrier(draw, sizes),
    path: `/notifications/my-notifications?${PAGE}`,
  }),
  'admin shipments': () => ({ userId: ADMIN, path: `/admin/shipments?${RANGE}` }),
};

export const OTHER_LISTS: Record<string, List> = {
  'search the feed': (draw, sizes) => ({
    userId: carrier(draw, sizes),
    path: `/shipments/requests?${PAGE}&q=${encodeURIComponent(searchFor(draw, sizes))}`,
  }),
  'search my shipments': (draw, sizes) => ({
    userId: client(draw, sizes),
    path: `/shipments/my-shipments?${PAGE}&q=${encodeURIComponent(searchFor(draw, sizes))}`,
  }),
  'search as admin': (draw, sizes) => ({
    userId: ADMIN,
    path: `/admin/shipments?${RANGE}&filter=${encodeURIComponent(JSON.stringify({ q: searchFor(draw, sizes) }))}`,
  }),
  'search box': (draw, sizes) => ({
    userId: draw % 4 < 2 ? client(draw, sizes) : carrier(draw, sizes),
    path: `/control-room/search?q=${encodeURIComponent(searchFor(draw, sizes))}`,
  }),
  'price guide': (draw, sizes) => {
    const [from, to] = [13, 14].map((salt) => found(PLACES[unevenly(PLACES.length, draw, salt)]).code);
    return {
      userId: carrier(draw, sizes),
      path: `/shipments/price-guide?pickUpPlace=${from ?? ''}&dropOffPlace=${to ?? ''}&truckType=${COMMON_TRUCK}`,
    };
  },
  'return loads': (draw, sizes) => {
    const booked = Math.ceil(sizes.shipments * 0.97) + draw;
    return {
      userId: idOf('carrier', bidderOf(booked, 0, sizes)),
      path: `/shipments/return-loads/${idOf('shipment', booked).toHexString()}`,
    };
  },
  'dashboard counts': () => ({ userId: ADMIN, path: '/admin/dashboard/attention' }),
  'dashboard charts': () => ({ userId: ADMIN, path: '/admin/dashboard/charts' }),
};
