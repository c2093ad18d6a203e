import type { QueryFilter } from 'mongoose';
import { addDays, type Day, endOf, startOfDay } from '../../../domain/core/calendar.js';
import { fold } from '../../../domain/core/search.js';
import { between, definedOnly, matchingWords, withinPlace } from '../../../platform/database/filters.js';
import { recordNumber } from '../../../platform/database/record-numbers.js';
import { readId } from '../../../platform/input/fields.js';
import { inOrder } from './order-keeping.js';
import type { ShipmentsQuery } from './shipment-list.inputs.js';
import type { Shipment } from './shipment.schema.js';

export type Filter = QueryFilter<Shipment>;

export const NUMBER_PREFIX = 'SH';

export function allOf(...filters: (Filter | false | undefined)[]): Filter {
  const $and = filters.filter((filter): filter is Filter => !!filter && Object.keys(filter).length > 0);
  return $and.length > 1 ? { $and } : ($and[0] ?? {});
}

export function byIdOr(
  idField: string,
  text: string | undefined,
  otherwise: (text: string) => Filter,
): Filter | undefined {
  if (text === undefined) return undefined;
  const id = readId(text);
  return id.ok ? { [idField]: id.value } : otherwise(text);
}

export function byNumber(text: string): Filter {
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

export function sharedConditions(query: ShipmentsQuery): Filter {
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

export const IN_FRONT: Filter = { isBehind: { $ne: true } };
