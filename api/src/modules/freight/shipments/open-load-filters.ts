import type { Country } from '../../../domain/core/catalogues/countries.js';
import { PLACES_ABROAD } from '../../../domain/core/catalogues/places-abroad.js';
import type { Absence } from '../../../domain/fleet/availability.js';
import type { Actor } from '../../../platform/access/actor.js';
import { definedOnly, matchingWords } from '../../../platform/database/filters.js';
import type { RequestsQuery } from './open-load.inputs.js';
import { allOf, byWholeNumber, type Filter, IN_FRONT, sharedConditions } from './shipment-filters.js';

export interface Fleet {
  fitting: { truckTypes: string[]; maxWeightKg: number }[];
  countries: readonly Country[];
}

export function fittingAny(fitting: Fleet['fitting']): Filter {
  const fits = fitting.map(({ truckTypes, maxWeightKg }) => ({
    truckType: { $in: truckTypes },
    weightKg: { $lte: maxWeightKg },
  }));
  return fits.length > 0 ? { $or: fits } : { truckType: { $in: [] } };
}

/** The loads that need none of these days, from their pickup to their drop-off. */
export function freeFor(taken: readonly Absence[]): Filter {
  const clashes = taken.map(({ from, to }) => ({
    'pickUpDate.day': { $lte: to },
    'dropOffDate.day': { $gte: from },
  }));
  return clashes.length > 0 ? { $nor: clashes } : {};
}

export function requestsFilter(
  actor: Actor,
  query: RequestsQuery,
  now: Date,
  seen: Filter,
  fleet?: Fleet,
): Filter {
  const outOfReach = PLACES_ABROAD.filter(({ country }) => !fleet?.countries.includes(country)).map(
    ({ code }) => code,
  );
  return allOf(
    { stage: 'receiving_offers', pickUpEndsAt: { $gt: now } },
    seen,
    // Only a hybrid can have loads of its own here. Other carriers that no client has singled out share one list, and its total.
    actor.role === 'hybrid' && { clientId: { $ne: actor.accountId } },
    sharedConditions(query),
    byWholeNumber(query.q) ?? definedOnly({ searchWords: matchingWords(query.q) }),
    query.byOrder && !query.id && !byWholeNumber(query.q) && IN_FRONT,
    fleet && { pickUpPlace: { $nin: outOfReach }, dropOffPlace: { $nin: outOfReach } },
    query.hasBookNow && { bookNowPriceBaisa: { $exists: true } },
    query.minBookNowPrice !== undefined && { bookNowPriceBaisa: { $gte: query.minBookNowPrice } },
    fleet && fittingAny(fleet.fitting),
  );
}
