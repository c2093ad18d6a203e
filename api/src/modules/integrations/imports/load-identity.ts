import { type DayOrInstant, SECOND_MS } from '../../../domain/core/calendar.js';
import { fold } from '../../../domain/core/search.js';
import type { FieldErrors } from '../../../domain/errors.js';
import { endsOf, type Stop } from '../../../domain/freight/stops.js';
import type { Id } from '../../../platform/database/ids.js';
import { sha256 } from '../../../platform/secrets.js';
import type { LoadDetails } from '../../freight/shipments/load-details.js';

const DETAIL =
  /Contact|Lat$|Lon$|Until$|Cargo$|.Quantity$|^(?:containerSeal|borderPost|otherRequirements|incoterm|distanceKm|bookNowPrice|freeHours|waitingRate|costCentre|sendsTracking|audience|number)$/;

/** A row whose only problems are in its details keeps its place among its twins, for when it is mended. */
export function isIdentifiable(problems: FieldErrors): boolean {
  return Object.keys(problems).every((field) => DETAIL.test(field));
}

/** To the second, which is as fine as a spreadsheet gets. */
function momentOf({ day, instant }: DayOrInstant): string | number {
  return instant ? Math.floor(instant.getTime() / SECOND_MS) : day;
}

/**
 * What makes a load the same load. Contacts, pins, remarks and prices do not, so mending them makes no second one.
 * Keys made from it are stored, so it never changes.
 */
export function identityOf(load: LoadDetails, contractId: Id | undefined, truckCount = 1): string {
  const { pickUp, dropOff } = endsOf(load.stops);
  const stopOf = ({ place, address, date }: Stop): unknown[] => [place, fold(address), momentOf(date)];
  const further = [...load.stops.slice(1, -1).map(stopOf), ...(truckCount > 1 ? [truckCount] : [])];
  return JSON.stringify([
    stopOf(pickUp),
    stopOf(dropOff),
    [load.truckType, fold(load.cargoDescription), load.cargoUnit, load.quantity, load.weightKg],
    [fold(load.reference ?? ''), contractId],
    ...further,
  ]);
}

/** Gives the rows of one file their keys. Rows that are alike are counted, so the second of them is a second load. */
export function keyMakerFor(accountId: Id): (identity: string) => string {
  const timesSeen = new Map<string, number>();
  return (identity) => {
    const occurrence = (timesSeen.get(identity) ?? 0) + 1;
    timesSeen.set(identity, occurrence);
    return sha256(`${accountId.toHexString()} ${occurrence} ${identity}`);
  };
}
