import { addDays, type Day, toIso } from '@domain/core/calendar';
import type { CargoUnit, Incoterm } from '@domain/core/catalogues/cargo';
import type { ContainerSize } from '@domain/freight/containers';
import type { Schemas, Shipment } from '../../../../shared/api/types';
import { countIn } from '../../../../shared/forms/checks';
import { joinDayAndTime, splitDayAndTime } from '../../../../shared/forms/day-and-time';
import {
  audienceIn,
  type AudienceValues,
  audienceValuesOf,
  copiedAudienceValues,
} from '../../../core/network/audience-values';
import { type WaitingValues, waitingValuesOf } from '../../../core/offers/waiting-terms';
import type { NewShipment, ShipmentChanges } from '../shipment-commands';
import { type GivenStop, stopsIn, type StopValues, stopValuesOf } from './stop-values';

const TEXTS = [
  'truckType',
  'cargoDescription',
  'reference',
  'costCentre',
  'otherRequirements',
  'containerNumber',
  'containerSeal',
  'borderPost',
] as const;

/** Only the form of a load for the market has the terms of waiting and an audience. */
export type ShipmentValues = StopValues &
  Partial<WaitingValues & AudienceValues> &
  Record<
    | (typeof TEXTS)[number]
    | 'quantity'
    | 'weightKg'
    | 'distanceKm'
    | 'containerFreeUntil'
    | 'containerFreeTime',
    string
  > & {
    sendsTracking: boolean;
    cargoUnit: CargoUnit;
    incoterm: Incoterm | '';
    /** Empty unless the load is a container job. */
    containerSize: ContainerSize | '';
    /** Only in the form of a load for the market, filled in by its own client. */
    bookNowPrice?: string;
    /** Only in the form of a new load. */
    truckCount?: string;
  };

export type GivenLoad = Partial<Omit<Shipment, 'stops'>> & { stops?: GivenStop[] };

/** The form of a shipment as it stands, or with nothing in it. */
export function valuesOf(shipment: GivenLoad): ShipmentValues {
  const [containerFreeUntil, containerFreeTime] = splitDayAndTime(shipment.containerFreeUntil ?? '');
  return {
    ...stopValuesOf(shipment.stops ?? []),
    ...(Object.fromEntries(TEXTS.map((name) => [name, shipment[name] ?? ''])) as Record<
      (typeof TEXTS)[number],
      string
    >),
    sendsTracking: shipment.sendsTracking ?? false,
    cargoUnit: shipment.cargoUnit ?? 'pallet',
    quantity: String(shipment.quantity ?? 1),
    weightKg: String(shipment.weightKg ?? ''),
    distanceKm: shipment.isDistanceEstimated === false ? String(shipment.distanceKm) : '',
    incoterm: shipment.incoterm ?? '',
    containerSize: shipment.containerSize ?? '',
    containerFreeUntil,
    containerFreeTime,
    ...(shipment.allowedActions?.includes('set_book_now') && {
      bookNowPrice: String(shipment.bookNowPrice ?? ''),
      ...waitingValuesOf(shipment),
      ...audienceValuesOf(shipment),
    }),
  };
}

/** Another load like this one, with its stops on the days given. The reference and the container belonged to one order. */
export function copiedValues(
  original: GivenLoad,
  dayOf: (index: number, stop: GivenStop) => Day,
): ShipmentValues {
  const {
    reference,
    containerNumber,
    containerSeal,
    containerFreeUntil,
    allowedActions,
    stops = [{}, {}],
    ...load
  } = original;
  const dated = stops.map((stop, index) => ({ ...stop, date: dayOf(index, stop), until: undefined }));
  return { ...valuesOf({ ...load, stops: dated }), truckCount: String(original.order?.truckCount ?? 1) };
}

/** A new shipment leaves tomorrow. */
export function newValues(today: Day, original: GivenLoad = {}): ShipmentValues {
  const values = copiedValues(original, (index) => addDays(today, index === 0 ? 1 : 2));
  return {
    ...values,
    ...waitingValuesOf(original),
    ...copiedAudienceValues(original),
    bookNowPrice: String(original.bookNowPrice ?? ''),
  };
}

function containerIn(values: ShipmentValues): ShipmentChanges {
  const {
    containerSize,
    containerNumber,
    containerSeal,
    containerFreeUntil,
    containerFreeTime,
    truckCount = '1',
  } = values;
  const isOne = containerSize !== '' && countIn(truckCount) === 1;
  return {
    containerNumber: isOne ? containerNumber : '',
    containerSeal: isOne ? containerSeal : '',
    containerFreeUntil: containerSize && toIso(joinDayAndTime(containerFreeUntil, containerFreeTime)),
  };
}

/** The stops go back as they came, so that nothing but their contacts can count as changed. */
export function contactsIn(values: ShipmentValues, { stops }: Shipment): ShipmentChanges {
  const sent = stopsIn(values);
  return {
    ...containerIn(values),
    reference: values.reference,
    costCentre: values.costCentre,
    sendsTracking: values.sendsTracking,
    stops: stops.map((stop) => ({
      ...stop,
      contactName: sent[stop.index]?.contactName,
      contactPhone: sent[stop.index]?.contactPhone,
    })),
  };
}

/** A time that was not touched goes back as it came, since the form knows no seconds and must not seem to change it. */
export function editedStopsIn(values: StopValues, { stops }: Shipment): Schemas['StopInput'][] {
  const shown = stopsIn(stopValuesOf(stops));
  return stopsIn(values).map((stop) => {
    const kept =
      stops[
        shown.findIndex(
          ({ place, date, until }) => place === stop.place && date === stop.date && until === stop.until,
        )
      ];
    return kept ? { ...stop, date: kept.date, until: kept.until } : stop;
  });
}

/** To the API an empty value is no value: a new shipment goes without it, and an edit clears it. */
export function bodyOf(values: ShipmentValues): NewShipment {
  const { cargoUnit, quantity, weightKg, distanceKm, incoterm, containerSize, bookNowPrice, truckCount } =
    values;
  const body = {
    ...Object.fromEntries(TEXTS.map((name) => [name, values[name]])),
    ...{ cargoUnit, quantity, weightKg, distanceKm, incoterm, containerSize, bookNowPrice, truckCount },
    sendsTracking: values.sendsTracking,
    freeHours: values.freeHours,
    waitingRate: values.waitingRate,
    ...(values.audience && audienceIn(values as AudienceValues)),
    ...containerIn(values),
    stops: stopsIn(values),
  };
  // The generated types do not say that a number or a choice may be empty too.
  return body as NewShipment;
}
