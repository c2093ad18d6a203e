import type { Country } from '../../../domain/core/catalogues/countries.js';
import { PLACES_ABROAD } from '../../../domain/core/catalogues/places-abroad.js';
import type { Actor } from '../../../platform/access/actor.js';
import { definedOnly, matchingWords } from '../../../platform/database/filters.js';
import type { RequestsQuery } from './open-load.inputs.js';
import { allOf, byWholeNumber, type Filter, IN_FRONT, sharedConditions } from './shipment-filters.js';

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
    sharedConditions(query),
    byWholeNumber(query.q) ?? definedOnly({ searchWords: matchingWords(query.q) }),
    query.byOrder && !query.id && !byWholeNumber(query.q) && IN_FRONT,
    fleet && { pickUpPlace: { $nin: outOfReach }, dropOffPlace: { $nin: outOfReach } },
    query.hasBookNow && { bookNowPriceBaisa: { $exists: true } },
    query.minBookNowPrice !== undefined && { bookNowPriceBaisa: { $gte: query.minBookNowPrice } },
    fits && (fits.length > 0 ? { $or: fits } : { truckType: { $in: [] } }),
  );
}
