import { addDays, type Day, toIso } from '@domain/core/calendar';
import type { CargoUnit, Incoterm } from '@domain/core/catalogues/cargo';
import type { Stop } from '@domain/freight/stops';
import type { Shipment } from '../../../../shared/api/types';
import { joinDayAndTime, splitDayAndTime } from '../../../../shared/forms/day-and-time';
import type { NewShipment, ShipmentChanges } from '../shipment-commands';

type TextName =
  | `${Stop}${'Place' | 'Address' | 'Date' | 'Time' | 'ContactName' | 'ContactPhone'}`
  | 'truckType'
  | 'cargoDescription'
  | 'quantity'
  | 'weightKg'
  | 'distanceKm'
  | 'reference'
  | 'otherRequirements';

export type ShipmentValues = Record<TextName, string> &
  Record<`${Stop}Pin`, { lat: number; lon: number } | null> & {
    cargoUnit: CargoUnit;
    incoterm: Incoterm | '';
    /** Only in the form of a load for the market, filled in by its own client. */
    bookNowPrice?: string;
  };

function pinAt(lat?: number, lon?: number): ShipmentValues['pickUpPin'] {
  return lat === undefined || lon === undefined ? null : { lat, lon };
}

/** The form of a shipment as it stands, or with nothing in it. */
export function valuesOf(shipment: Partial<Shipment>): ShipmentValues {
  const [pickUpDate, pickUpTime] = splitDayAndTime(shipment.pickUpDate ?? '');
  const [dropOffDate, dropOffTime] = splitDayAndTime(shipment.dropOffDate ?? '');
  return {
    pickUpPlace: shipment.pickUpPlace ?? '',
    pickUpAddress: shipment.pickUpAddress ?? '',
    pickUpDate,
    pickUpTime,
    pickUpPin: pinAt(shipment.pickUpLat, shipment.pickUpLon),
    pickUpContactName: shipment.pickUpContactName ?? '',
    pickUpContactPhone: shipment.pickUpContactPhone ?? '',
    dropOffPlace: shipment.dropOffPlace ?? '',
    dropOffAddress: shipment.dropOffAddress ?? '',
    dropOffDate,
    dropOffTime,
    dropOffPin: pinAt(shipment.dropOffLat, shipment.dropOffLon),
    dropOffContactName: shipment.dropOffContactName ?? '',
    dropOffContactPhone: shipment.dropOffContactPhone ?? '',
    truckType: shipment.truckType ?? '',
    cargoDescription: shipment.cargoDescription ?? '',
    cargoUnit: shipment.cargoUnit ?? 'pallet',
    quantity: String(shipment.quantity ?? 1),
    weightKg: String(shipment.weightKg ?? ''),
    distanceKm: shipment.isDistanceEstimated === false ? String(shipment.distanceKm) : '',
    incoterm: shipment.incoterm ?? '',
    reference: shipment.reference ?? '',
    otherRequirements: shipment.otherRequirements ?? '',
    ...(shipment.allowedActions?.includes('set_book_now') && {
      bookNowPrice: String(shipment.bookNowPrice ?? ''),
    }),
  };
}

/** A new shipment leaves tomorrow. A copy keeps all but the dates and the reference, which belonged to one order. */
export function newValues(today: Day, original: Partial<Shipment> = {}): ShipmentValues {
  const values = valuesOf({
    ...original,
    reference: undefined,
    pickUpDate: addDays(today, 1),
    dropOffDate: addDays(today, 2),
  });
  return { ...values, bookNowPrice: String(original.bookNowPrice ?? '') };
}

export function contactsIn(values: ShipmentValues): ShipmentChanges {
  const { pickUpContactName, pickUpContactPhone, dropOffContactName, dropOffContactPhone, reference } =
    values;
  return { pickUpContactName, pickUpContactPhone, dropOffContactName, dropOffContactPhone, reference };
}

/** To the API an empty value is no value: a new shipment goes without it, and an edit clears it. */
export function bodyOf({
  pickUpTime,
  dropOffTime,
  pickUpPin,
  dropOffPin,
  ...values
}: ShipmentValues): NewShipment {
  const body = {
    ...values,
    pickUpDate: toIso(joinDayAndTime(values.pickUpDate, pickUpTime)),
    dropOffDate: toIso(joinDayAndTime(values.dropOffDate, dropOffTime)),
    pickUpLat: pickUpPin?.lat ?? '',
    pickUpLon: pickUpPin?.lon ?? '',
    dropOffLat: dropOffPin?.lat ?? '',
    dropOffLon: dropOffPin?.lon ?? '',
  };
  // The generated types do not say that a number or a choice may be empty too.
  return body as NewShipment;
}
