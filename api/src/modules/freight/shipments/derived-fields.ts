import { endOf } from '../../../domain/core/calendar.js';
import { estimateRouteKm } from '../../../domain/core/catalogues/distance.js';
import { knownPlace, mainLaneOf } from '../../../domain/core/catalogues/places.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { referenceWordsOf, searchWordsOf } from '../../../domain/core/search.js';
import { endsOf, latestAt } from '../../../domain/freight/stops.js';
import type { LoadDetails } from './load-details.js';
import type { Shipment } from './shipment.schema.js';

type Derived = Pick<
  Shipment,
  | 'pickUpPlace'
  | 'pickUpDate'
  | 'dropOffPlace'
  | 'dropOffDate'
  | 'mainLane'
  | 'estimatedKm'
  | 'pickUpEndsAt'
  | 'searchWords'
  | 'partySearchWords'
>;

export function derivedFrom(
  load: LoadDetails & Pick<Shipment, 'number' | 'callOff'>,
  clientName: string,
): Derived {
  const { pickUp, dropOff } = endsOf(load.stops);
  const places = load.stops.map(({ place }) => place);
  const names = [...places.map(knownPlace), truckTypeByCode(load.truckType)].flatMap((entry) => [
    entry?.nameEn,
    entry?.nameAr,
  ]);
  const publicTexts = [load.number, load.cargoDescription, clientName, ...names];
  const contractNumber = load.callOff?.contractNumber;
  const container = [load.containerNumber, load.containerNumber?.slice(4)];
  const partyWords = searchWordsOf(
    ...publicTexts,
    contractNumber,
    contractNumber?.replace('-', ''),
    ...container,
  );
  return {
    pickUpPlace: pickUp.place,
    pickUpDate: pickUp.date,
    dropOffPlace: dropOff.place,
    dropOffDate: dropOff.date,
    mainLane: mainLaneOf(...places),
    estimatedKm: estimateRouteKm(places, load.borderPost),
    pickUpEndsAt: endOf(latestAt(pickUp)),
    searchWords: searchWordsOf(...publicTexts),
    partySearchWords: [...new Set([...partyWords, ...referenceWordsOf(load.reference)])],
  };
}
