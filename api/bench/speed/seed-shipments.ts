import {
  addDays,
  after,
  DAY_MS,
  endOf,
  HOUR_MS,
  MINUTE_MS,
  muscatDayOf,
} from '../../src/domain/core/calendar.js';
import { estimateRoadKm } from '../../src/domain/core/catalogues/distance.js';
import { mainLaneOf, PLACES } from '../../src/domain/core/catalogues/places.js';
import { breakdownOf } from '../../src/domain/ledger/charges.js';
import { found } from '../../src/domain/errors.js';
import { searchWordsOf } from '../../src/domain/core/search.js';
import type { ShipmentStage } from '../../src/domain/freight/shipments.js';
import type { Entry } from '../../src/modules/ledger/ledger.schema.js';
import type { ShipmentOffer } from '../../src/modules/freight/shipment-offers/shipment-offer.schema.js';
import type { Shipment } from '../../src/modules/freight/shipments/shipment.schema.js';
import type { Crew, Trip } from '../../src/modules/freight/trips/trip.schema.js';
import { idOf, type Sizes, unevenly } from './population.js';
import { COMMON_TRUCK, nameOf } from './seed-accounts.js';

const OFFERS_EACH = 3;
const CARGO = ['Floor tiles', 'Steel coils', 'Bottled water', 'أسمنت', 'Cable drums', 'تمور'];
const TERMS = {
  commissionBps: 800,
  vatBps: 500,
  isCarrierVatRegistered: false,
  lateCancellationBps: 2_000,
  arrivedCancellationBps: 5_000,
  disputeWindowHours: 48,
};

const wordsByText = new Map<string, string[]>();
function wordsOf(text: string): string[] {
  const words = wordsByText.get(text) ?? searchWordsOf(text);
  wordsByText.set(text, words);
  return words;
}

/** The newest fiftieth is on the market, the hundredth before it is booked, and a fifth of the rest was cancelled. */
function stageAt(index: number, { shipments }: Sizes): ShipmentStage {
  if (index >= shipments * 0.98) return 'receiving_offers';
  if (index >= shipments * 0.97) return 'planned';
  return index % 5 === 0 ? 'cancelled' : 'settled';
}

export function bidderOf(index: number, place: number, { carriers }: Sizes): number {
  return (unevenly(carriers, index, 2) + place) % carriers;
}

function crewOf(carrier: number): Crew {
  const truckId = idOf('truck', carrier);
  return {
    truckId,
    plateNumber: `${carrier} T`,
    truckType: COMMON_TRUCK,
    driverId: truckId,
    driverName: 'Test Driver',
    driverPhone: '+96800000000',
  };
}

function tripOf(index: number, sizes: Sizes, { stage, dropOffDate, created_at }: Shipment): Trip {
  const [carrier, priceBaisa] = [bidderOf(index, 0, sizes), 50_000 + (index % 400) * 1_000];
  const at = after(created_at, DAY_MS);
  return {
    carrierId: idOf('carrier', carrier),
    offerId: idOf('offer', index * OFFERS_EACH),
    priceBaisa,
    terms: TERMS,
    crew: crewOf(carrier),
    delivering: dropOffDate,
    driverNonce: String(index),
    plannedAt: after(created_at, HOUR_MS),
    steps:
      stage === 'settled'
        ? [0, 1].map((stopIndex) => ({
            step: 'done',
            stopIndex,
            happenedAt: at,
            recordedAt: at,
            ...(stopIndex === 1 && { receiverName: 'Storekeeper' }),
          }))
        : [],
    carrierWords: wordsOf(nameOf('carrier', carrier)),
    truckWords: [`${carrier}t`],
    ...(stage === 'settled' && { chargedPriceBaisa: priceBaisa }),
  };
}

