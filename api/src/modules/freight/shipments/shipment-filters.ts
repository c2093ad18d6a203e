import type { QueryFilter } from 'mongoose';
import { addDays, type Day, endOf, startOfDay } from '../../../domain/core/calendar.js';
import type { Country } from '../../../domain/core/catalogues/countries.js';
import { PLACES_ABROAD } from '../../../domain/core/catalogues/places-abroad.js';
import type { Side } from '../../../domain/core/roles.js';
import { fold } from '../../../domain/core/search.js';
import { STAGES_OF_STATUS } from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { between, definedOnly, matchingWords, withinPlace } from '../../../platform/database/filters.js';
import { recordNumber } from '../../../platform/database/record-numbers.js';
import { readId } from '../../../platform/input/fields.js';
import { inOrder } from './order-keeping.js';
import { carriedBy, IN_DISPUTE, involving, sidesOf } from './shipment-situation.js';
import type { MyShipmentsQuery, RequestsQuery } from './shipment.inputs.js';
import type { Shipment } from './shipment.schema.js';

type Filter = QueryFilter<Shipment>;

export const NUMBER_PREFIX = 'SH';

function allOf(...filters: (Filter | false | undefined)[]): Filter {
  return { $and: filters.filter((filter) => filter !== false && filter !== undefined) };
}

function byIdOr(
  idField: string,
  text: string | undefined,
  otherwise: (text: string) => Filter,
): Filter | undefined {
  if (text === undefined) return undefined;
  const id = readId(text);
  return id.ok ? { [idField]: id.value } : otherwise(text);
}

function byNumber(text: string): Filter {
  return { number: recordNumber(NUMBER_PREFIX, text.replace(/^#?(sh)?[- ]?0*/i, '')) };
}

/** A whole number such as SH-000123 names one load. As words, its first half would match them all. */
export function byWholeNumber(query: string | undefined): Filter | undefined {
  return query && /^sh-?\d{6,}$/i.test(query) ? byNumber(query) : undefined;
}

/** For those who may see the reference and the contract. A contract's whole number is one word, for the same reason. */
export function byPartyWords(query: string): Filter {
  return { partySearchWords: matchingWords(fold(query).replace(/\bct[- ](?=\d{6})/, 'ct')) };
}

/** The instants let an index serve; the day alone decides. A pickup's window may end on the next. */
export function pickedUpOn(day: Day): Filter {
  return {
    pickUpEndsAt: { $gte: startOfDay(day), $lte: endOf({ day: addDays(day, 1) }) },
    'pickUpDate.day': day,
  };
}

function common(query: RequestsQuery): Filter {
  return allOf(
    byIdOr('_id', query.id, byNumber),
    query.orderId && inOrder(query.orderId),
    definedOnly({ 'pickUpDate.day': between(query.pickUpFrom, query.pickUpTo) }),
    definedOnly({
      pickUpPlace: withinPlace(query.pickUpPlace),
      dropOffPlace: withinPlace(query.dropOffPlace),
      truckType: query.type,
      'pickUpDate.day': query.pickUpDate,
      'dropOffDate.day': query.dropOffDate,
    }),
  );
}

/** An offer with an open counter waits for its carrier instead. */
const HAS_OFFER_TO_WEIGH: Filter = {
  'pendingBidderIds.0': { $exists: true },
  $expr: { $gt: [{ $size: '$pendingBidderIds' }, { $size: { $ifNull: ['$counteredBidderIds', []] } }] },
};

function waitingFor(actor: Actor, query: MyShipmentsQuery, now: Date): Filter {
  if (actor.role === 'admin') return IN_DISPUTE;
  const bySide: Record<Side, Filter> = {
    client: {
      clientId: actor.accountId,
      $or: [
        { stage: 'delivered' },
        HAS_OFFER_TO_WEIGH,
        { 'openProposals.turn': 'client' },
        {
          'callOff.failure': { $exists: true },
          'callOff.repostedId': { $exists: false },
          pickUpEndsAt: { $gt: now },
        },
      ],
    },
    carrier: {
      $or: carriedBy(actor.accountId),
      // A deduction waits for a carrier's answer after the delivery.
      stage: { $in: ['processing', 'planned', 'going', 'delivered', 'disputed'] },
      $nor: [{ stage: { $in: ['delivered', 'disputed'] }, 'openProposals.turn': { $ne: 'carrier' } }],
    },
  };
  return { $or: sidesOf(actor, query.as).map((side) => bySide[side]) };
}

const IN_FRONT: Filter = { isBehind: { $ne: true } };

/** A load that is asked for by its number, or as a carrier's own, is never folded into its order. */
function folded(actor: Actor, query: MyShipmentsQuery): Filter | undefined {
  if (!query.byOrder || query.id || byWholeNumber(query.q)) return undefined;
  // An offer that names a truck is on that one load.
  if (query.isMyTurn) return { $or: [IN_FRONT, { offerCount: { $gt: 0 } }] };
  if (query.status ?? query.stage ?? query.carrier ?? query.truck ?? query.q) return IN_FRONT;
  return { $or: [{ 'order.truckNumber': { $not: { $gt: 1 } } }, ...carriedBy(actor.accountId)] };
}

export function myShipmentsFilter(actor: Actor, query: MyShipmentsQuery, now: Date): Filter {
  return allOf(
    involving(actor, query.as),
    common(query),
    query.q !== undefined && (byWholeNumber(query.q) ?? byPartyWords(query.q)),
    definedOnly({ stage: query.stage, 'callOff.contractId': query.contractId }),
    query.status && { stage: { $in: STAGES_OF_STATUS[query.status] } },
    byIdOr('trip.carrierId', query.carrier, (text) => ({ 'trip.carrierWords': matchingWords(text) })),
    byIdOr('trip.crew.truckId', query.truck, (text) => ({ 'trip.truckWords': matchingWords(text) })),
    query.isMyTurn && waitingFor(actor, query, now),
    folded(actor, query),
  );
}

export function requestsFilter(
  actor: Actor,
  query: RequestsQuery,
  now: Date,
  seen: Filter,
  fleet?: { fitting: { truckTypes: string[]; maxWeightKg: number }[]; countries: readonly Country[] },
): Filter {
  const outOfReach = PLACES_ABROAD.filter(({ country }) => !fleet?.countries.includes(country)).map(
    ({ code }) => code,
  );
  const fits = fleet?.fitting.map(({ truckTypes, maxWeightKg }) => ({
    truckType: { $in: truckTypes },
    weightKg: { $lte: maxWeightKg },
  }));
  return allOf(
    { stage: 'receiving_offers', pickUpEndsAt: { $gt: now } },
    seen,
    // Only a hybrid can have loads of its own here. Other carriers that no client has singled out share one list, and its total.
    actor.role === 'hybrid' && { clientId: { $ne: actor.accountId } },
    common(query),
    byWholeNumber(query.q) ?? definedOnly({ searchWords: matchingWords(query.q) }),
    query.byOrder && !query.id && !byWholeNumber(query.q) && IN_FRONT,
    fleet && { pickUpPlace: { $nin: outOfReach }, dropOffPlace: { $nin: outOfReach } },
    query.hasBookNow && { bookNowPriceBaisa: { $exists: true } },
    query.minBookNowPrice !== undefined && { bookNowPriceBaisa: { $gte: query.minBookNowPrice } },
    fits && (fits.length > 0 ? { $or: fits } : { truckType: { $in: [] } }),
  );
}
