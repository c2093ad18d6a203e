import { addDays, type Day, daysBetween } from '@domain/core/calendar';
import type { Contract, Shipment } from '../../../shared/api/types';
import { splitDayAndTime } from '../../../shared/forms/day-and-time';
import { copiedValues, type ShipmentValues } from '../shipments/form/shipment-values';

/** The last call-off again, or else what the contract says. It leaves tomorrow, as far as the term allows. */
export function callOffValues(today: Day, contract: Contract, last?: Shipment): ShipmentValues {
  const { origin, destination, truckType, startDate = today, endDate } = contract;
  const tomorrow = endDate === today ? today : addDays(today, 1);
  const pickUpDate = startDate > tomorrow ? startDate : tomorrow;
  const dayOf = (iso = ''): Day => splitDayAndTime(iso)[0];
  return copiedValues(
    last ?? { stops: [{ place: origin }, { place: destination }], truckType },
    (index, { date }) => addDays(pickUpDate, last ? daysBetween(dayOf(last.pickUpDate), dayOf(date)) : index),
  );
}