/** A year of loads, oldest first. */
function shipmentAt(index: number, sizes: Sizes, now: Date): Shipment {
  const [stage, client] = [stageAt(index, sizes), unevenly(sizes.clients, index, 1)];
  const created_at = after(now, Math.round((index / sizes.shipments - 1) * 365 * DAY_MS));
  const isOver = stage === 'settled' || stage === 'cancelled';
  const pickUpDate = {
    day: isOver ? addDays(muscatDayOf(created_at), 1) : addDays(muscatDayOf(now), 10 + (index % 20)),
  };
  const [from, to] = [
    found(PLACES[unevenly(PLACES.length, index, 3)]),
    found(PLACES[unevenly(PLACES.length, index, 4)]),
  ];
  const [serial, cargoDescription] = [String(index + 1), found(CARGO[index % CARGO.length])];
  const texts = [
    cargoDescription,
    nameOf('client', client),
    from.nameEn,
    from.nameAr,
    to.nameEn,
    to.nameAr,
    'SH Flatbed 40 ft مسطحة قدم',
  ];
  const searchWords = [...new Set([serial.padStart(6, '0'), serial, ...texts.flatMap(wordsOf)])];
  const hasOffers = stage === 'receiving_offers' && index % 10 !== 0;
  const shipment: Shipment = {
    _id: idOf('shipment', index),
    number: `SH-${serial.padStart(6, '0')}`,
    clientId: idOf('client', client),
    stage,
    version: 1,
    offerCount: OFFERS_EACH,
    pendingBidderIds: hasOffers
      ? [0, 1, 2].map((place) => idOf('carrier', bidderOf(index, place, sizes)))
      : [],
    firstOfferAt: after(created_at, (index % 90) * MINUTE_MS),
    stops: [
      { kind: 'pickup', place: from.code, address: 'Industrial area, gate 2', date: pickUpDate },
      { kind: 'drop_off', place: to.code, address: 'Depot, plot 41', date: pickUpDate },
    ],
    pickUpPlace: from.code,
    pickUpDate,
    pickUpEndsAt: endOf(pickUpDate),
    dropOffPlace: to.code,
    dropOffDate: pickUpDate,
    truckType: COMMON_TRUCK,
    cargoDescription,
    cargoUnit: 'pallet',
    quantity: 20,
    weightKg: 18_000,
    reference: `PO${serial}`,
    mainLane: mainLaneOf(from.code, to.code),
    estimatedKm: estimateRoadKm(from, to),
    tripKm: estimateRoadKm(from, to),
    searchWords,
    partySearchWords: [...searchWords, `po${serial}`],
    trackingNonce: serial,
    faults: [],
    ...(isOver && { endedAt: after(created_at, DAY_MS) }),
    created_at,
  };
  return stage === 'settled' || stage === 'planned'
    ? { ...shipment, trip: tripOf(index, sizes, shipment) }
    : shipment;
}

export function* shipments(sizes: Sizes, now: Date): Generator<Shipment> {
  for (let index = 0; index < sizes.shipments; index++) yield shipmentAt(index, sizes, now);
}

export function* offers(sizes: Sizes, now: Date): Generator<ShipmentOffer> {
  for (let index = 0; index < sizes.shipments; index++) {
    const { _id, clientId, trip, pendingBidderIds, dropOffDate, created_at } = shipmentAt(index, sizes, now);
    for (let place = 0; place < OFFERS_EACH; place++) {
      const carrier = bidderOf(index, place, sizes);
      const decided = trip && place === 0 ? 'accepted' : 'rejected';
      yield {
        _id: idOf('offer', index * OFFERS_EACH + place),
        shipmentId: _id,
        clientId,
        carrierId: idOf('carrier', carrier),
        stage: pendingBidderIds.length > 0 ? 'pending' : decided,
        version: 1,
        priceBaisa: trip?.priceBaisa ?? 100_000,
        crew: crewOf(carrier),
        delivering: dropOffDate,
        created_at: after(created_at, (place + 1) * MINUTE_MS),
      };
    }
  }
}

/** The charges of the last weeks, for the dashboard. No balance follows them. */
export function* charges(sizes: Sizes, now: Date): Generator<Entry> {
  for (let index = Math.floor(sizes.shipments * 0.88); index < sizes.shipments; index++) {
    const { _id, number, clientId, trip, endedAt } = shipmentAt(index, sizes, now);
    if (!trip || !endedAt) continue;
    const charge = { clientId, carrierId: trip.carrierId, ...TERMS, ...breakdownOf(trip.priceBaisa, TERMS) };
    yield {
      _id: idOf('entry', index),
      key: number,
      kind: 'freight',
      subjectId: _id,
      reference: number,
      lines: [],
      charge,
      created_at: endedAt,
    };
  }
}
